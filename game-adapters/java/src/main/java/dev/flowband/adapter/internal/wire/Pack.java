package dev.flowband.adapter.internal.wire;

import dev.flowband.adapter.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an adapter is told of a pack. Text that the pack leaves out is empty. */
public record Pack(String revision, boolean forGroups, Map<String, Sensor> sensors, Map<String, Attribute> attributes) {
    public static final Pack NONE = new Pack("", false, Map.of(), Map.of());

    /** A reported sensor. */
    public record Sensor(String path, String function, long everyMillis) {
        public static final Sensor UNLISTED = new Sensor("", "", 1000);
    }

    /** An attribute; {@code moment} is its {@code apply_at}. */
    public record Attribute(String type, @Nullable Value initial, String path, String moment) {
        public static final Attribute UNLISTED = new Attribute("", null, "", "");
    }

    /** This pack, with every path as it was in the first: a running game follows no new ones unless it asked to. */
    public Pack withPathsOf(Pack first, Consumer<String> problems) {
        Map<String, Sensor> keptSensors = new LinkedHashMap<>();
        sensors.forEach((name, sensor) -> {
            Sensor known = first.sensors.getOrDefault(name, Sensor.UNLISTED);
            keptSensors.put(name, isNew(name, sensor.path, known.path, problems) ? known : sensor);
        });
        Map<String, Attribute> keptAttributes = new LinkedHashMap<>();
        attributes.forEach((name, attribute) -> {
            String known = first.attributes.getOrDefault(name, Attribute.UNLISTED).path;
            String path = isNew(name, attribute.path, known, problems) ? known : attribute.path;
            keptAttributes.put(name, new Attribute(attribute.type, attribute.initial, path, attribute.moment));
        });
        return new Pack(revision, forGroups, keptSensors, keptAttributes);
    }

    private static boolean isNew(String name, String path, String known, Consumer<String> problems) {
        boolean isNew = !path.isEmpty() && !path.equals(known);
        if (isNew) {
            problems.accept("The pack's new path for " + name + ", " + path
                    + ", is not followed until the next launch; followNewPaths() would follow it now");
        }
        return isNew;
    }
}
