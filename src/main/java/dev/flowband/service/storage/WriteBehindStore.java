package dev.flowband.service.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.apache.kafka.streams.state.internals.RocksDBStore;
import org.jspecify.annotations.Nullable;

/**
 * Kafka Streams's RocksDB store, with the latest writes held back on the heap. A commit needs only the changelog, since
 * the files count for nothing after a crash. So an active player, who is written at every commit, seldom reaches them.
 *
 * <p>Of the ways to read, only {@link #get} and {@link #range} see what is held back.
 */
public final class WriteBehindStore extends RocksDBStore implements CachedStateStore<Bytes, byte[]> {
    private static final String METRICS_SCOPE = "rocksdb";

    /** All of it is written when the partition stops, which must not take long. */
    private static final long MOST_BYTES = 16 << 20;

    /** About what the heap spends on an entry beside its key and value. */
    private static final int OVERHEAD = 100;

    private static final int BATCH = 1_000;

    private final LongSupplier allowedBytes;

    /** The one that was used longest ago comes first. */
    private final Map<Bytes, byte[]> held = new LinkedHashMap<>(16, 0.75f, true);

    private long bytes;

    private WriteBehindStore(String name, LongSupplier allowedBytes) {
        super(name, METRICS_SCOPE);
        this.allowedBytes = allowedBytes;
    }

    /** Makes the store of each partition, which may hold back so many bytes. */
    public record Supplier(String name, LongSupplier allowedBytes) implements KeyValueBytesStoreSupplier {
        @Override
        public KeyValueStore<Bytes, byte[]> get() {
            return new WriteBehindStore(name, allowedBytes);
        }

        @Override
        public String metricsScope() {
            return METRICS_SCOPE;
        }
    }

    @Override
    public synchronized void put(Bytes key, byte @Nullable [] value) {
        bytes += weight(key, value) - weight(key, value == null ? held.remove(key) : held.put(key, value));
        if (value == null) {
            super.put(key, null);
        }
        while (bytes > Math.min(MOST_BYTES, allowedBytes.getAsLong())) {
            writeOldest();
        }
    }

    @Override
    public synchronized byte @Nullable [] get(Bytes key) {
        byte[] value = held.get(key);
        return value == null ? super.get(key) : value;
    }

    @Override
    public synchronized KeyValueIterator<Bytes, byte[]> range(@Nullable Bytes from, @Nullable Bytes to) {
        clearCache();
        return super.range(from, to);
    }

    /** Called before the checkpoint that vouches for the files. */
    @Override
    public synchronized void flush() {
        clearCache();
        super.flush();
    }

    /** Called before the store becomes a standby, whose records go straight to the files. */
    @Override
    public synchronized void clearCache() {
        while (!held.isEmpty()) {
            writeOldest();
        }
    }

    /** Called at every commit. */
    @Override
    public void flushCache() {}

    @Override
    public boolean setFlushListener(CacheFlushListener<Bytes, byte[]> listener, boolean sendOldValues) {
        return false;
    }

    /** An orderly stop has flushed already. After any other, what is held back may never have been committed. */
    @Override
    public synchronized void close() {
        held.clear();
        bytes = 0;
        super.close();
    }

    private void writeOldest() {
        List<KeyValue<Bytes, byte[]>> batch = new ArrayList<>();
        Iterator<Map.Entry<Bytes, byte[]>> oldestFirst = held.entrySet().iterator();
        while (batch.size() < BATCH && oldestFirst.hasNext()) {
            Map.Entry<Bytes, byte[]> entry = oldestFirst.next();
            batch.add(KeyValue.pair(entry.getKey(), entry.getValue()));
            bytes -= weight(entry.getKey(), entry.getValue());
            oldestFirst.remove();
        }
        // RocksDB takes keys fastest in their order.
        batch.sort(Comparator.comparing(entry -> entry.key));
        super.putAll(batch);
    }

    private static long weight(Bytes key, byte @Nullable [] value) {
        return value == null ? 0 : OVERHEAD + key.get().length + value.length;
    }
}
