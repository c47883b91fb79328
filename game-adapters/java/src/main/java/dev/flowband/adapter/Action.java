package dev.flowband.adapter;

import java.time.Duration;
import java.util.Map;

/** Something that a Rule asks the game to do once, such as showing a hint. */
public record Action(String name, Map<String, Value> args, Duration expiresIn) {
    /** An argument that the Rule gave with {@code with}; throws if it gave none of that name. */
    public Value arg(String key) {
        Value value = args.get(key);
        if (value == null) {
            throw new IllegalArgumentException(name + " has no argument '" + key + "'; it has " + args.keySet());
        }
        return value;
    }
}
