package dev.flowband.adapter.internal.paths;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A way into a game's objects, such as {@code ghosts[*].speed}. A null on the way leads nowhere, and is no fault. */
public final class Path {
    private static final Pattern STEP = Pattern.compile("(?:^|(?<!^)\\.)([\\p{L}_$][\\p{L}\\p{N}_$]*)|\\[([^\\]]+)]");
    private static final int MOST_PLACES = 100_000;
    private static final int MOST_NAMES_SHOWN = 40;

    private final String text;
    private final List<Step> steps;

    /** A name, or what stands between brackets; {@code upTo} is the path as far as this step. */
    private record Step(String word, boolean bracketed, String upTo) {}

    private Path(String text, List<Step> steps) {
        this.text = text;
        this.steps = steps;
    }

    public static Path parse(String text) {
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text).useAnchoringBounds(false).useTransparentBounds(true);
        int at = 0;
        do {
            if (!step.region(at, text.length()).lookingAt()) {
                throw new PathException("'" + text + "' is not a path from character " + (at + 1)
                        + " on: join names with dots, and use [2], [key] or [*]");
            }
            at = step.end();
            boolean bracketed = step.group(1) == null;
            steps.add(new Step(step.group(bracketed ? 2 : 1), bracketed, text.substring(0, at)));
        } while (at < text.length());
        return new Path(text, steps);
    }

    /** Whether it has a {@code [*]}. */
    public boolean isPlural() {
        return text.contains("[*]");
    }

    /** The values at its end, read through getters where there are any. Nulls are left out. */
    public List<Object> read(List<Object> roots) {
        return values(follow(roots, false));
    }

    /** As {@link #read}, with each array, collection or map at the end replaced by what it holds. */
    public List<Object> readElements(List<Object> roots) {
        List<Object> values = read(roots);
        if (isPlural() || values.isEmpty() || Containers.size(values.get(0)) == null) {
            return values;
        }
        List<Place> elements = new ArrayList<>();
        advance(new Step("*", true, text), values.get(0), false, elements);
        return values(elements);
    }

    /** The places at its end, to be written. */
    public List<Place> places(List<Object> roots) {
        return follow(roots, true);
    }

    private List<Place> follow(List<Object> roots, boolean stored) {
        List<Place> places = roots.isEmpty() ? List.of() : List.of(new Place(Object.class, root(roots), null));
        for (Step step : steps) {
            List<Object> holders = values(places);
            places = new ArrayList<>();
            for (Object holder : holders) {
                advance(step, holder, stored, places);
            }
        }
        return places;
    }

    private Object root(List<Object> roots) {
        Step first = steps.get(0);
        for (Object root : roots) {
            if (first.bracketed ? Containers.size(root) != null : member(root, first) != null) {
                return root;
            }
        }
        throw noSuchName(first, roots);
    }

    private void advance(Step step, Object holder, boolean stored, List<Place> into) {
        if (!step.bracketed) {
            Member member = member(holder, step);
            if (member == null) {
                throw noSuchName(step, List.of(holder));
            }
            into.add(member.in(holder, stored));
            return;
        }
        Integer size = Containers.size(holder);
        if (size == null) {
            throw failure(step, name(holder) + " is not an array, a collection or a map");
        } else if (!step.word.equals("*")) {
            Place place = Containers.at(holder, step.word);
            if (place != null) {
                into.add(place);
            } else if (!stored) {
                // An attribute waits for its element instead, so that an absent boss holds up no other change.
                throw failure(step, "the " + name(holder) + " has " + size + " elements, and none is " + step.word);
            }
        } else if (size > MOST_PLACES - into.size()) {
            throw failure(step, "it leads to more than " + MOST_PLACES + " elements");
        } else {
            Containers.visit(holder, size, (key, place) -> into.add(place));
        }
    }

    private PathException noSuchName(Step step, List<Object> holders) {
        Set<String> names = new LinkedHashSet<>();
        holders.forEach(holder -> names.addAll(Members.of(holder.getClass()).keySet()));
        String who = String.join(" or ", holders.stream().map(Path::name).toList());
        Object first = holders.get(0);
        if (names.isEmpty() && Containers.size(first) != null) {
            return failure(step, who + " holds many values: go into it with [*], [0] or [key]");
        } else if (names.isEmpty() && !Members.isTheGames(first.getClass())) {
            return failure(step, who + " is not one of the game's own objects, and paths stay inside those");
        }
        String shown = String.join(", ", names.stream().limit(MOST_NAMES_SHOWN).toList());
        String more = names.size() > MOST_NAMES_SHOWN ? " and more" : "";
        return failure(
                step, who + " has no '" + step.word + "'; it has " + (names.isEmpty() ? "nothing" : shown) + more);
    }

    private PathException failure(Step step, String why) {
        return new PathException("path " + text + " fails at " + step.upTo + ": " + why);
    }

    private static @Nullable Member member(Object holder, Step step) {
        return Members.of(holder.getClass()).get(step.word);
    }

    private static String name(Object holder) {
        Class<?> type = holder.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    private static List<Object> values(List<Place> places) {
        List<Object> values = new ArrayList<>(places.size());
        for (Place place : places) {
            if (place.value() != null) {
                values.add(place.value());
            }
        }
        return values;
    }

    @Override
    public String toString() {
        return text;
    }
}
