package dev.flowband.readings;

import java.util.Locale;

/** The kind of a refusal. There are few, so that they can label a metric. */
public enum Cause {
    EMPTY,
    MALFORMED,
    NO_PLAYER,
    NO_GROUP,
    UNKNOWN_GAME,
    WRONG_TYPE,
    NOT_FINITE,
    AMBIGUOUS,
    BAD_TIME,
    BAD_SEQ,
    BAD_ACK,
    TOO_LARGE;

    /** As a label: {@code no_player}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
