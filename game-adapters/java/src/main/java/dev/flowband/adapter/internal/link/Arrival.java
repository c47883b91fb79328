package dev.flowband.adapter.internal.link;

import dev.flowband.adapter.Decision;
import dev.flowband.adapter.internal.wire.Pack;
import dev.flowband.adapter.internal.wire.Snapshot;

/** What has come from the service and waits for the game's thread. */
public sealed interface Arrival {
    /** The pack, on connecting and at each new revision. */
    record OfPack(Pack pack) implements Arrival {}

    /** The attributes, on connecting. */
    record OfAttributes(Snapshot snapshot) implements Arrival {}

    /** A Decision, perhaps not for the first time. */
    record OfDecision(Decision decision, long receivedAt) implements Arrival {}
}
