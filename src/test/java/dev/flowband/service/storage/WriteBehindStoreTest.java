package dev.flowband.service.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.processor.TaskId;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteBehindStoreTest {
    private static final Bytes ANN = Bytes.wrap("g/ann".getBytes(UTF_8));
    private static final int ALLOWED_BYTES = 20_000;

    @TempDir
    Path folder;

    private KeyValueStore<Bytes, byte[]> store;

    @BeforeEach
    void open() {
        store = new WriteBehindStore.Supplier("players", () -> ALLOWED_BYTES).get();
        store.init(
                new MockProcessorContext<>(new Properties(), new TaskId(0, 0), folder.toFile()).getStateStoreContext(),
                store);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void itReadsAsAMapDoes() {
        Map<Bytes, byte[]> expected = new TreeMap<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int step = 1; step <= 20_000; step++) {
            Bytes key = key(random.nextInt(400));
            assertThat(store.get(key)).isEqualTo(expected.get(key));
            byte[] value = random.nextInt(5) == 0 ? null : ("at " + step).getBytes(UTF_8);
            store.put(key, value);
            expected.compute(key, (same, before) -> value);
            if (step % 1_000 == 0) {
                assertThat(read(store.range(null, null))).containsExactlyEntriesOf(expected);
            }
        }
    }

    @Test
    void aCommitWritesNothingToTheFiles() {
        store.put(ANN, new byte[] {1});

        ((CachedStateStore<?, ?>) store).flushCache();

        assertThat(read(store.all())).isEmpty();
    }

    @Test
    void noMoreIsHeldBackThanIsAllowed() {
        for (int player = 0; player < 1_000; player++) {
            store.put(key(player), new byte[ALLOWED_BYTES / 10]);
        }

        assertThat(read(store.all())).hasSizeGreaterThan(990);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFilesHaveEverythingAtACheckpointAndOnBecomingAStandby(boolean checkpoint) {
        store.put(ANN, new byte[] {1});
        store.put(ANN, new byte[] {2});

        if (checkpoint) {
            store.flush();
        } else {
            ((CachedStateStore<?, ?>) store).clearCache();
        }
        close();
        open();

        assertThat(store.get(ANN)).containsExactly(2);
    }

    private static Bytes key(int player) {
        return Bytes.wrap(("g/p" + player).getBytes(UTF_8));
    }

    private static Map<Bytes, byte[]> read(KeyValueIterator<Bytes, byte[]> entries) {
        Map<Bytes, byte[]> all = new TreeMap<>();
        try (entries) {
            entries.forEachRemaining(entry -> all.put(entry.key, entry.value));
        }
        return all;
    }
}
