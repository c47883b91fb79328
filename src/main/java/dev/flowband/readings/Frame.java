package dev.flowband.readings;

/** The text of one item, cut from its input, and the line that it starts on. */
record Frame(long line, String text) {}
