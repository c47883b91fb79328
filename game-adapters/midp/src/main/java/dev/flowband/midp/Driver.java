package dev.flowband.midp;

import java.util.Hashtable;

/** Changes a game by name, since a phone has no reflection. Called on the game's thread, with the game INACTIVE. */
public interface Driver {
    /** The attribute's present value, or null if this game has no such attribute. */
    Value get(String attribute);

    /** Throwing rejects the whole Decision, and attributes already set get their previous values back. */
    void set(String attribute, Value value);

    /** Does something once; {@code args} maps each name to a {@link Value}. */
    void perform(String action, Hashtable args);
}
