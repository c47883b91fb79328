package dev.flowband.adapter.internal.paths;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A field, property or element, and what it held when it was reached.
 *
 * @param writer null if it cannot be set
 */
public record Place(
        Class<?> declared, @Nullable Object value, @Nullable Consumer<@Nullable Object> writer) {
    /** Sees through the atomics that a threaded game keeps its numbers in. */
    static Place of(Class<?> declared, @Nullable Object value, @Nullable Consumer<@Nullable Object> writer) {
        if (value instanceof AtomicInteger atomic) {
            return new Place(int.class, atomic.get(), next -> atomic.set((Integer) next));
        } else if (value instanceof AtomicLong atomic) {
            return new Place(long.class, atomic.get(), next -> atomic.set((Long) next));
        } else if (value instanceof AtomicBoolean atomic) {
            return new Place(boolean.class, atomic.get(), next -> atomic.set((Boolean) next));
        }
        return new Place(declared, value, writer);
    }

    /** As declared, unless generics have hidden that and only the value can tell. */
    public Class<?> type() {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        boolean vague = declared == Object.class || declared == Number.class;
        return vague && value != null ? value.getClass() : declared;
    }
}
