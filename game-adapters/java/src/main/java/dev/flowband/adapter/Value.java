package dev.flowband.adapter;

import dev.flowband.adapter.internal.wire.Json;

/**
 * The value of an attribute or of an action's argument. Asking for the wrong type throws {@link IllegalStateException}.
 *
 * @param raw a {@code Double}, a {@code Boolean} or a {@code String}
 */
public record Value(Object raw) {
    public Value {
        if (raw instanceof Number number) {
            raw = number.doubleValue();
        }
    }

    public double number() {
        return as(Double.class, "a number");
    }

    /** The nearest whole number, halves away from zero. */
    public int integer() {
        double number = number();
        return Math.toIntExact(number < 0 ? -Math.round(-number) : Math.round(number));
    }

    public boolean bool() {
        return as(Boolean.class, "a boolean");
    }

    public String text() {
        return as(String.class, "text");
    }

    private <T> T as(Class<T> type, String noun) {
        if (!type.isInstance(raw)) {
            throw new IllegalStateException(this + " is not " + noun);
        }
        return type.cast(raw);
    }

    /** The value as a person would write it, in any locale: {@code 4}, {@code 3.5}, {@code easy}. */
    @Override
    public String toString() {
        return raw instanceof Double number ? Json.number(number) : raw.toString();
    }
}
