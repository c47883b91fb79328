package dev.flowband.benchmarks.micro;

import dev.flowband.compiler.pack.PackFiles;
import dev.flowband.engine.Arms;
import dev.flowband.engine.Engine;
import dev.flowband.runtime.Bundle;
import dev.flowband.runtime.Decision;
import dev.flowband.runtime.Player;
import dev.flowband.runtime.Reading;
import dev.flowband.runtime.internal.BundleFormat;
import dev.flowband.runtime.internal.Picker;
import dev.flowband.runtime.internal.Program;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A quiz's Reading, and its pick of the next puzzle alone, beside a search of the same difficulties in a sorted list. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class PickBenchmark {
    private static final String GAME = """
            format: 1
            sensors:
              solved: {type: boolean, reset_on: reading}
              skill: {rating: solved, against: "puzzles.difficulty[puzzle]", start: 0.5, spread: 0.2}
            thresholds: {answered: {sensor: solved, repeat: each}}
            attributes: {puzzle: {type: integer, default: 0, min: 0, max: 1000000}}
            """;
    private static final String RULE = """
            rule "Deal" when Trigger() then game.pick("puzzle", "puzzles.difficulty", "skill", 0.75); end
            """;

    @Param("20000")
    public int rows;

    private final SplittableRandom random = new SplittableRandom(2026);
    private final Reading reading = new Reading();
    private List<Double> sorted;
    private Player player;
    private Picker picker;
    private dev.flowband.runtime.internal.State state;
    private int answers;

    @Setup
    public void makeTable() {
        List<Double> difficulties =
                random.ints(rows, 1000, 999_000).mapToObj(each -> each / 1e6).toList();
        sorted = difficulties.stream().sorted().toList();
        String table = IntStream.range(0, rows)
                .mapToObj(row -> row + "," + difficulties.get(row))
                .collect(Collectors.joining("\n", "puzzle,difficulty\n", "\n"));
        PackFiles files = new PackFiles(
                "quiz", Map.of(PackFiles.GAME_FILE, GAME, "rules.drl", RULE, "tables/puzzles.csv", table));
        try (Engine engine = Objects.requireNonNull(Engine.compile(files).engine())) {
            String bundle = Arms.of(engine).bundle();
            player = Bundle.load(bundle).newPlayer("p1");
            // Enough to fill the list of recent picks, which are left out.
            IntStream.range(0, 100).forEach(answer -> reading());
            Program program = BundleFormat.read(bundle);
            picker = program.picker(0);
            state = program.codec().decode(player.save());
        }
    }

    /** The player solves three in four, as the Rule intends. */
    @Benchmark
    public @Nullable Decision reading() {
        return player.read(reading.set("solved", ++answers % 4 != 0));
    }

    /** The win rate is random, so that the search takes another path each time, as the baseline's does. */
    @Benchmark
    public Object pick() {
        return picker.pick(state, random.nextDouble(0.05, 0.95), true);
    }

    @Benchmark
    public int search() {
        return Collections.binarySearch(sorted, random.nextDouble());
    }
}
