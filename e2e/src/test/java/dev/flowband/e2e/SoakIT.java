package dev.flowband.e2e;

import static dev.flowband.e2e.fixture.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Broker;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Readings through two replicas, among faults that a seed picks. `.ci/soak` runs it at full size, and CI at one fault of
 * each kind.
 */
@Tag("long")
class SoakIT {
    private static final long SEED = Long.getLong("soak.seed", 42);
    private static final int FAULTS = Integer.getInteger("soak.faults", Fault.values().length);
    private static final int PLAYERS = 500;
    private static final int ROUNDS = Integer.getInteger("soak.readings", 100_000) / PLAYERS;
    private static final TestPack PACK = TestPack.resource("climber");

    private final Queue<JsonNode> hooked = new ConcurrentLinkedQueue<>();
    private final AtomicInteger toRefuse = new AtomicInteger();
    private final Random random = new Random(SEED);
    private int reloads;

    private enum Fault {
        KILL,
        /** For longer than the others wait, so that the replica wakes to find its partitions gone. */
        PAUSE,
        /** An orderly stop and start: partitions move twice, and the replica goes on from its disk. */
        REBALANCE,
        RELOAD,
        BROKER_RESTART,
        WEBHOOK_OUTAGE
    }

    @Test
    void theDecisionsAreReplaysOnTheTopicAndAtTheWebhook() throws IOException {
        List<String> rounds = rounds();
        List<JsonNode> expected = replay(rounds);
        assertThat(expected).hasSizeGreaterThan(3_000);

        HttpServer hook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 500);
        hook.createContext("/", this::receive);
        hook.start();
        try (Broker broker = Broker.plain();
                Service first = replica(broker, hook).launch();
                Service second = replica(broker, hook).launch()) {
            List<Http> replicas =
                    List.of(first.awaitReady().http(), second.awaitReady().http());
            Sender sender = new Sender(rounds, replicas);
            await().until(() -> {
                sender.sendUpTo(Math.min(sender.next + 1, 20));
                return replicas.stream().allMatch(replica -> replica.metric("flowband_players ") > 0);
            });

            List<Fault> faults = faults();
            for (int i = 0; i < FAULTS; i++) {
                Fault fault = faults.get(i);
                boolean hitsFirst = random.nextBoolean();
                System.out.printf("Seed %d, fault %d of %d: %s%n", SEED, i + 1, FAULTS, fault);
                sender.during(
                        20 + (ROUNDS - 30) * (i + 1) / FAULTS,
                        () -> inflict(fault, hitsFirst ? first : second, hitsFirst ? second : first, broker));
            }
            sender.sendUpTo(ROUNDS);

            awaitDecided(first);
            List<JsonNode> onTopic = broker.topics().decisions("climber", expected.size());
            assertSame(onTopic, expected);
            System.out.printf("Seed %d: %d Decisions, the same as replay's%n", SEED, onTopic.size());
            assertThat(onTopic.stream()
                            .map(decision -> decision.path("revision"))
                            .distinct())
                    .hasSize(1 + reloads);

            await().until(() -> hooked.stream()
                            .map(decision -> decision.path("id"))
                            .distinct()
                            .count()
                    >= onTopic.size());
            assertThat(toRefuse).hasValue(0);
            assertSame(hooked.stream().distinct().toList(), expected);
        } finally {
            hook.stop(0);
        }
    }

    /** A look-up queues behind the Readings in its player's partition, and these players are in all four. */
    private static void awaitDecided(Service replica) {
        IntStream.range(0, 24)
                .forEach(player -> await().until(() -> replica.http()
                                .get("/v1/admin/games/climber/players/p" + player)
                                .status()
                        == 200));
    }

    /** Every kind comes once before any comes again. */
    private List<Fault> faults() {
        List<Fault> faults = new ArrayList<>();
        while (faults.size() < FAULTS) {
            List<Fault> kinds = new ArrayList<>(List.of(Fault.values()));
            Collections.shuffle(kinds, random);
            faults.addAll(kinds);
        }
        return faults;
    }

    private void inflict(Fault fault, Service victim, Service other, Broker broker) {
        switch (fault) {
            case KILL -> {
                victim.kill();
                victim.start();
            }
            case PAUSE -> {
                victim.process().signal("STOP");
                await().until(() -> other.http().metric("flowband_players ") == PLAYERS);
                victim.process().signal("CONT");
            }
            case REBALANCE -> {
                victim.process().terminate();
                victim.start();
            }
            case RELOAD -> {
                // Or an engine that is still behind after the last fault would pass over a whole revision.
                if (reloads > 0) {
                    awaitDecided(other);
                }
                TestPack edit = PACK.replacing("rules.drl", "end\n", "end // edit " + ++reloads + "\n");
                await().until(() -> victim.http()
                                .post("/v1/admin/games/climber/revisions", Map.of("files", edit.files()))
                                .status()
                        == 200);
            }
            case BROKER_RESTART -> {
                broker.kill();
                broker.start();
            }
            case WEBHOOK_OUTAGE -> toRefuse.set(20);
        }
    }

    /** Sends one round at a time, to each replica in turn, until one accepts it. */
    private static final class Sender {
        private final List<String> rounds;
        private final List<Http> replicas;
        private volatile int next;
        private int turn;

        Sender(List<String> rounds, List<Http> replicas) {
            this.rounds = rounds;
            this.replicas = replicas;
        }

        void sendUpTo(int end) {
            for (int round = next; round < end; round++) {
                String body = rounds.get(round);
                await().until(
                                () -> replicas.get(turn++ % 2).post("/v1/games/climber/readings", body),
                                answer -> answer.status() != 0 && answer.status() != 503)
                        .expect(202);
                next = round + 1;
            }
        }

        /** Lets the fault happen among the rounds up to this one. Some are held back, so that it cannot come after all. */
        void during(int end, Runnable fault) {
            int start = next;
            CompletableFuture<Void> sending =
                    CompletableFuture.runAsync(() -> sendUpTo(end - 5), work -> new Thread(work).start());
            await().pollInterval(Duration.ofMillis(2)).until(() -> next > start + 2 || sending.isDone());
            fault.run();
            sending.join();
            sendUpTo(end);
        }
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            boolean fails = toRefuse.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
            if (!fails) {
                hooked.add(Answer.parse(body));
            }
            exchange.sendResponseHeaders(fails ? 500 : 204, -1);
        }
    }

    private static Service replica(Broker broker, HttpServer hook) {
        return broker.replica()
                .env("FLOWBAND_TOPICS_PARTITIONS", 4)
                .env(
                        "FLOWBAND_WEBHOOKS_STUDIO_URL",
                        "http://127.0.0.1:" + hook.getAddress().getPort() + "/")
                .env(
                        "FLOWBAND_WEBHOOKS_STUDIO_SECRET",
                        "whsec_" + Base64.getEncoder().encodeToString(new byte[32]))
                .add(PACK);
    }

    private static List<String> rounds() {
        Random random = new Random(SEED);
        return IntStream.range(0, ROUNDS)
                .mapToObj(round -> IntStream.range(0, PLAYERS)
                        .mapToObj(player -> Answer.toJson(Map.of(
                                "player",
                                "p" + player,
                                "session",
                                "s",
                                "seq",
                                round,
                                "at",
                                1_767_225_600_000L + round * 1_000L + random.nextInt(900),
                                "values",
                                Map.of("height", random.nextInt(100), "fell", random.nextInt(6) == 0))))
                        .collect(Collectors.joining("\n", "", "\n")))
                .toList();
    }

    private static List<JsonNode> replay(List<String> rounds) throws IOException {
        Path folder = Product.scratch("replay");
        Path readings = Files.writeString(folder.resolve("readings.jsonl"), String.join("", rounds));
        Product.Result replay = Product.run("replay", PACK.saveIn(folder).toString(), readings.toString(), "--strict");
        assertThat(replay.exit()).as(replay.err()).isZero();
        return replay.out().lines().map(Answer::parse).toList();
    }

    /** The same for each player and in the same order, but for what names the state and the revision. */
    private static void assertSame(List<JsonNode> actual, List<JsonNode> expected) {
        Map<String, List<JsonNode>> found = byPlayer(actual);
        byPlayer(expected)
                .forEach((player, own) ->
                        assertThat(found.get(player)).as(player).isEqualTo(own));
        assertThat(actual.size()).isEqualTo(expected.size());
    }

    private static Map<String, List<JsonNode>> byPlayer(List<JsonNode> decisions) {
        return decisions.stream()
                .<JsonNode>map(decision -> decision.<ObjectNode>deepCopy().remove(List.of("id", "epoch", "revision")))
                .collect(Collectors.groupingBy(
                        decision -> decision.path("player").asText()));
    }
}
