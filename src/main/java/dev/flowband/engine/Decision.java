package dev.flowband.engine;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a game is told. Values are absolute, so a repeated or missed Decision does no harm.
 *
 * @param player who sent the causing Reading
 * @param group whose state it is, in a pack with {@code scope: group}
 * @param set the attributes that changed
 * @param attributes every attribute
 */
public record Decision(
        String id,
        String game,
        String player,
        @Nullable String group,
        @Nullable String session,
        String epoch,
        long version,
        long at,
        String revision,
        Map<String, Object> set,
        Map<String, Object> attributes,
        List<Action> actions,
        List<Reason> because) {

    /** Something to do once, within {@code expiresIn} milliseconds of the Decision's {@code at}. */
    public record Action(String name, Map<String, Object> args, long expiresIn) {}

    /**
     * A Rule that had a part in the Decision, with its Trigger and that Trigger's value. A cause that is no Rule has a
     * {@code trigger} that no Threshold can be named: {@code @revision}, {@code @session} or {@code @operator}.
     */
    public record Reason(
            String rule, String trigger, @Nullable Object value) {}

    /** The player or group whose state this is. */
    public String subject() {
        return group == null ? player : group;
    }
}
