package dev.flowband.adapter.internal.driving;

import dev.flowband.adapter.Action;
import dev.flowband.adapter.Decision;
import java.util.Map;
import java.util.function.Consumer;

/** Performs a Decision's actions: in the session that caused them, or for every member of a group, and only in time. */
public final class Actions {
    private final Map<String, Consumer<Action>> handlers;
    private final String session;
    private final boolean inGroup;

    public Actions(Map<String, Consumer<Action>> handlers, String session, boolean inGroup) {
        this.handlers = Map.copyOf(handlers);
        this.session = session;
        this.inGroup = inGroup;
    }

    void perform(Outcome outcome, long now) {
        Decision decision = outcome.decision;
        boolean ours = decision.session().equals(session);
        if (!ours && !inGroup) {
            return;
        }
        // Another member's clock gave that 'at', and says nothing about this one.
        long age = now - (ours ? decision.at() : outcome.receivedAt);
        for (Action action : decision.actions()) {
            Consumer<Action> handler = handlers.get(action.name());
            if (age >= action.expiresIn().toMillis()) {
                outcome.expired(action.name() + " had expired");
            } else if (handler == null) {
                outcome.unhandled("the game has no handler for " + action.name());
            } else {
                try {
                    handler.accept(action);
                    outcome.done();
                } catch (Exception | LinkageError e) {
                    outcome.unhandled(action.name() + " threw " + e);
                }
            }
        }
    }
}
