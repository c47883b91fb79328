package dev.flowband.detection;

import org.jspecify.annotations.Nullable;

/** One player's Thresholds, in the file's order. Immutable. */
public final class ThresholdState {
    /** None for a Threshold that is clear. */
    final @Nullable Phase[] phases;

    ThresholdState(@Nullable Phase[] phases) {
        this.phases = phases;
    }

    public boolean isCrossed(int index) {
        Phase phase = phases[index];
        return phase != null && phase.crossed();
    }
}
