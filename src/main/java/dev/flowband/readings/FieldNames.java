package dev.flowband.readings;

import dev.flowband.compiler.pack.Pack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells what a CSV column or a top-level JSON key stands for, whatever its case, spaces and dashes. */
public final class FieldNames {
    /** Sets a Sensor's column apart from a field of the same name. */
    public static final String VALUE_PREFIX = "values.";

    private static final Pattern SEPARATORS = Pattern.compile("[\\h\\v_.\\-\\uFEFF\\u200B]+");
    private static final Map<String, Field> FIELDS =
            Arrays.stream(Field.values()).collect(Collectors.toMap(field -> fold(field.name()), field -> field));
    private static final Map<String, Target> AS_DOCUMENTED = Arrays.stream(Field.values())
            .filter(field -> field != Field.SENT_AT)
            .collect(Collectors.toMap(Field::toString, field -> new Target(field, field.toString())));
    private static final int MOST_REMEMBERED = 1024;

    /** A field, or else the value called {@code name}. */
    public record Target(@Nullable Field field, String name) {}

    private final Pack pack;
    private final Map<String, String> renames;
    private final Map<String, String> oursByTheirs = new HashMap<>();
    private final Map<String, List<String>> sensorsByFold = new HashMap<>();
    private final Map<String, Target> remembered = new HashMap<>();

    public FieldNames(Pack pack, Map<String, String> renames) {
        this.pack = pack;
        this.renames = renames;
        renames.forEach((ours, theirs) -> oursByTheirs.put(fold(theirs), ours));
    }

    /** By identity, as a pack is too large to compare for each Reading. */
    @SuppressWarnings("ReferenceEquality")
    boolean areOf(Pack other) {
        return pack == other;
    }

    public static String fold(String name) {
        // Through upper case, so that a header cased on a Turkish machine has its dotless i back.
        String lower = name.replace('\u0130', 'I').toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return SEPARATORS.matcher(lower).replaceAll("");
    }

    /** The field that has this name, if any does. */
    public static @Nullable Field field(String name) {
        return FIELDS.get(fold(name));
    }

    public Target resolve(String written) {
        Target usual = renames.isEmpty() ? AS_DOCUMENTED.get(written) : null;
        if (usual != null) {
            return usual;
        }
        return remembered.size() < MOST_REMEMBERED ? remembered.computeIfAbsent(written, this::find) : find(written);
    }

    /** The name of a key inside {@code values}, which programs write, and so is taken to the letter. */
    String valueName(String key) {
        return renames.isEmpty() ? key : oursByTheirs.getOrDefault(fold(key), key);
    }

    /** Whether a rename has given this name's meaning to another column. */
    public boolean isDisplaced(String written) {
        if (renames.isEmpty()) {
            return false;
        }
        String folded = fold(written);
        return !oursByTheirs.containsKey(folded)
                && renames.keySet().stream().map(FieldNames::fold).anyMatch(folded::equals);
    }

    public boolean isKnown(Target target) {
        return target.field() != null || pack.reportedType(target.name()) != null;
    }

    private Target find(String written) {
        String name = oursByTheirs.getOrDefault(fold(written), written.strip());
        if (name.startsWith(VALUE_PREFIX)) {
            return sensor(name.substring(VALUE_PREFIX.length()));
        }
        Field field = FIELDS.get(fold(name));
        if (field == null || (field == Field.SENT_AT && isKnown(sensor(name)))) {
            return sensor(name);
        }
        return new Target(field, field.toString());
    }

    /** The value that a name stands for, even if a field is called so too. */
    Target sensor(String name) {
        if (pack.sensors().containsKey(name)) {
            return new Target(null, name);
        }
        if (sensorsByFold.isEmpty()) {
            sensorsByFold.putAll(pack.sensors().keySet().stream().collect(Collectors.groupingBy(FieldNames::fold)));
        }
        List<String> alike = sensorsByFold.getOrDefault(fold(name), List.of());
        return new Target(null, alike.size() == 1 ? alike.get(0) : name);
    }
}
