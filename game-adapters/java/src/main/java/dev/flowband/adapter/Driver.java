package dev.flowband.adapter;

/** Sets one attribute of a game, on the game's thread. An attribute with a {@code path} needs none. */
@FunctionalInterface
public interface Driver {
    /**
     * Values are absolute, so setting one twice must do no harm. Throwing rejects the whole Decision, and the Drivers
     * that it had reached are given their previous values.
     */
    void set(Value value);
}
