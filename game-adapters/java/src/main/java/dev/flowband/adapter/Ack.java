package dev.flowband.adapter;

import java.util.Locale;

/**
 * The game's report on a Decision.
 *
 * @param reason what was not done and why; empty if all was
 */
public record Ack(long version, Status status, String reason) {
    /** What became of the Decision. */
    public enum Status {
        APPLIED,
        REJECTED,
        EXPIRED;

        /** As the service spells it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
