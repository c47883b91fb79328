package dev.flowband.e2e.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Ack;
import dev.flowband.adapter.Address;
import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.adapter.Transport;
import dev.flowband.adapter.Value;
import dev.flowband.adapter.kafka.KafkaTransport;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java adapter against the packaged service, over each of its Transports. */
class TransportsIT {
    private static final String MAZE = "adapter-maze";
    private static final String PARTY = "adapter-party";

    private static Service service;
    private static KafkaTransport kafka;

    @BeforeAll
    static void connect() {
        service = Service.shared()
                .add(TestPack.resource("maze").named(MAZE))
                .add(TestPack.resource("party").named(PARTY));
        kafka = new KafkaTransport(service.topics().client(), new LookupsOnly(Transport.http(service.url())));
    }

    @AfterAll
    static void disconnect() {
        kafka.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "kafka"})
    void aGameIsAdaptedAndKeepsWhatItEarnedAtTheNextLaunch(String transport) {
        String player = "Zoë/1 +?% " + transport;
        try (Maze maze = new Maze(adapter(MAZE, transport).player(player))) {
            double acks = acksTaken();
            maze.die();
            maze.playUntilSpeedIs(3.5);
            assertThat(maze.hints).containsExactly("Keep moving");
            assertThat(maze.map).isEqualTo("none");

            maze.flowband.moment("level_start");
            assertThat(maze.map).isEqualTo("easy");
            assertThat(maze.acks).containsExactly(new Ack(1, Ack.Status.APPLIED, ""));
            maze.playUntil(() -> acksTaken() > acks);
            assertThat(maze.hasHeard("refused")).isFalse();
        }
        try (Maze again = new Maze(adapter(MAZE, transport).player(player))) {
            again.deaths = 1;
            again.playUntilSpeedIs(3.5);
            assertThat(again.hints).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "kafka"})
    void membersWhoseClocksDisagreeShareOneState(String transport) {
        List<Maze> members = LongStream.of(-9, 0, 1, 9000)
                .mapToObj(hours -> new Maze(
                        member(transport, "p" + hours).clock(() -> System.currentTimeMillis() + hours * 3_600_000)))
                .toList();
        try {
            members.forEach(member -> awaitEnemies(member, 8));
            members.forEach(member -> member.flowband.send("health", 100));
            members.get(2).flowband.send("health", 10);
            members.forEach(member -> awaitEnemies(member, 6));
            try (Maze latecomer = new Maze(member(transport, "late"))) {
                awaitEnemies(latecomer, 6);
            }
        } finally {
            members.forEach(Maze::close);
        }
    }

    @Test
    void aDecisionThatWasRolledBackNeverReachesTheGame() throws Exception {
        Map<String, Object> settings = Map.of("bootstrap.servers", service.kafka(), "transactional.id", "rolled-back");
        try (Maze maze = new Maze(adapter(MAZE, "kafka").player("careful"));
                KafkaProducer<String, String> engine =
                        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            maze.playUntilSpeedIs(4);
            engine.initTransactions();
            engine.beginTransaction();
            for (int partition = 0;
                    partition < engine.partitionsFor("flowband.decisions").size();
                    partition++) {
                engine.send(new ProducerRecord<>(
                                "flowband.decisions",
                                partition,
                                MAZE + "/careful",
                                "{\"epoch\":\"undone\",\"version\":9,\"attributes\":{\"ghost_speed\":8}}"))
                        .get();
            }
            engine.abortTransaction();
            maze.die();
            maze.playUntilSpeedIs(3.5);
            maze.flowband.moment("level_start");

            assertThat(maze.acks).extracting(Ack::version).containsExactly(1L);
        }
    }

    @Test
    void theServicesReasonsReachTheGamesDeveloper() {
        try (Maze maze = new Maze(adapter(MAZE, "http").player("careless"));
                Maze lost = new Maze(adapter("no-such-game", "http").player("careless"))) {
            maze.flowband.send("deaths", "many");
            maze.playUntil(() -> maze.hasHeard("refused"));
            lost.playUntil(() -> lost.hasHeard("404"));

            assertThat(maze.problems).anyMatch(problem -> problem.matches(".*refused.*deaths.*many.*"));
            assertThat(lost.problems).anyMatch(problem -> problem.matches(".*404: .*no-such-game.*"));
        }
    }

    private static void awaitEnemies(Maze member, int enemies) {
        member.playUntil(() -> member.flowband.attribute("enemies").equals(Optional.of(new Value(enemies))));
    }

    private static double acksTaken() {
        return service.http().metric("flowband_acks_total{game=\"" + MAZE + "\",status=\"applied\"");
    }

    private static FlowbandBuilder member(String transport, String player) {
        return adapter(PARTY, transport).group("match over " + transport).player(player);
    }

    private static FlowbandBuilder adapter(String game, String transport) {
        FlowbandBuilder adapter = Flowband.game(game);
        return transport.equals("kafka") ? adapter.transport(kafka) : adapter.url(service.url());
    }

    /** Carries no Reading and no Decision, so whatever a test sees of those came over Kafka. */
    private record LookupsOnly(Transport http) implements Transport {
        @Override
        public String pack(Address address) throws IOException {
            return http.pack(address);
        }

        @Override
        public String attributes(Address address) throws IOException {
            return http.attributes(address);
        }

        @Override
        public List<String> send(Address address, List<String> readings) throws IOException {
            throw new RefusedException("Readings must go over Kafka");
        }

        @Override
        public String decisions(Address address, String epoch, long after, Duration wait) {
            return "[]";
        }
    }
}
