package dev.flowband.readings;

/** One JSON value or CSV row of an input, and what came of it. */
public sealed interface Item {
    /** Its place among the input's items, from 0. Headers and blank lines are not items. */
    long index();

    /** The line that it starts on, from 1. */
    long line();

    /** The item as it was written. */
    String text();

    /** A usable Reading, typed by the pack of {@code game}. */
    record Accepted(long index, long line, String text, String game, Reading reading) implements Item {}

    /** An item that cannot be used. Its {@code reason} says what is wrong, and how to mend it. */
    record Refused(long index, long line, String text, Cause cause, String reason) implements Item {}
}
