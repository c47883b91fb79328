package dev.flowband.adapter.internal.driving;

import dev.flowband.adapter.Driver;
import dev.flowband.adapter.Value;
import dev.flowband.adapter.internal.paths.Path;
import dev.flowband.adapter.internal.paths.PathException;
import dev.flowband.adapter.internal.paths.Roots;
import dev.flowband.adapter.internal.wire.Pack;
import dev.flowband.adapter.internal.wire.Scalars;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The values in force in the game, and the Drivers that put them there: all of a change, or none of it. */
public final class Attributes {
    private final Map<String, Driver> drivers;
    private final Roots roots;
    private final Consumer<String> problems;
    private final Map<String, Value> inForce = new LinkedHashMap<>();
    private final Map<String, Path> paths = new HashMap<>();
    private final Set<String> asked = new HashSet<>();
    /** In force, but not yet in the game: their paths are new, or met a null or an empty collection. */
    private final Set<String> unplaced = new LinkedHashSet<>();

    private Pack pack = Pack.NONE;

    public Attributes(Map<String, Driver> drivers, Roots roots, Consumer<String> problems) {
        this.drivers = Map.copyOf(drivers);
        this.roots = roots;
        this.problems = problems;
    }

    public void follow(Pack next) {
        Pack previous = pack;
        pack = next;
        paths.clear();
        for (String name : inForce.keySet()) {
            Pack.Attribute before = previous.attributes().getOrDefault(name, Pack.Attribute.UNLISTED);
            if (!spec(name).path().equals(before.path())) {
                unplaced.add(name);
            }
        }
    }

    public Optional<Value> ask(String name) {
        asked.add(name);
        return Optional.ofNullable(inForce.get(name));
    }

    String moment(String name) {
        return spec(name).moment();
    }

    boolean isInForce(String name, Value value) {
        return value.equals(inForce.get(name));
    }

    /** Whether anything in the game would notice a change. */
    boolean isUsed(String name) {
        return drivers.containsKey(name) || hasPath(name) || asked.contains(name);
    }

    boolean hasUnplaced() {
        return !unplaced.isEmpty();
    }

    /** The values that the pack or the game knows. Throws if one of them could harm the game. */
    Map<String, Value> checked(Map<String, Value> values) {
        Map<String, Value> known = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            String fault = fault(spec(name).type(), value.raw());
            if (fault.isEmpty()) {
                known.put(name, value);
            } else if (isUsed(name) || pack.attributes().containsKey(name)) {
                throw new ChangeException(name + ": " + value + " is not " + fault);
            }
        });
        return known;
    }

    /** Throws, having undone what it did, if any Driver fails. */
    void change(Map<String, Value> changes) {
        Deque<Runnable> undo = new ArrayDeque<>();
        Set<String> nowhere = new LinkedHashSet<>();
        changes.forEach((name, value) -> {
            try {
                if (!drive(name, value, undo)) {
                    nowhere.add(name);
                }
            } catch (Exception | LinkageError e) {
                undo.forEach(this::takeBack);
                throw new ChangeException(name + ": " + PathException.describe(e));
            }
        });
        inForce.putAll(changes);
        unplaced.removeAll(changes.keySet());
        unplaced.addAll(nowhere);
    }

    void reapply() {
        setAgain(inForce.keySet());
    }

    void placeUnplaced() {
        setAgain(unplaced);
    }

    private void setAgain(Collection<String> names) {
        for (String name : List.copyOf(names)) {
            Value value = inForce.get(name);
            try {
                change(value == null ? Map.of() : Map.of(name, value));
            } catch (ChangeException e) {
                problems.accept("An attribute could not be set again: " + e.getMessage());
            }
        }
    }

    private boolean drive(String name, Value value, Deque<Runnable> undo) {
        Driver driver = drivers.get(name);
        if (driver == null) {
            return !hasPath(name)
                    || PathDriver.set(
                            paths.computeIfAbsent(
                                    name, absent -> Path.parse(spec(name).path())),
                            roots.now(),
                            value,
                            undo);
        }
        Value previous =
                inForce.containsKey(name) ? inForce.get(name) : spec(name).initial();
        if (previous != null) {
            undo.push(() -> driver.set(previous));
        }
        driver.set(value);
        return true;
    }

    private void takeBack(Runnable undo) {
        try {
            undo.run();
        } catch (Exception | LinkageError e) {
            problems.accept("A Driver could not put back its previous value: " + PathException.describe(e));
        }
    }

    private boolean hasPath(String name) {
        return roots.areGiven() && !spec(name).path().isEmpty();
    }

    private Pack.Attribute spec(String name) {
        return pack.attributes().getOrDefault(name, Pack.Attribute.UNLISTED);
    }

    /** What the value should have been; empty if it is. */
    private static String fault(String type, Object raw) {
        if (Scalars.isNonFinite(raw)) {
            return "a finite number";
        }
        return switch (type) {
            case "number", "integer" -> raw instanceof Double ? "" : "a number";
            case "boolean" -> raw instanceof Boolean ? "" : "a boolean";
            case "text" -> raw instanceof String ? "" : "text";
            default -> Scalars.of(raw) == null ? "a single value" : "";
        };
    }
}
