package dev.flowband.service.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flowband.service.formats.InboxEntry;
import dev.flowband.service.kafka.Unavailable;
import dev.flowband.service.storage.StoreMemory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.RocksDB;

class InboxTest {
    private static final long MINUTE = 60_000;
    private static final Duration LONG = Duration.ofHours(1);
    private static StoreMemory memory;

    private final long now = System.currentTimeMillis();

    @TempDir
    Path folder;

    private InboxStore store;
    private PartitionInboxes inboxes;

    @BeforeAll
    static void load() {
        RocksDB.loadLibrary();
        memory = new StoreMemory(16 << 20);
    }

    @BeforeEach
    void open() {
        store = new InboxStore(folder, memory);
        inboxes = new PartitionInboxes(store, 10);
    }

    @AfterEach
    void close() {
        inboxes.close();
    }

    @Test
    void anHourOldDecisionIsKeptOnlyIfItIsTheLatest() {
        put("g/p", entry("e", 1, 0), entry("e", 2, 30 * MINUTE), entry("e", 3, 40 * MINUTE));

        assertThat(versionsAt(59 * MINUTE)).containsExactly(1L, 2L, 3L);
        assertThat(versionsAt(60 * MINUTE)).containsExactly(2L, 3L);
        assertThat(versionsAt(9_000 * MINUTE)).containsExactly(3L);
    }

    @Test
    void theLast32AreKeptWhateverTheGapsBetweenTheirVersions() {
        LongStream.rangeClosed(1, 100).forEach(i -> put("g/p", entry("e", 32 * i, 0)));

        assertThat(versionsAt(0))
                .isEqualTo(LongStream.rangeClosed(69, 100).mapToObj(i -> 32 * i).toList());
    }

    @Test
    void aNewEpochEmptiesItAndATombstoneForgetsIt() {
        put("g/p", entry("old", 5, 0), entry("new", 0, 0));
        assertThat(store.read("g/p", 0)).contains(new Inbox("new", List.of()));
        assertThat(store.subjects()).isOne();

        put("g/p", entry("new", 1, 0), null);
        assertThat(store.read("g/p", 0)).contains(Inbox.EMPTY);
        assertThat(store.subjects()).isZero();
    }

    @Test
    void itGoesOnAfterARestartFromWhereItWas() {
        put("g/p", entry("e", 1, 0), entry("e", 2, 0));

        close();
        open();

        assertThat(List.of(store.offset(), store.subjects())).containsExactly(2L, 1L);
        assertThat(versionsAt(0)).containsExactly(1L, 2L);
    }

    @Test
    void itCrossesBetweenReplicasUnchanged() {
        Inbox decided = new Inbox("e", List.of(entry("e", 7, 1), entry("e", 8, 2)));

        for (Inbox inbox : List.of(Inbox.EMPTY, new Inbox("e", List.of()), decided)) {
            assertThat(Peers.decode(Peers.encode(inbox))).isEqualTo(inbox);
        }
    }

    @Test
    void aWaiterHearsOnlyOfADecisionThatItLacks() {
        CompletableFuture<Inbox> waiter = inboxes.read("g/p", new Cursor("e", 1), LONG);

        put("g/other", entry("e", 2, now));
        put("g/p", entry("e", 1, now));
        assertThat(waiter).isNotDone();

        put("g/p", entry("e", 2, now));
        assertThat(waiter).isCompletedWithValueMatching(inbox -> inbox.version() == 2);
    }

    @Test
    void aWaitThatIsOverGivesTheInboxAsItIs() {
        put("g/p", entry("e", 1, now));

        assertThat(inboxes.read("g/p", new Cursor("e", 1), Duration.ofMillis(1))
                        .join()
                        .version())
                .isOne();
    }

    @Test
    void aPartitionThatIsGivenUpEndsItsWaitsAndAnswersNoMore() {
        CompletableFuture<Inbox> waiter = inboxes.read("g/p", Cursor.START, LONG);

        inboxes.close();

        assertThat(waiter).isCompletedWithValue(Inbox.EMPTY);
        assertThatThrownBy(inboxes.read("g/p", Cursor.START, LONG)::join).hasCauseInstanceOf(Unavailable.class);
    }

    @Test
    void aPartitionIsNotRestoredUntilItHasReadWhatWasThere() {
        inboxes.reached(9);
        assertThat(inboxes.isRestored()).isFalse();

        inboxes.reached(10);
        assertThat(inboxes.isRestored()).isTrue();
    }

    @Test
    void aStoredNoteOfADeletionHidesThatMemberUpToItsTime() {
        String json = """
                {"id":"e-1","game":"g","player":"cy","group":"raid","session":"s","epoch":"e","version":1,"at":5,\
                "revision":"r","set":{},"attributes":{},"actions":[],"because":[]}""";
        put("g/raid", new InboxEntry("e", 1, 1_000, now, json, 0), new InboxEntry("e", 2, 1_001, now, json, 0));

        put(
                "/sha256:59de70d6da4191eff145e0fdd825410e5d182b481723daea3bac759a1947b972",
                InboxEntry.start("1000", 1_000, 1_000));

        assertThat(inboxes.read("g/raid", Cursor.START, Duration.ZERO).join().entries())
                .extracting(InboxEntry::decision)
                .containsExactly(json.replace("cy", "raid").replace("\"session\":\"s\",", ""), json);
        assertThat(store.subjects()).isOne();
    }

    private void put(String key, InboxEntry... entries) {
        inboxes.write(
                Stream.of(entries)
                        .map(entry -> new InboxStore.Change(key, entry))
                        .toList(),
                store.offset() + entries.length);
    }

    private List<Long> versionsAt(long time) {
        return store.read("g/p", time).orElseThrow().entries().stream()
                .map(InboxEntry::version)
                .toList();
    }

    private static InboxEntry entry(String epoch, long version, long at) {
        return new InboxEntry(epoch, version, at, at, version == 0 ? "" : "{}", 1);
    }
}
