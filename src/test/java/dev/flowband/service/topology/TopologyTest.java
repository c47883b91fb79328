package dev.flowband.service.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.Stores;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The topology with its clock moved by hand. What needs a real broker is in the end-to-end tests. */
abstract class TopologyTest {
    static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    static final Duration IDLE = Duration.ofDays(10);
    static final Engine FIRST = AddingPack.compile(1);
    static final Engine SECOND = AddingPack.compile(100);

    final List<String> journalled = new ArrayList<>();
    LivePack live = new LivePack(Arms.of(FIRST), 1, Map.of());
    LivePack published = live;
    Instant now = START;
    long removedThrough;
    private boolean onDisk;
    TopologyTestDriver driver;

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

    /** Only where the order of keys matters, since this driver syncs RocksDB after every record. */
    void useRocksDb() {
        driver.close();
        onDisk = true;
        driver = start(1);
    }

    void storeUnindexed(String game, int players) {
        byte[] stored = new StoredPlayer(1, now.toEpochMilli(), FIRST.encode(FIRST.newState("e")), 0).encode();
        for (int i = 0; i < players; i++) {
            driver.getKeyValueStore(EngineTopology.PLAYERS).put(game + "/p" + i, stored);
        }
    }

    List<Object> stored() {
        List<Object> keys = new ArrayList<>();
        try (var all = driver.getKeyValueStore(EngineTopology.PLAYERS).all()) {
            all.forEachRemaining(player -> keys.add(player.key));
        }
        return keys;
    }

    TopologyTestDriver start(double sample) {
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

    void pass(Duration time) {
        now = now.plus(time);
        driver.advanceWallClockTime(time);
    }

    void add(String player, double amount, long generation) {
        pipe(Topic.INPUTS, "g/" + player, input(player, amount, generation));
    }

    byte[] input(String player, double amount, long generation) {
        Reading reading = new Reading(player, null, null, null, null, now.toEpochMilli(), Map.of("add", amount), null);
        return new Input(generation, now.toEpochMilli(), Input.NO_REPLY, new Command.Ingest(List.of(reading))).encode();
    }

    void pipe(Topic topic, String key, byte[] value) {
        driver.createInputTopic(topic.named("t."), new StringSerializer(), new ByteArraySerializer())
                .pipeInput(key, value);
    }

    List<TestRecord<String, byte[]>> read(Topic topic) {
        return driver.createOutputTopic(topic.named("t."), new StringDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList();
    }

    List<Decision> decisions() {
        return read(Topic.DECISIONS).stream()
                .map(record -> DecisionJson.read(record.value()))
                .toList();
    }

    List<Object> totals() {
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
            return name(subject);
        }

        private byte[] name(Subject subject) {
            if (subject.id().equals("unrecordable")) {
                throw new IllegalStateException("as the test asks");
            }
            journalled.add(subject.id());
            return subject.id().getBytes(UTF_8);
        }

        @Override
        public byte[] served(Engine engine, Subject subject, Served served) {
            return name(subject);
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
