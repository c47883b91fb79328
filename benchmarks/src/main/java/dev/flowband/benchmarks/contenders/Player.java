package dev.flowband.benchmarks.contenders;

import dev.flowband.readings.Reading;
import java.util.Objects;

/** One player's Sensors and Thresholds, written out for this one pack. Rule engines read its public fields. */
public final class Player {
    private static final long REPEAT = 60_000;
    private static final long CLEAR = -1;

    public final Difficulty game = new Difficulty();
    public double score;
    public double deaths = Double.NaN;
    public double level = Double.NaN;
    public double scorePerLife = Double.NaN;
    public double gain = Double.NaN;
    public boolean isStalled;
    public boolean isOnARoll;

    // The Triggers of the latest Reading.
    public boolean struggling;
    public boolean cruising;
    public boolean stalled;
    public boolean onARoll;
    public boolean died;
    public boolean newLevel;

    final String id;
    long clock;

    private final double[] scores = new double[5];
    private int samples;
    private long seq = -1;
    private long at;
    private long struggledAt = CLEAR;
    private long cruisedAt = CLEAR;

    Player(String id) {
        this.id = id;
    }

    boolean hasTriggers() {
        return struggling || cruising || stalled || onARoll || died || newLevel;
    }

    /** False for a duplicate. The load has one session for each player, and every Reading has all three values. */
    boolean observe(Reading reading) {
        long nextSeq = Objects.requireNonNull(reading.seq());
        long nextAt = Objects.requireNonNull(reading.at());
        if (nextSeq <= seq) {
            struggling = cruising = stalled = onARoll = died = newLevel = false;
            return false;
        }
        clock += samples == 0 ? 0 : Math.max(0, nextAt - at);
        seq = nextSeq;
        at = nextAt;
        sense(value(reading, "score"), value(reading, "deaths"), value(reading, "level"));
        detect();
        return true;
    }

    private void sense(double nextScore, double nextDeaths, double nextLevel) {
        died = samples > 0 && nextDeaths != deaths;
        newLevel = samples > 0 && nextLevel != level;
        score = nextScore;
        deaths = nextDeaths;
        level = nextLevel;
        double perLife = Difficulty.round(score / (deaths + 1));
        if (samples == 0 || Difficulty.round(Math.abs(perLife - scorePerLife)) >= 10) {
            scorePerLife = perLife;
        }
        scores[samples++ % scores.length] = score;
        gain = samples < scores.length ? Double.NaN : score - scores[samples % scores.length];
    }

    private void detect() {
        boolean low = scorePerLife < (struggledAt == CLEAR ? 200 : 260);
        struggling = low && (struggledAt == CLEAR || clock - struggledAt >= REPEAT);
        struggledAt = struggling ? clock : low ? struggledAt : CLEAR;

        boolean high = scorePerLife > (cruisedAt == CLEAR ? 2000 : 1800);
        cruising = high && (cruisedAt == CLEAR || clock - cruisedAt >= REPEAT);
        cruisedAt = cruising ? clock : high ? cruisedAt : CLEAR;

        stalled = gain == 0 && !isStalled;
        isStalled = gain == 0;

        onARoll = gain >= 250 && !isOnARoll;
        isOnARoll = gain >= (isOnARoll ? 100 : 250);
    }

    boolean isStruggling() {
        return struggledAt != CLEAR;
    }

    boolean isCruising() {
        return cruisedAt != CLEAR;
    }

    private static double value(Reading reading, String sensor) {
        return (Double) Objects.requireNonNull(reading.values().get(sensor));
    }
}
