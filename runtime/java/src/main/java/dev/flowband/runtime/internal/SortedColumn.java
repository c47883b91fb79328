package dev.flowband.runtime.internal;

import dev.flowband.runtime.internal.encoding.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A table's rows in the order of a number that each has. Rows without one are left out, and ties keep their order. */
final class SortedColumn {
    final double[] values;
    final int[] rows;

    /** The range is cut into a bucket for each value, so that a search looks at few. These are their first places. */
    private final int[] starts;

    private final double bucketsPerUnit;

    SortedColumn(double[] byRow) {
        List<Integer> order = new ArrayList<>();
        for (int row = 0; row < byRow.length; row++) {
            if (!Double.isNaN(byRow[row])) {
                order.add(row);
            }
        }
        Collections.sort(order, (one, other) -> Double.compare(byRow[one] + 0.0, byRow[other] + 0.0));
        rows = JsonObject.integers(order);
        values = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            values[i] = byRow[rows[i]];
        }
        bucketsPerUnit = values.length == 0 ? 0 : values.length / Math.abs(values[values.length - 1] - values[0]);
        starts = new int[values.length + 2];
        for (double value : values) {
            starts[bucketOf(value) + 1]++;
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
    }

    /** The first place whose value is not below this one, which may be the end. */
    int firstFrom(double value) {
        int bucket = bucketOf(value);
        int low = starts[bucket];
        int high = starts[bucket + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (values[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A greater value never has an earlier bucket, however it rounds. */
    private int bucketOf(double value) {
        int bucket = values.length == 0 ? 0 : (int) ((value - values[0]) * bucketsPerUnit);
        return Math.max(0, Math.min(values.length, bucket));
    }
}
