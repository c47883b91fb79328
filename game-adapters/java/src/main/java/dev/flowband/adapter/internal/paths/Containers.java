package dev.flowband.adapter.internal.paths;

import dev.flowband.adapter.Value;
import dev.flowband.adapter.internal.wire.Scalars;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Arrays, collections and maps, seen alike. */
final class Containers {
    private Containers() {}

    /** Null if it is no container. */
    static @Nullable Integer size(@Nullable Object object) {
        if (object instanceof Collection<?> collection) {
            return collection.size();
        } else if (object instanceof Map<?, ?> map) {
            return map.size();
        } else if (object != null && object.getClass().isArray()) {
            return Array.getLength(object);
        }
        return null;
    }

    /** Visits the first elements, each with the key that names it in a path, or null if only {@code [*]} does. */
    static void visit(Object container, int most, BiConsumer<@Nullable Object, Place> visitor) {
        if (container instanceof Map<?, ?> map) {
            Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
            for (int i = 0; i < most && entries.hasNext(); i++) {
                Map.Entry<?, ?> entry = entries.next();
                visitor.accept(spelling(entry.getKey()), inMap(map, entry.getKey(), entry.getValue()));
            }
        } else if (container instanceof Collection<?> collection) {
            Iterator<?> items = collection.iterator();
            for (int i = 0; i < most && items.hasNext(); i++) {
                Object item = items.next();
                visitor.accept(
                        i,
                        container instanceof List<?> list ? inList(list, i, item) : Place.of(Object.class, item, null));
            }
        } else {
            for (int i = 0; i < Math.min(most, Array.getLength(container)); i++) {
                visitor.accept(i, inArray(container, i));
            }
        }
    }

    /** The element with this index or key, or null if there is none. */
    static @Nullable Place at(Object container, String key) {
        if (container instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (key.equals(spelling(entry.getKey()))) {
                    return inMap(map, entry.getKey(), entry.getValue());
                }
            }
            return null;
        }
        Integer size = size(container);
        int index = key.matches("\\d{1,9}") ? Integer.parseInt(key) : -1;
        if (size == null || index < 0 || index >= size) {
            return null;
        } else if (container instanceof List<?> list) {
            return inList(list, index, list.get(index));
        } else if (container instanceof Collection<?> collection) {
            Iterator<?> items = collection.iterator();
            for (int i = 0; i < index; i++) {
                items.next();
            }
            return Place.of(Object.class, items.next(), null);
        }
        return inArray(container, index);
    }

    private static @Nullable String spelling(@Nullable Object key) {
        Object scalar = Scalars.of(key);
        return scalar == null ? null : new Value(scalar).toString();
    }

    private static Place inArray(Object array, int index) {
        Class<?> type = array.getClass().getComponentType();
        return Place.of(type, Array.get(array, index), value -> Array.set(array, index, value));
    }

    @SuppressWarnings("unchecked") // What is written has the class of the element that it replaces.
    private static Place inList(List<?> list, int index, @Nullable Object item) {
        return Place.of(Object.class, item, value -> ((List<@Nullable Object>) list).set(index, value));
    }

    @SuppressWarnings("unchecked") // As above.
    private static Place inMap(Map<?, ?> map, @Nullable Object key, @Nullable Object item) {
        return Place.of(Object.class, item, value -> ((Map<@Nullable Object, @Nullable Object>) map).put(key, value));
    }
}
