package dev.flowband.adapter.internal.sensing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;

/** Running totals of time and of allocation, read before and after a sample. */
public record Meter(LongSupplier nanos, LongSupplier bytes) {
    public static Meter ofThisThread() {
        return new Meter(System::nanoTime, allocation());
    }

    /** Only the game's own clock, so that a simulation does not depend on the machine. */
    public static Meter of(LongSupplier millis) {
        return new Meter(() -> millis.getAsLong() * 1_000_000, () -> 0);
    }

    private static LongSupplier allocation() {
        // A runtime trimmed for a game may lack the module; then only time is metered.
        if (ModuleLayer.boot().findModule("jdk.management").isPresent()
                && ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
                && threads.isThreadAllocatedMemorySupported()) {
            return threads::getCurrentThreadAllocatedBytes;
        }
        return () -> 0;
    }
}
