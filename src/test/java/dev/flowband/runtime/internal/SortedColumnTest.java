package dev.flowband.runtime.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SortedColumnTest {
    static Stream<double[]> columns() {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.of(
                new double[0],
                new double[] {Double.NaN, 3},
                new double[] {2, 2, 2},
                new double[] {0.0, -0.0},
                new double[] {Double.MIN_VALUE, 0, 2 * Double.MIN_VALUE},
                new double[] {-Double.MAX_VALUE, 1, Double.MAX_VALUE},
                random.doubles(500).toArray(),
                random.ints(500, -20, 20).mapToDouble(tenths -> tenths / 10.0).toArray(),
                random.doubles(500, -30, 30).map(Math::exp).toArray());
    }

    @ParameterizedTest
    @MethodSource("columns")
    void aSearchPassesEveryLesserValueAndNoOther(double[] column) {
        SortedColumn sorted = new SortedColumn(column);

        DoubleStream.concat(
                        Arrays.stream(column),
                        DoubleStream.of(Double.NEGATIVE_INFINITY, -1, 0, 0.5, Double.POSITIVE_INFINITY, Double.NaN))
                .flatMap(value -> DoubleStream.of(Math.nextDown(value), value, Math.nextUp(value)))
                .forEach(sought -> assertThat(sorted.firstFrom(sought))
                        .as("the place of %s", sought)
                        .isEqualTo(Arrays.stream(column)
                                .filter(value -> value < sought)
                                .count()));
    }
}
