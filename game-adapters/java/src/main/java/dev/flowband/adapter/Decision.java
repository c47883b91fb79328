package dev.flowband.adapter;

import java.util.List;
import java.util.Map;

/**
 * What the Rules made of a Reading.
 *
 * @param session the session whose Reading caused it; empty for the nameless one
 * @param set the attributes that changed
 * @param attributes every attribute, changed or not
 */
public record Decision(
        String id,
        String epoch,
        long version,
        String session,
        long at,
        String revision,
        Map<String, Value> set,
        Map<String, Value> attributes,
        List<Action> actions,
        List<Reason> because) {

    /** A Rule that fired, and the Trigger it answered. */
    public record Reason(String rule, String trigger) {}
}
