package dev.flowband.service.delivery;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.flowband.engine.DecisionJson;
import dev.flowband.runtime.Decision;
import dev.flowband.service.formats.InboxEntry;
import dev.flowband.service.formats.JsonRecord;
import dev.flowband.service.formats.Subject;
import java.util.function.UnaryOperator;

/**
 * Takes deleted players out of their groups' kept Decisions, as those are read. Nothing lists a player's groups, so
 * every partition has a note of the deletion: an empty inbox of no game, under a hash of the id, whose epoch is the time.
 */
final class DeletedMembers {
    private static final String NO_GAME = new Subject("", "").key();

    private DeletedMembers() {}

    static String key(Subject member) {
        return NO_GAME + JsonRecord.digest(member.key());
    }

    static InboxEntry note(long now) {
        return InboxEntry.start(String.valueOf(now), now, now);
    }

    static boolean isNote(String key) {
        return key.startsWith(NO_GAME);
    }

    /**
     * Of the Decisions after the cursor, which are those that its client is sent.
     *
     * @param epochs gives the epoch of the inbox under a key, which is empty if there is none
     */
    static Inbox leaveOut(Inbox inbox, Cursor cursor, UnaryOperator<String> epochs) {
        return new Inbox(
                inbox.epoch(),
                inbox.entries().stream()
                        .map(entry -> inbox.isAfter(entry, cursor) ? leaveOut(entry, epochs) : entry)
                        .toList());
    }

    private static InboxEntry leaveOut(InboxEntry entry, UnaryOperator<String> epochs) {
        // Spares a player's own Decisions from being parsed.
        if (!entry.decision().contains("\"group\":")) {
            return entry;
        }
        Decision decision = DecisionJson.read(entry.decision());
        String deletedAt = epochs.apply(key(new Subject(decision.game(), decision.player())));
        if (decision.group() == null || deletedAt.isEmpty() || Long.parseLong(deletedAt) < entry.receivedAt()) {
            return entry;
        }
        // As in a Decision that an operator caused.
        ObjectNode json = ((ObjectNode) DecisionJson.tree(decision))
                .put("player", decision.group())
                .without("session");
        return new InboxEntry(
                entry.epoch(),
                entry.version(),
                entry.receivedAt(),
                entry.decidedAt(),
                DecisionJson.write(DecisionJson.read(json)),
                entry.generation());
    }
}
