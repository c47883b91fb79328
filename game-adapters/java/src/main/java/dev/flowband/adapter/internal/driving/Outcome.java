package dev.flowband.adapter.internal.driving;

import dev.flowband.adapter.Ack;
import dev.flowband.adapter.Decision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What has come of one Decision so far. */
final class Outcome {
    final Decision decision;
    final long receivedAt;
    /** Its attributes that wait for a moment; it is acknowledged when none is left. */
    final Set<String> awaited = new HashSet<>();

    private final List<String> reasons = new ArrayList<>();
    private boolean done;
    private boolean expired;
    private boolean unhandled;
    private boolean failed;

    Outcome(Decision decision, long receivedAt) {
        this.decision = decision;
        this.receivedAt = receivedAt;
    }

    void done() {
        done = true;
    }

    void remark(String reason) {
        reasons.add(reason);
    }

    void expired(String reason) {
        expired = true;
        remark(reason);
    }

    /** A part that the game cannot use. It rejects the Decision only if no other part was of use. */
    void unhandled(String reason) {
        unhandled = true;
        remark(reason);
    }

    void failed(String reason) {
        failed = true;
        remark(reason);
    }

    /** Whether the game's developer should hear of it. */
    boolean hasFault() {
        return failed || unhandled;
    }

    Ack ack() {
        return new Ack(decision.version(), status(), String.join("; ", reasons));
    }

    private Ack.Status status() {
        if (failed || (unhandled && !done)) {
            return Ack.Status.REJECTED;
        }
        return expired && !done ? Ack.Status.EXPIRED : Ack.Status.APPLIED;
    }
}
