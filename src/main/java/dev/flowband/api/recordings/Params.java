package dev.flowband.api.recordings;

import dev.flowband.api.HttpProblem;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads query parameters, and refuses a bad one by name. An empty one counts as not given. */
final class Params {
    private static final int MOST_NAMES = 32;

    private Params() {}

    static @Nullable String optional(@Nullable String given) {
        return given == null || given.isEmpty() ? null : given;
    }

    static String required(String name, @Nullable String given) {
        if (given == null || given.isEmpty()) {
            throw new HttpProblem(400, "The parameter " + name + " is missing.");
        }
        return given;
    }

    static int count(String name, @Nullable String given, int least, int most, int otherwise) {
        Double number = number(name, given);
        if (number != null && (number % 1 != 0 || number < least || number > most)) {
            throw refusal(name, "a whole number from " + least + " to " + most, given);
        }
        return number == null ? otherwise : number.intValue();
    }

    /** A fraction is rounded, since a chart's axis gives one. */
    static @Nullable Long whole(String name, @Nullable String given) {
        Double number = number(name, given);
        return number == null ? null : Math.round(number);
    }

    static @Nullable Double number(String name, @Nullable String given) {
        if (given == null || given.isEmpty()) {
            return null;
        }
        if (!given.matches("-?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})?")) {
            throw refusal(name, "a number", given);
        }
        return Double.valueOf(given);
    }

    static boolean flag(String name, @Nullable String given) {
        if (given != null && !given.matches("true|false|")) {
            throw refusal(name, "true or false", given);
        }
        return Boolean.parseBoolean(given);
    }

    static <E extends Enum<E>> Optional<E> choice(String name, @Nullable String given, Class<E> kind) {
        Map<String, E> choices = new LinkedHashMap<>();
        EnumSet.allOf(kind).forEach(choice -> choices.put(choice.name().toLowerCase(Locale.ROOT), choice));
        if (optional(given) != null && !choices.containsKey(given)) {
            throw refusal(name, "one of " + String.join(", ", choices.keySet()), given);
        }
        return Optional.ofNullable(choices.get(given));
    }

    /** Names with commas between them. */
    static List<String> names(String name, @Nullable String given) {
        List<String> names = Stream.of(Objects.toString(given, "").split(",", -1))
                .map(String::strip)
                .filter(one -> !one.isEmpty())
                .distinct()
                .toList();
        if (names.size() > MOST_NAMES) {
            throw new HttpProblem(
                    400, "The parameter " + name + " may have " + MOST_NAMES + " names, not " + names.size() + ".");
        }
        return names;
    }

    private static HttpProblem refusal(String name, String expected, @Nullable String given) {
        return new HttpProblem(400, "The parameter " + name + " must be " + expected + ", not \"" + given + "\".");
    }
}
