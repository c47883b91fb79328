package dev.flowband.adapter.internal.link;

import dev.flowband.adapter.Transport;
import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double from half a second to ten, spread so that players do not all return to a service at once. */
final class Backoff {
    private static final long FIRST_MILLIS = 500;
    private static final long LONGEST_MILLIS = 10_000;
    private static final long LONGEST_ASKED_MILLIS = 300_000;

    private long ceiling = FIRST_MILLIS;

    long after(Exception failure) {
        long pause = ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling);
        ceiling = Math.min(LONGEST_MILLIS, ceiling * 2);
        if (failure instanceof Transport.BusyException busy) {
            return Math.max(
                    pause, Math.min(LONGEST_ASKED_MILLIS, busy.retryAfter().toMillis()));
        }
        return pause;
    }

    void reset() {
        ceiling = FIRST_MILLIS;
    }

    static String describe(Exception failure) {
        return failure.getMessage() == null ? failure.toString() : failure.getMessage();
    }
}
