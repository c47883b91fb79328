package dev.flowband.api.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.flowband.api.HttpProblem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.Locale;

/** So many requests a second for each client, who may save up two seconds' worth. */
final class RateLimit {
    private static final int BURST_SECONDS = 2;

    /** Beyond this the rarest are forgotten, which costs nothing but that they start with a full bucket. */
    static final int MOST_CLIENTS = 50_000;

    private final int perSecond;
    private final String refusal;
    private final TimeMeter clock;
    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MOST_CLIENTS)
            .executor(Runnable::run)
            .build();

    /** A rate of 0 limits nothing. {@code whose} is what a client is: an address, a player or a game. */
    RateLimit(int perSecond, String whose, TimeMeter clock) {
        this.perSecond = perSecond;
        this.refusal = "One " + whose + " may make " + perSecond + " requests a second (FLOWBAND_LIMITS_"
                + whose.toUpperCase(Locale.ROOT) + "_RATE). Send larger batches, less often.";
        this.clock = clock;
    }

    /** Throws a 429 if the client is over its rate. */
    void charge(String client) {
        if (perSecond > 0 && !buckets.get(client, unknown -> bucket()).tryConsume(1)) {
            throw new HttpProblem(429, refusal).header("Retry-After", "1");
        }
    }

    long clients() {
        buckets.cleanUp();
        return buckets.estimatedSize();
    }

    private Bucket bucket() {
        return Bucket.builder()
                .withCustomTimePrecision(clock)
                .addLimit(limit ->
                        limit.capacity((long) perSecond * BURST_SECONDS).refillGreedy(perSecond, Duration.ofSeconds(1)))
                .build();
    }
}
