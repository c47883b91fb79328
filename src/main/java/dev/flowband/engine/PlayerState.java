package dev.flowband.engine;

import dev.flowband.detection.ThresholdState;
import dev.flowband.guardrails.Grants;
import dev.flowband.sensing.PlayerClock;
import dev.flowband.sensing.SensorState;

/** All that is remembered of one player, or one group. Immutable, and only for the Engine that made or decoded it. */
public final class PlayerState {
    final PlayerClock clock;
    final SensorState sensors;
    final ThresholdState thresholds;
    final Grants grants;
    /** False from decoding until the next Reading, as another revision may have stored it. */
    final boolean conforms;

    private final String epoch;
    private final long version;

    PlayerState(
            String epoch,
            long version,
            PlayerClock clock,
            SensorState sensors,
            ThresholdState thresholds,
            Grants grants,
            boolean conforms) {
        this.epoch = epoch;
        this.version = version;
        this.clock = clock;
        this.sensors = sensors;
        this.thresholds = thresholds;
        this.grants = grants;
        this.conforms = conforms;
    }

    public String epoch() {
        return epoch;
    }

    /** How many Decisions there have been in this epoch. */
    public long version() {
        return version;
    }

    PlayerState with(Grants newGrants) {
        return new PlayerState(epoch, version, clock, sensors, thresholds, newGrants, conforms);
    }

    PlayerState withNextVersion() {
        return new PlayerState(epoch, version + 1, clock, sensors, thresholds, grants, conforms);
    }
}
