package dev.flowband.service.delivery;

import dev.flowband.engine.DecisionJson;
import dev.flowband.service.formats.InboxEntry;
import dev.flowband.service.topology.LivePack;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One subject's kept Decisions: the last 32 for an hour, and the latest always. Immutable.
 *
 * @param epoch empty if the subject has no state
 * @param entries oldest first
 */
public record Inbox(String epoch, List<InboxEntry> entries) {
    public static final Inbox EMPTY = new Inbox("", List.of());

    static final int KEPT = 32;
    static final long KEPT_MILLIS = Duration.ofHours(1).toMillis();

    public Optional<InboxEntry> latest() {
        return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
    }

    public long version() {
        return latest().map(InboxEntry::version).orElse(0L);
    }

    /** What a client at this cursor lacks. */
    public List<InboxEntry> after(Cursor cursor) {
        return entries.stream().filter(entry -> isAfter(entry, cursor)).toList();
    }

    /** A cursor's version means nothing in another epoch. */
    boolean isAfter(InboxEntry entry, Cursor cursor) {
        return entry.version() > (cursor.epoch().isEmpty() || cursor.epoch().equals(epoch) ? cursor.version() : 0);
    }

    /** The subject's attributes, as their latest Decision left them. One that was added since is at its default. */
    public Map<String, Object> attributes(LivePack live, String subject) {
        Map<String, Object> decided = new HashMap<>();
        latest().ifPresent(entry -> {
            decided.putAll(DecisionJson.read(entry.decision()).attributes());
            decided.keySet().removeAll(live.addedSince(entry.generation()));
        });
        return live.arms().engineFor(subject).pack().attributesAfter(decided);
    }
}
