package dev.flowband.adapter.internal.paths;

import dev.flowband.adapter.Discovery;
import dev.flowband.adapter.Value;
import dev.flowband.adapter.internal.wire.Scalars;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** One breadth-first walk over a game's objects. Every path that it lists can be used in a pack. */
public final class Walk {
    /** So that one tile map does not use up the count. */
    private static final int ELEMENTS_SHOWN = 16;

    private final int deepest;
    private final int most;
    private final Queue<Holder> queue = new ArrayDeque<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, Discovery.Found> found = new LinkedHashMap<>();
    private boolean truncated;

    private record Holder(Object object, String path, int depth) {}

    public Walk(int deepest, int most) {
        this.deepest = deepest;
        this.most = most;
    }

    public Discovery from(List<Object> roots) {
        roots.stream().filter(seen::add).forEach(root -> queue.add(new Holder(root, "", 0)));
        for (Holder holder = queue.poll(); holder != null; holder = queue.poll()) {
            try {
                enter(holder);
            } catch (RuntimeException | LinkageError unreadable) {
                // Another thread changed a collection, or a field's class is missing. The rest is still of use.
                truncated = true;
            }
        }
        return new Discovery(List.copyOf(found.values()), truncated);
    }

    private void enter(Holder holder) {
        String prefix = holder.path.isEmpty() ? "" : holder.path + ".";
        for (Member member : Members.of(holder.object.getClass()).values()) {
            if (Members.isPassive(member) && !member.isConstant()) {
                add(holder, prefix + member.name(), member.in(holder.object, true));
            }
        }
        Integer size = Containers.size(holder.object);
        if (size != null) {
            truncated |= size > ELEMENTS_SHOWN;
            Containers.visit(holder.object, ELEMENTS_SHOWN, (key, place) -> {
                if (key != null && key.toString().matches("(?!\\*$)[^\\]]{1,64}")) {
                    add(holder, holder.path + "[" + key + "]", place);
                }
            });
        }
    }

    private void add(Holder holder, String path, Place place) {
        Object object = place.value();
        Object scalar = Scalars.of(object);
        Integer size = Containers.size(object);
        boolean opens = scalar == null
                && object != null
                && (size != null || !Members.of(object.getClass()).isEmpty());
        if (found.containsKey(path) || (object != null && scalar == null && !opens)) {
            return; // An earlier root has this name, or it is an image, a thread or the like.
        }
        if (holder.depth == deepest || found.size() == most) {
            truncated = true;
            return;
        }
        Value value = scalar == null ? null : new Value(scalar instanceof String text ? Scalars.clip(text) : scalar);
        boolean writable = scalar != null && place.writer() != null;
        String type = place.type().getSimpleName();
        found.put(path, new Discovery.Found(path, holder.path, type, value, size, holder.depth + 1, writable));
        if (opens && object != null && seen.add(object)) {
            queue.add(new Holder(object, path, holder.depth + 1));
        }
    }
}
