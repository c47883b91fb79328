package dev.flowband.service.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.engine.Arms;
import dev.flowband.engine.DecisionJson;
import dev.flowband.engine.Engine;
import dev.flowband.engine.Outcome;
import dev.flowband.readings.Reading;
import dev.flowband.runtime.Decision;
import dev.flowband.service.formats.Command;
import dev.flowband.service.formats.Input;
import dev.flowband.service.formats.StoredPlayer;
import dev.flowband.service.formats.Subject;
import dev.flowband.service.kafka.Topic;
import dev.flowband.service.settings.ServiceSettings;
import dev.flowband.service.settings.TestSettings;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.Stores;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The topology with its clock moved by hand. What needs a real broker is in the end-to-end tests. */
class TopologyTest {
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final Duration IDLE = Duration.ofDays(10);
    private static final Engine FIRST = AddingPack.compile(1);
    private static final Engine SECOND = AddingPack.compile(100);

    private final List<String> journalled = new ArrayList<>();
    private LivePack live = new LivePack(Arms.of(FIRST), 1, Map.of());
    private LivePack published = live;
    private Instant now = START;
    private long removedThrough;
    private boolean onDisk;
    private TopologyTestDriver driver;

    @TempDir
    Path stores;

    @BeforeEach
    void start() {
        driver = start(1);
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    @Test
    void aReplicaThatIsBehindAnInputCatchesUpFirst() {
        published = new LivePack(Arms.of(SECOND), 2, Map.of());

        add("p", 1, 1);
        add("p", 1, 2);

        assertThat(totals()).containsExactly(1.0, 101.0);
    }

    @Test
    void aReplicaThatIsBehindAPlayersStateCatchesUpFirst() {
        published = new LivePack(Arms.of(SECOND), 2, Map.of());
        add("p", 1, 2);
        live = new LivePack(Arms.of(FIRST), 1, Map.of());

        add("p", 1, 1);

        assertThat(totals()).containsExactly(100.0, 200.0);
    }

    @Test
    void anIdlePlayerIsForgottenAndAnActiveOneIsNot() {
        add("idle", 1, 1);
        add("active", 1, 1);
        pass(Duration.ofDays(6));
        add("active", 1, 1);

        pass(Duration.ofDays(5));
        pass(Duration.ofHours(1));

        assertThat(read(Topic.INBOXES))
                .filteredOn(record -> record.value() == null)
                .extracting(TestRecord::key)
                .containsExactly("g/idle");
        assertThat(stored()).containsExactly("g/active");

        pass(IDLE);
        assertThat(stored()).isEmpty();
    }

    @Test
    void aPlayerWhoReturnsTooLateStartsANewEpochEvenBeforeASweep() {
        add("p", 1, 1);
        now = now.plus(IDLE).plusSeconds(1);
        add("p", 1, 1);

        List<Decision> decisions = decisions();
        assertThat(decisions).extracting(Decision::version).containsExactly(1L, 1L);
        assertThat(decisions.get(1).epoch()).isNotEqualTo(decisions.get(0).epoch());
    }

    @Test
    void nobodyExpiresWhileTheirReadingsWaitInABacklog() {
        add("p", 1, 1);
        driver.advanceWallClockTime(IDLE.multipliedBy(2));
        now = START.plusSeconds(1);

        add("p", 1, 1);

        assertThat(totals()).containsExactly(1.0, 2.0);
    }

    @Test
    void aReadingOnWhichARuleThrowsIsSetAsideWithTheRulesName() {
        add("p", 13, 1);
        add("p", 1, 1);

        TestRecord<String, byte[]> rejected = read(Topic.REJECTED).get(0);
        assertThat(rejected.headers().lastHeader("rule").value())
                .asString(UTF_8)
                .isEqualTo("Add");
        assertThat(rejected.value()).asString(UTF_8).contains("\"game\":\"g\"", "\"add\":13");
        assertThat(totals()).containsExactly(1.0);
    }

    @Test
    void noiseOnEitherTopicHoldsUpNothing() {
        Random random = new Random(7);
        byte[] sound = input("p", 1, 1);
        for (int i = 0; i < 2_000; i++) {
            byte[] damaged = Arrays.copyOf(sound, random.nextInt(sound.length + 4));
            if (damaged.length > 0) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            pipe(i % 2 == 0 ? Topic.INPUTS : Topic.READINGS, i % 7 == 0 ? null : "g/p", damaged);
        }
        assertThat(read(Topic.REJECTED)).hasSizeGreaterThan(1_500);
        read(Topic.DECISIONS);

        add("after", 1, 1);

        assertThat(totals()).containsExactly(1.0);
    }

    @Test
    void aRejectedRecordAlwaysFitsKafkasDefaultLimit() {
        pipe(Topic.READINGS, "k".repeat(100_000), new byte[3 << 20]);

        TestRecord<String, byte[]> rejected = read(Topic.REJECTED).get(0);
        assertThat(rejected.value().length + rejected.key().length()).isLessThan(1_010_000);
        assertThat(rejected.headers().lastHeader("truncated")).isNotNull();
    }

    @Test
    void theJournalHearsAllOfAStableShareOfPlayersAndEveryDeletion() {
        driver.close();
        driver = start(0.25);
        for (int i = 0; i < 800; i++) {
            add("p" + i % 400, 1, 1);
        }

        Map<String, Long> readings =
                journalled.stream().collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        assertThat(readings)
                .hasSizeBetween(70, 130)
                .allSatisfy((player, count) -> assertThat(count).isEqualTo(2));
        assertThat(read(Topic.JOURNAL)).hasSize(journalled.size());

        for (int i = 0; i < 400; i++) {
            pipe(Topic.INPUTS, "g/p" + i, new Input(1, now.toEpochMilli(), 5, new Command.Delete(false)).encode());
        }
        assertThat(read(Topic.JOURNAL)).hasSize(400);
    }

    @Test
    void playersWhoDoNotFitTheHeapGoOnFromTheDisk() {
        for (int i = 0; i < 120; i++) {
            add("p" + i % 40, 1, 1);
        }

        assertThat(totals().subList(80, 120)).containsOnly(3.0);
        assertThat(read(Topic.REJECTED)).isEmpty();
    }

    @Test
    void playersWhomTheReleaseStoredExpireToo() {
        useRocksDb();
        int players = 2 * Sweeper.PLAYERS_A_STEP + 1;
        storeUnindexed("g", players);

        pass(IDLE.plusDays(1));
        for (int step = 0; step < 8; step++) {
            pass(Duration.ofHours(1));
        }

        assertThat(stored()).isEmpty();
        assertThat(read(Topic.INBOXES)).hasSize(players);
    }

    @Test
    void aRemovedGameLosesItsPlayersAndWaitingReadingsAndCanStartAgain() {
        useRocksDb();
        storeUnindexed("g", Sweeper.PLAYERS_A_STEP + 10);
        storeUnindexed("g0", 1);
        storeUnindexed("g-2", 1);
        add("z", 1, 1);

        removedThrough = 1;
        published = new LivePack(Arms.of(FIRST), 2, Map.of());
        pipe(Topic.INPUTS, "g/0", new Input(1, now.toEpochMilli(), 5, new Command.RemoveGame()).encode());
        add("late", 1, 1);
        add("z", 1, 2);
        for (int step = 0; step < 4; step++) {
            pass(Duration.ofSeconds(1));
        }

        assertThat(stored()).containsExactly("g-2/p0", "g/z", "g0/p0");
        assertThat(totals()).containsExactly(1.0, 1.0);
    }

    @Test
    void aChangelogRecordHasTheTimeOfItsCommit() {
        add("p", 1, 1);

        assertThat(driver.createOutputTopic(
                                "test-players-changelog", new StringDeserializer(), new ByteArrayDeserializer())
                        .readRecordsToList())
                .extracting(TestRecord::getRecordTime)
                .containsExactly(START);
    }

    /** Only where the order of keys matters, since this driver syncs RocksDB after every record. */
    private void useRocksDb() {
        driver.close();
        onDisk = true;
        driver = start(1);
    }

    private void storeUnindexed(String game, int players) {
        byte[] stored = new StoredPlayer(1, now.toEpochMilli(), FIRST.encode(FIRST.newState("e")), 0).encode();
        for (int i = 0; i < players; i++) {
            driver.getKeyValueStore(EngineTopology.PLAYERS).put(game + "/p" + i, stored);
        }
    }

    private List<Object> stored() {
        List<Object> keys = new ArrayList<>();
        try (var all = driver.getKeyValueStore(EngineTopology.PLAYERS).all()) {
            all.forEachRemaining(player -> keys.add(player.key));
        }
        return keys;
    }

    @Test
    void anAttributeThatWasOutOfThePackWhileAPlayerWasAwayStartsAfresh() {
        add("p", 1, 1);
        add("p", 1, 1);
        published = new LivePack(Arms.of(FIRST), 3, Map.of("total", 3L));

        add("p", 1, 3);
        add("p", 1, 3);

        assertThat(totals()).containsExactly(1.0, 2.0, 1.0, 2.0);
    }

    @Test
    void aJournalThatFailsCostsNoDecision() {
        add("unrecordable", 1, 1);

        assertThat(totals()).containsExactly(1.0);
        assertThat(read(Topic.JOURNAL)).isEmpty();
    }

    private TopologyTestDriver start(double sample) {
        ServiceSettings settings =
                TestSettings.of(Map.of("FLOWBAND_TOPICS_PREFIX", "t.", "FLOWBAND_IDLE_EXPIRY", IDLE.toDays() + "d"));
        EngineTopology topology = new EngineTopology(
                settings,
                new Packs(),
                new JournalSampler(new Names(), sample),
                new Counters(new SimpleMeterRegistry()),
                new HeapBudget(5_000));
        Properties config = new Properties();
        config.putAll(Map.of("application.id", "test", "state.dir", stores.toString()));
        return new TopologyTestDriver(
                onDisk ? topology.onDisk() : topology.build(Stores::inMemoryKeyValueStore), config, START);
    }

    private void pass(Duration time) {
        now = now.plus(time);
        driver.advanceWallClockTime(time);
    }

    private void add(String player, double amount, long generation) {
        pipe(Topic.INPUTS, "g/" + player, input(player, amount, generation));
    }

    private byte[] input(String player, double amount, long generation) {
        Reading reading = new Reading(player, null, null, null, null, now.toEpochMilli(), Map.of("add", amount), null);
        return new Input(generation, now.toEpochMilli(), Input.NO_REPLY, new Command.Ingest(List.of(reading))).encode();
    }

    private void pipe(Topic topic, String key, byte[] value) {
        driver.createInputTopic(topic.named("t."), new StringSerializer(), new ByteArraySerializer())
                .pipeInput(key, value);
    }

    private List<TestRecord<String, byte[]>> read(Topic topic) {
        return driver.createOutputTopic(topic.named("t."), new StringDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList();
    }

    private List<Decision> decisions() {
        return read(Topic.DECISIONS).stream()
                .map(record -> DecisionJson.read(record.value()))
                .toList();
    }

    private List<Object> totals() {
        return decisions().stream().map(decision -> decision.set().get("total")).toList();
    }

    /** A replica that learns of a publication only when it is asked to catch up. */
    private final class Packs implements LivePacks {
        @Override
        public LivePack find(String game) {
            return live;
        }

        @Override
        public LivePack atLeast(String game, long generation) {
            live = generation > live.generation() ? published : live;
            return live;
        }

        @Override
        public boolean wasRemoved(String game, long generation) {
            return game.equals("g") && generation <= removedThrough && generation > 0;
        }

        @Override
        public Arms revision(String game, String revision) {
            return null;
        }
    }

    private final class Names implements Journal {
        @Override
        public byte[] reading(Engine engine, Subject subject, Reading reading, Outcome outcome) {
            if (subject.id().equals("unrecordable")) {
                throw new IllegalStateException("as the test asks");
            }
            journalled.add(subject.id());
            return subject.id().getBytes(UTF_8);
        }

        @Override
        public byte[] served(Engine engine, Subject subject, Served served) {
            return subject.id().getBytes(UTF_8);
        }

        @Override
        public byte[] intervention(Engine engine, Subject subject, Outcome outcome, long at) {
            return null;
        }

        @Override
        public byte[] removal(String game) {
            return null;
        }

        @Override
        public byte[] uploaded(Subject subject, Uploaded uploaded) {
            return null;
        }

        @Override
        public byte[] deletion(Subject subject, boolean group, long at) {
            return subject.id().getBytes(UTF_8);
        }
    }
}
