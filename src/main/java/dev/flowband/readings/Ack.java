package dev.flowband.readings;

import org.jspecify.annotations.Nullable;

/** A game's report on one Decision. */
public record Ack(long version, Status status, @Nullable String reason) {
    /** What became of the Decision. */
    public enum Status {
        APPLIED,
        REJECTED,
        EXPIRED
    }
}
