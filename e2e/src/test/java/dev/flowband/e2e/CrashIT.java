package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The service's promise across {@code kill -9}. */
class CrashIT {
    private static final int PLAYERS = 20;
    private static final int ROUNDS = 120;

    @Test
    void everyAcceptedReadingCountsOnceAndTheLastGoodPackStays() {
        TestPack pack = TestPack.counter("crash");
        try (Service service = new Service().add(pack).start()) {
            Http http = service.http();
            String revision =
                    http.get("/v1/games/crash").json().path("revision").asText();
            pack.replacing("game.yaml", "sensors:", "sensor:").saveIn(service.rules());
            // With no seq nothing is a duplicate, so only the transaction keeps this one from counting twice.
            http.readings("crash", "{\"player\": \"unnumbered\", \"values\": {\"add\": 7}}");
            CompletableFuture<Void> sending = new CompletableFuture<>();
            CompletableFuture<Void> sent = CompletableFuture.runAsync(
                    () -> {
                        for (int round = 1; round <= ROUNDS; round++) {
                            http.readings("crash", round(round));
                            if (round == ROUNDS / 2) {
                                http.decision("crash", "unnumbered", 1);
                                http.readings("crash", "{\"player\": \"unnumbered\", \"values\": {\"add\": 1}}");
                                sending.complete(null);
                            }
                        }
                    },
                    work -> new Thread(work).start());

            CompletableFuture.anyOf(sending, sent).join();
            service.kill();
            long killed = System.nanoTime();
            service.start();
            http.readings("crash", "{\"player\": \"unnumbered\", \"values\": {\"add\": 100}}");
            assertThat(http.decision("crash", "unnumbered", 3).at("/set/total").asInt())
                    .isEqualTo(108);
            System.out.printf("From kill -9 to a new Decision: %d ms%n", (System.nanoTime() - killed) / 1_000_000);
            sent.join();

            Map<String, List<Integer>> totals = service.topics().decisions("crash", PLAYERS * ROUNDS + 3).stream()
                    .collect(Collectors.groupingBy(
                            decision -> decision.path("player").asText(),
                            Collectors.mapping(
                                    decision -> decision.at("/set/total").asInt(), Collectors.toList())));
            assertThat(totals.remove("unnumbered")).containsExactly(7, 8, 108);
            assertThat(totals)
                    .hasSize(PLAYERS)
                    .allSatisfy((player, own) -> assertThat(own)
                            .isEqualTo(IntStream.rangeClosed(1, ROUNDS).boxed().toList()));

            assertThat(http.get("/v1/games/crash").json().path("revision").asText())
                    .isEqualTo(revision);
            assertThat(service.process().err()).contains("game.yaml:4:", "Revision " + revision + " stays live");
        }
    }

    private static List<Map<String, Object>> round(int seq) {
        return IntStream.range(0, PLAYERS)
                .mapToObj(player -> Map.<String, Object>of(
                        "player", "p" + player, "session", "s", "seq", seq, "values", Map.of("add", 1)))
                .toList();
    }
}
