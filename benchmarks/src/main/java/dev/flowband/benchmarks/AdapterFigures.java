package dev.flowband.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.flowband.adapter.Address;
import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.GameState;
import dev.flowband.adapter.Transport;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** What the Java adapter costs a game's own thread. Its I/O threads are real, and talk to a queue. */
final class AdapterFigures {
    private static final int TICKS = 1_000_000;

    private final BlockingQueue<String> decisions = new LinkedBlockingQueue<>();
    private final AtomicInteger applied = new AtomicInteger();

    private AdapterFigures() {}

    static void measure(Figures figures, boolean quick) {
        figures.heading("The Java adapter, on the game's thread");
        AdapterFigures bench = new AdapterFigures();
        try (Flowband flowband = Flowband.game("bench")
                .player("p1")
                .root(new Board())
                .state(new GameState())
                .transport(bench.new QueueTransport())
                .onDecision((decision, ack) -> bench.applied.incrementAndGet())
                .connect()) {
            while (flowband.attribute("ghost_speed").isEmpty()) {
                frame(flowband);
            }
            Histogram pauses = bench.pauses(flowband, quick ? 200 : 1000);
            figures.add(
                    "decision_pause_median_ms", pauses.getValueAtPercentile(50) / 1e6, "of the tick() that applies it");
            figures.add("decision_pause_p99_ms", pauses.getValueAtPercentile(99) / 1e6, "");
            figures.add(
                    "decision_pause_worst_ms",
                    pauses.getMaxValue() / 1e6,
                    "of " + pauses.getTotalCount() + ", the first included");
            figures.add("tick_alloc_bytes", idleAllocation(flowband), "a tick() with nothing due");
        }
    }

    private Histogram pauses(Flowband flowband, int count) {
        Histogram pauses = new Histogram(3);
        for (int version = 1; version <= count; version++) {
            decisions.add("""
                    [{"id":"e-%1$s","game":"bench","player":"p1","epoch":"e","version":%1$s,"at":0,"revision":"r",
                      "set":{"ghost_speed":%2$s},"attributes":{"ghost_speed":%2$s},"actions":[],"because":[]}]
                    """.formatted(version, 2 + version % 2));
            long pause;
            do {
                pause = frame(flowband);
            } while (applied.get() < version);
            pauses.recordValue(pause);
        }
        return pauses;
    }

    /** Sleeps as a game does between frames, and returns how long the tick then took. */
    private static long frame(Flowband flowband) {
        LockSupport.parkNanos(2_000_000);
        long start = System.nanoTime();
        flowband.tick();
        return System.nanoTime() - start;
    }

    private static double idleAllocation(Flowband flowband) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < TICKS; i++) {
            flowband.tick();
        }
        return (double) (threads.getCurrentThreadAllocatedBytes() - before) / TICKS;
    }

    private final class QueueTransport implements Transport {
        @Override
        public String pack(Address address) {
            return """
                    {"game":"bench","revision":"r","scope":"player","actions":{},
                     "sensors":{"score":{"type":"number","path":"score","every":3600000}},
                     "attributes":{"ghost_speed":{"type":"number","default":4,"min":2,"max":8,"path":"ghosts[*].speed"}}}
                    """;
        }

        @Override
        public String attributes(Address address) {
            return "{\"epoch\":\"e\",\"version\":0,\"attributes\":{\"ghost_speed\":4}}";
        }

        @Override
        public List<String> send(Address address, List<String> readings) {
            return List.of();
        }

        @Override
        public String decisions(Address address, String epoch, long after, Duration wait) throws IOException {
            try {
                return decisions.take();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }
    }

    /** The game's objects, which the adapter reaches by path. */
    static final class Board {
        final List<Ghost> ghosts = Stream.generate(Ghost::new).limit(4).toList();
        int score;
    }

    static final class Ghost {
        double speed;
    }
}
