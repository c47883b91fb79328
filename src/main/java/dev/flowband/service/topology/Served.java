package dev.flowband.service.topology;

import dev.flowband.readings.Reading;
import dev.flowband.runtime.Decision;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Readings of one player as the engine took them. Explaining a Reading costs several times as much as deciding
 * on it, so that is left to the recorder, which takes them through the same revision again.
 *
 * @param before the player's state, as the engine encodes it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Served(long generation, String revision, byte[] before, List<Step> steps) {
    /** So many Decisions fit in a Kafka record. */
    static final int MOST_STEPS = 50;

    /** About what a Reading takes in the journal when it is explained at once. */
    private static final int EXPLAINED_BYTES = 1_000;

    /** One Reading, the player's clock after it, and what came of it. */
    public record Step(
            Reading reading,
            long clock,
            @Nullable Decision decision,
            @Nullable String refusal) {}

    /** Whether a state of this size is less to write than the explanations of so many Readings. */
    static boolean pays(int stateBytes, int readings) {
        return stateBytes <= readings * EXPLAINED_BYTES;
    }
}
