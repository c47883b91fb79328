package dev.flowband.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.flowband.benchmarks.contenders.Contender;
import dev.flowband.benchmarks.load.Load;
import dev.flowband.benchmarks.load.LoadPack;
import dev.flowband.benchmarks.micro.PickBenchmark;
import dev.flowband.benchmarks.micro.ReadingBenchmark;
import dev.flowband.engine.Engine;
import dev.flowband.readings.Reading;
import dev.flowband.runtime.internal.State;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The Java runtime as a game uses it: what a Reading and a pick cost a frame. */
final class RuntimeFigures {
    private static final int PLAYERS = 1000;
    private static final int READINGS = 100_000;

    private RuntimeFigures() {}

    static void measure(Figures figures) throws RunnerException {
        figures.heading("The Java runtime, in a game");
        Result<?> reading = run(benchmark(ReadingBenchmark.class.getName()));
        figures.add("runtime_median_us", reading.getStatistics().getPercentile(50), "for a Reading");
        figures.add("runtime_p99_us", reading.getStatistics().getPercentile(99), "for a Reading");
        figures.add("runtime_quiet_reading_bytes", bytesOfAQuietReading(), "allocated when no Trigger is raised");
        String picking = PickBenchmark.class.getName();
        for (String rows : new String[] {"200", "20000"}) {
            figures.add(
                    "pick_" + rows + "_rows_us",
                    run(benchmark(picking + ".reading").param("rows", rows)).getScore(),
                    "for a Reading that rates the player and picks");
        }
        figures.add(
                "pick_alone_20000_rows_us", run(benchmark(picking + ".pick")).getScore(), "for the pick alone");
        figures.add(
                "search_20000_rows_us", run(benchmark(picking + ".search")).getScore(), "for Collections.binarySearch");
    }

    /** This JVM has no optimising compiler, so no object is spared by escape analysis. */
    private static double bytesOfAQuietReading() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Load load = new Load(PLAYERS);
        Map<String, State> states = new HashMap<>();
        long bytes = 0;
        int quiet = 0;
        try (Engine engine = LoadPack.engine(LoadPack.RULES);
                Contender.Decider runtime = Contender.COMPILED_RULES.start()) {
            // The first half fills the players' windows.
            for (int i = -READINGS; i < READINGS; i++) {
                Reading reading = load.next();
                long before = threads.getCurrentThreadAllocatedBytes();
                runtime.decide(reading);
                long allocated = threads.getCurrentThreadAllocatedBytes() - before;
                State state = states.computeIfAbsent(reading.player(), engine::newState);
                if (engine.process(state, reading).explanation().isEmpty() && i >= 0) {
                    bytes += allocated;
                    quiet++;
                }
            }
        }
        return (double) bytes / quiet;
    }

    private static ChainedOptionsBuilder benchmark(String name) {
        return new OptionsBuilder().include(name);
    }

    private static Result<?> run(ChainedOptionsBuilder options) throws RunnerException {
        options.forks(1)
                .warmupIterations(3)
                .measurementIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementTime(TimeValue.seconds(1))
                .jvmArgs("-Djava.util.logging.manager=org.jboss.logmanager.LogManager")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return new Runner(options.build()).runSingle().getPrimaryResult();
    }
}
