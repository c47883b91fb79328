package dev.flowband.adapter.internal.paths;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that a path may use in a class, and so the fence around the game: all that the game's own classes
 * declare, and of the JDK's only a Swing timer's delays and the coordinates of AWT's shapes.
 */
final class Members {
    private static final String TIMER = "javax.swing.Timer";
    private static final List<String> TIMER_PROPERTIES = List.of("delay", "initialDelay");
    private static final Set<String> SHAPES = Set.of("java.awt.Point", "java.awt.Dimension", "java.awt.Rectangle");

    private static final ClassValue<Map<String, Member>> BY_CLASS = new ClassValue<>() {
        @Override
        protected Map<String, Member> computeValue(Class<?> type) {
            return Collections.unmodifiableMap(find(type));
        }
    };

    private Members() {}

    static Map<String, Member> of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    /** The adapter's classes are outside too: they hold the game's key. */
    static boolean isTheGames(Class<?> type) {
        String module = String.valueOf(type.getModule().getName());
        return !(module.startsWith("java.")
                || module.startsWith("jdk.")
                || type.isArray()
                || type.isSynthetic()
                || type.getName().startsWith("dev.flowband.adapter."));
    }

    /** Whether reading it runs none of the game's code. */
    static boolean isPassive(Member member) {
        Method getter = member.getter();
        return member.field() != null || (getter != null && !isTheGames(getter.getDeclaringClass()));
    }

    private static Map<String, Member> find(Class<?> type) {
        Map<String, Member> members = new LinkedHashMap<>();
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            boolean own = isTheGames(level);
            if (own || SHAPES.contains(level.getName()) || level.getName().startsWith("java.awt.geom.")) {
                for (Field field : level.getDeclaredFields()) {
                    if (!field.isSynthetic() && (own || isCoordinate(field)) && field.trySetAccessible()) {
                        members.putIfAbsent(field.getName(), member(type, field.getName(), field.getType(), field));
                    }
                }
            } else if (level.getName().equals(TIMER)) {
                TIMER_PROPERTIES.forEach(name -> members.putIfAbsent(name, member(type, name, int.class, null)));
            }
        }
        for (Class<?> level = type; level != null && isTheGames(level); level = level.getSuperclass()) {
            Method[] methods = level.getDeclaredMethods();
            Arrays.sort(methods, Comparator.comparing(Method::getName));
            for (Method method : methods) {
                String name = property(method);
                if (name != null) {
                    members.putIfAbsent(name, member(type, name, method.getReturnType(), null));
                }
            }
        }
        return members;
    }

    private static boolean isCoordinate(Field field) {
        int modifiers = field.getModifiers();
        return Modifier.isPublic(modifiers)
                && !Modifier.isStatic(modifiers)
                && field.getType().isPrimitive();
    }

    private static @Nullable String property(Method method) {
        boolean returnsAValue = method.getParameterCount() == 0 && method.getReturnType() != void.class;
        if (!returnsAValue || method.isSynthetic() || !method.getName().matches("(get|is)[A-Z].*")) {
            return null;
        }
        String name = method.getName().replaceFirst("get|is", "");
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    private static Member member(Class<?> holder, String name, Class<?> type, @Nullable Field field) {
        String suffix = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        Method getter = method(holder, "get" + suffix);
        if (getter == null) {
            getter = method(holder, "is" + suffix);
        }
        boolean gets = getter != null && getter.getReturnType() != void.class;
        return new Member(name, type, field, gets ? getter : null, method(holder, "set" + suffix, type));
    }

    /** Never one inherited from the JDK: a panel's own {@code x} is not what {@code getX()} returns. */
    private static @Nullable Method method(Class<?> holder, String name, Class<?>... parameters) {
        for (Class<?> level = holder;
                level != null && (isTheGames(level) || level.getName().equals(TIMER));
                level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && Arrays.equals(method.getParameterTypes(), parameters)
                        && method.trySetAccessible()) {
                    return method;
                }
            }
        }
        return null;
    }
}
