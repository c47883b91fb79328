package dev.flowband.adapter.internal.driving;

import dev.flowband.adapter.Decision;
import dev.flowband.adapter.internal.wire.Snapshot;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Which Decisions have been seen. An epoch and a version name a Decision as surely as its id, and also order it. */
final class Ledger {
    private static final int KEPT = 256;

    /** Where a Decision stands among those before it. */
    enum Standing {
        NEWEST,
        /** New, but overtaken: its actions count and its attributes do not. */
        LATE,
        SPENT
    }

    private final Set<String> pastEpochs = new HashSet<>();
    private final NavigableSet<Long> seen = new TreeSet<>();
    private String epoch = "";
    /** Versions up to this are from before the connection, or too old to remember. */
    private long floor;

    /**
     * An empty epoch retires none: a service that has only lost sight of the player for a while may show the same
     * epoch again. What was seen of it stays known, so its actions are not repeated.
     */
    void start(Snapshot snapshot) {
        if (!snapshot.epoch().isEmpty()) {
            enter(snapshot.epoch());
            floor = Math.max(floor, snapshot.version());
        }
    }

    Standing note(Decision decision) {
        if (pastEpochs.contains(decision.epoch())) {
            return Standing.SPENT;
        }
        enter(decision.epoch());
        if (decision.version() <= floor || !seen.add(decision.version())) {
            return Standing.SPENT;
        }
        if (seen.size() > KEPT) {
            floor = seen.first();
            seen.remove(floor);
        }
        return decision.version() == seen.last() ? Standing.NEWEST : Standing.LATE;
    }

    private void enter(String next) {
        if (!next.equals(epoch)) {
            pastEpochs.add(epoch);
            epoch = next;
            seen.clear();
            floor = 0;
        }
    }
}
