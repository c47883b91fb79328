package dev.flowband.service.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.runtime.internal.encoding.ByteReader;
import dev.flowband.runtime.internal.encoding.ByteWriter;
import dev.flowband.service.formats.InboxEntry;
import dev.flowband.service.storage.StoreMemory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Snapshot;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/**
 * One partition of the inboxes topic, in RocksDB. It is not one of Kafka Streams's stores, since those show what is not
 * committed yet. One thread writes, and any may read.
 *
 * <p>Under a subject's key is their {@link Head}. Their Decisions take turns in {@link Inbox#KEPT} slots, so adding one
 * rewrites no other. The offset is saved in the same batch as the records, so after a crash it goes on from there.
 */
final class InboxStore implements AutoCloseable {
    /** UTF-8 has no such byte, so no subject's key is another's slot. */
    private static final byte APART = (byte) 0xFF;

    private static final byte[] BOOKMARK = {APART};

    private final Options options = new Options().setCreateIfMissing(true).setInfoLogLevel(InfoLogLevel.ERROR_LEVEL);
    private final WriteOptions unlogged = new WriteOptions().setDisableWAL(true);
    private final RocksDB db;

    /** Using a closed RocksDB crashes the JVM. */
    private final ReadWriteLock closing = new ReentrantReadWriteLock();

    private boolean closed;
    private volatile long offset;
    private volatile long subjects;

    /** A record of the topic. With no entry, the subject is forgotten. */
    record Change(String key, @Nullable InboxEntry entry) {}

    /** The subject's epoch, and how many Decisions were stored in it. */
    private record Head(String epoch, long count) {
        byte[] encode() {
            return new ByteWriter().text(epoch).varint(count).toBytes();
        }

        static @Nullable Head decode(byte @Nullable [] bytes) {
            ByteReader in = bytes == null ? null : new ByteReader(bytes);
            return in == null ? null : new Head(in.text(), in.varint());
        }
    }

    InboxStore(Path folder, StoreMemory memory) {
        memory.share(options);
        try {
            db = RocksDB.open(options, Files.createDirectories(folder).toString());
            byte[] bookmark = db.get(BOOKMARK);
            if (bookmark != null) {
                ByteReader in = new ByteReader(bookmark);
                offset = in.varint();
                subjects = in.varint();
            }
        } catch (RocksDBException | IOException e) {
            throw failed(e);
        }
    }

    /** Of the first record that it lacks. */
    long offset() {
        return offset;
    }

    long subjects() {
        return subjects;
    }

    /** Stores all of the changes or none. */
    void write(List<Change> changes, long nextOffset) {
        Map<String, Optional<Head>> heads = new HashMap<>();
        long count = subjects;
        closing.readLock().lock();
        try (WriteBatch batch = new WriteBatch()) {
            if (closed) {
                return;
            }
            for (Change change : changes) {
                byte[] key = change.key().getBytes(UTF_8);
                Optional<Head> written = heads.get(change.key());
                Head before = written == null ? Head.decode(db.get(key)) : written.orElse(null);
                Head after = apply(batch, key, before, change.entry());
                heads.put(change.key(), Optional.ofNullable(after));
                if (!DeletedMembers.isNote(change.key())) {
                    count += (after == null ? 0 : 1) - (before == null ? 0 : 1);
                }
            }
            for (Map.Entry<String, Optional<Head>> head : heads.entrySet()) {
                byte[] key = head.getKey().getBytes(UTF_8);
                if (head.getValue().isPresent()) {
                    batch.put(key, head.getValue().get().encode());
                } else {
                    batch.delete(key);
                }
            }
            batch.put(
                    BOOKMARK, new ByteWriter().varint(nextOffset).varint(count).toBytes());
            db.write(unlogged, batch);
        } catch (RocksDBException e) {
            throw failed(e);
        } finally {
            closing.readLock().unlock();
        }
        offset = nextOffset;
        subjects = count;
    }

    private static @Nullable Head apply(WriteBatch batch, byte[] key, @Nullable Head head, @Nullable InboxEntry entry)
            throws RocksDBException {
        long count = head == null ? 0 : head.count();
        if (head != null && (entry == null || !entry.epoch().equals(head.epoch()))) {
            for (int slot = 0; slot < Math.min(count, Inbox.KEPT); slot++) {
                batch.delete(slot(key, slot));
            }
            count = 0;
        }
        if (entry == null) {
            return null;
        }
        if (entry.version() > 0) {
            batch.put(slot(key, count++), entry.encode());
        }
        return new Head(entry.epoch(), count);
    }

    /** None once it is closed. */
    Optional<Inbox> read(String subject, long now) {
        closing.readLock().lock();
        try {
            return closed ? Optional.empty() : Optional.of(read(subject.getBytes(UTF_8), now));
        } catch (RocksDBException e) {
            throw failed(e);
        } finally {
            closing.readLock().unlock();
        }
    }

    private Inbox read(byte[] key, long now) throws RocksDBException {
        Snapshot snapshot = db.getSnapshot();
        try (ReadOptions consistent = new ReadOptions().setSnapshot(snapshot)) {
            Head head = Head.decode(db.get(consistent, key));
            if (head == null) {
                return Inbox.EMPTY;
            }
            Deque<InboxEntry> entries = new ArrayDeque<>();
            for (long number = head.count() - 1; number >= Math.max(0, head.count() - Inbox.KEPT); number--) {
                InboxEntry entry = InboxEntry.decode(db.get(consistent, slot(key, number)));
                if (!entries.isEmpty() && now - entry.decidedAt() >= Inbox.KEPT_MILLIS) {
                    break;
                }
                entries.addFirst(entry);
            }
            return new Inbox(head.epoch(), List.copyOf(entries));
        } finally {
            db.releaseSnapshot(snapshot);
        }
    }

    private static byte[] slot(byte[] key, long number) {
        return ByteBuffer.allocate(key.length + 2)
                .put(key)
                .put(APART)
                .put((byte) (number % Inbox.KEPT))
                .array();
    }

    private static IllegalStateException failed(Exception cause) {
        return new IllegalStateException("the store of kept Decisions failed", cause);
    }

    @Override
    public void close() {
        closing.writeLock().lock();
        try {
            closed = true;
            db.close();
            unlogged.close();
            options.close();
        } finally {
            closing.writeLock().unlock();
        }
    }
}
