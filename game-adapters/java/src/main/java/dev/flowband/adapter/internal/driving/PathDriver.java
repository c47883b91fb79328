package dev.flowband.adapter.internal.driving;

import dev.flowband.adapter.Value;
import dev.flowband.adapter.internal.paths.Path;
import dev.flowband.adapter.internal.paths.PathException;
import dev.flowband.adapter.internal.paths.Place;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The Driver of an attribute that has a path. */
final class PathDriver {
    private PathDriver() {}

    /**
     * Sets every place at the end of the path, and pushes how to undo each.
     *
     * @return false if the path leads nowhere at present
     */
    static boolean set(Path path, List<Object> roots, Value value, Deque<Runnable> undo) {
        List<Place> places = path.places(roots);
        for (Place place : places) {
            Consumer<@Nullable Object> writer = place.writer();
            if (writer == null) {
                throw new PathException("path " + path + " ends at something final that has no setter");
            }
            Object converted = convert(value, place.type());
            if (!converted.equals(place.value())) {
                undo.push(() -> writer.accept(place.value()));
                writer.accept(converted);
            }
        }
        return !places.isEmpty();
    }

    private static Object convert(Value value, Class<?> declared) {
        Class<?> type = MethodType.methodType(declared).wrap().returnType();
        Object converted = null;
        if (type.isInstance(value.raw())) {
            converted = value.raw();
        } else if (value.raw() instanceof Double number) {
            converted = number(number, type);
        } else if (value.raw() instanceof String text && type.isEnum()) {
            converted = constant(text, type);
        } else if (value.raw() instanceof String text && type == Character.class && text.length() == 1) {
            converted = text.charAt(0);
        }
        if (converted == null) {
            throw new PathException(value + " does not fit the game's " + declared.getSimpleName());
        }
        return converted;
    }

    private static @Nullable Object number(double number, Class<?> type) {
        long whole = number < 0 ? -Math.round(-number) : Math.round(number);
        if (type == Float.class && Float.isFinite((float) number)) {
            return (float) number;
        } else if (type == Long.class && Math.abs(number) < 0x1p63) {
            return whole;
        } else if (type == Integer.class && whole == (int) whole) {
            return (int) whole;
        } else if (type == Short.class && whole == (short) whole) {
            return (short) whole;
        } else if (type == Byte.class && whole == (byte) whole) {
            return (byte) whole;
        }
        return null;
    }

    private static Object constant(String text, Class<?> type) {
        Object[] constants = type.getEnumConstants();
        for (Object constant : constants) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(text)) {
                return constant;
            }
        }
        throw new PathException(text + " is none of " + type.getSimpleName() + "'s " + Arrays.toString(constants));
    }
}
