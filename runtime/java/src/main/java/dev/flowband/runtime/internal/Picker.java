package dev.flowband.runtime.internal;

import dev.flowband.runtime.internal.encoding.JsonObject;
import java.util.Objects;

/** {@code game.pick} for one attribute, column and rating: a search of the rows in the order of their hardness. */
public final class Picker {
    /** For a player with no rating, and a pack with neither a {@code start} nor a present difficulty. */
    private static final double MIDDLE = 0.5;

    final Attribute attribute;
    final RatingSensor rating;

    private final SortedColumn sorted;

    // By place in the sorted column.
    private final Object[] keys;
    private final long[] ids;

    /** How many of the last picks are left out. A small table would otherwise leave no choice. */
    private final int recent;

    Picker(Program program, JsonObject spec) {
        this.attribute = program.attributes[spec.integer("attribute")];
        this.rating = (RatingSensor) program.sensors[spec.integer("rating")];
        Table table = program.tables[spec.integer("table")];
        double[] hardness = table.numbers(spec.integer("column"));
        for (int row = 0; row < hardness.length; row++) {
            hardness[row] = rating.hardness(hardness[row]);
        }
        this.sorted = new SortedColumn(hardness);
        this.keys = new Object[sorted.rows.length];
        this.ids = new long[keys.length];
        for (int place = 0; place < keys.length; place++) {
            int row = sorted.rows[place];
            keys[place] = attribute.type == ValueType.TEXT ? table.keys[row] : (Object) table.numberKeys[row];
            ids[place] = Picks.id(keys[place]);
        }
        this.recent = Math.min(Picks.MOST, keys.length / 2);
    }

    /** The key of the row whose chance is nearest the win rate. A tie goes to the earlier row. */
    public Object pick(State state, double winRate, boolean adapted) {
        double mean = adapted ? rating.mean(state) : Double.NaN;
        if (Double.isNaN(mean)) {
            // The present row must not count for one who is not adapted, or each pick would build on the last.
            double present = adapted ? rating.presentHardness(new Frame(state)) : Double.NaN;
            mean = rating.newcomerMean(Double.isNaN(present) ? MIDDLE : present);
        }
        int split = sorted.firstFrom(RatingSensor.hardnessFor(mean, winRate));
        int harder = firstFresh(state, split);
        int easier = split - 1;
        while (easier >= 0 && isRecent(state, easier)) {
            easier--;
        }
        if (easier < 0) {
            return keys[harder];
        }
        if (easier > 0 && sorted.values[easier - 1] == sorted.values[easier]) {
            easier = firstFresh(state, sorted.firstFrom(sorted.values[easier]));
        }
        if (harder == keys.length) {
            return keys[easier];
        }
        double over = Math.abs(RatingSensor.chance(mean, sorted.values[easier]) - winRate);
        double under = Math.abs(RatingSensor.chance(mean, sorted.values[harder]) - winRate);
        return keys[over < under || (over == under && sorted.rows[easier] < sorted.rows[harder]) ? easier : harder];
    }

    private int firstFresh(State state, int from) {
        int place = from;
        while (place < keys.length && isRecent(state, place)) {
            place++;
        }
        return place;
    }

    private boolean isRecent(State state, int place) {
        return Objects.requireNonNull(attribute.picks).isAmongLast(state, recent, ids[place]);
    }
}
