package dev.flowband.adapter.internal;

import java.util.function.LongSupplier;

/** The time of day at launch plus the time since, so that setting the device's clock moves nothing. */
final class SteadyClock implements LongSupplier {
    /** The service reads anything lower as seconds, or as time since the session began. */
    private static final long EARLIEST_EPOCH_MILLIS = 10_000_000_001L;

    private final long startNanos = System.nanoTime();
    private final long startMillis;

    SteadyClock(long timeOfDay) {
        startMillis = timeOfDay < EARLIEST_EPOCH_MILLIS ? 0 : timeOfDay;
    }

    @Override
    public long getAsLong() {
        return startMillis + (System.nanoTime() - startNanos) / 1_000_000;
    }
}
