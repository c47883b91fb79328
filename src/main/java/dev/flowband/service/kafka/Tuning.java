package dev.flowband.service.kafka;

import java.util.HashMap;
import java.util.Map;
import net.jpountz.util.Native;
import org.jboss.logging.Logger;

/** The Kafka settings that decide speed. An operator's own override them, and the benchmarks' baseline shares them. */
public final class Tuning {
    private static final Logger LOG = Logger.getLogger(Tuning.class);

    private Tuning() {}

    /** The library picks its native code only if that is loaded already, or under the system's class loader. */
    static void preferNativeCompression() {
        try {
            Native.load();
        } catch (UnsupportedOperationException | LinkageError e) {
            LOG.debugf("LZ4 runs in Java, which is slower: %s", e);
        }
    }

    public static Map<String, Object> producer() {
        return new HashMap<>(Map.of(
                "linger.ms",
                0,
                "batch.size",
                128 << 10,
                "compression.type",
                "lz4",
                "max.request.size",
                Topic.LARGEST_BATCH));
    }

    public static Map<String, Object> streams() {
        Map<String, Object> tuning = producer();
        // The interval is only the longest that a transaction lasts: see CommitPace, which each processor must call.
        tuning.put("commit.interval.ms", 1_000);
        tuning.put("default.client.supplier", CommitPace.class.getName());
        tuning.put("linger.ms", 5);
        // A second batch in flight would overtake a transaction's first whenever the broker asks for that one again.
        tuning.put("max.in.flight.requests.per.connection", 1);
        // The broker often asks for a retry while it marks the last transaction, and a game waits out the pause.
        tuning.put("producer.retry.backoff.ms", 5);
        tuning.put("statestore.cache.max.bytes", 0);
        return tuning;
    }
}
