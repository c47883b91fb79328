package dev.flowband.benchmarks.micro;

import dev.flowband.benchmarks.contenders.Contender;
import dev.flowband.benchmarks.load.Load;
import dev.flowband.readings.Reading;
import java.util.Arrays;
import java.util.logging.Logger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** Readings a second through one Contender, from players picked at random. Making the Readings is not timed. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class EngineBenchmark {
    private static final int BATCH = 1000;
    /** Fills each player's window. */
    private static final int READINGS_BEFORE = 5;

    @Param("FLOWBAND")
    public Contender contender;

    @Param("100000")
    public int players;

    private final Reading[] batch = new Reading[BATCH];
    private Load load;
    private Contender.Decider decider;

    @Setup(Level.Trial)
    public void meetEveryPlayer() {
        // Until Quarkus starts, its log manager keeps every level, and the rule engines would be timed tracing.
        Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        load = new Load(players);
        decider = contender.start();
        for (int player = 0; player < players; player++) {
            for (int i = 1; i < READINGS_BEFORE; i++) {
                decider.catchUp(load.next(player));
            }
            decider.decide(load.next(player));
        }
    }

    @Setup(Level.Invocation)
    public void makeReadings() {
        Arrays.setAll(batch, i -> load.next());
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void decide(Blackhole sink) {
        for (Reading reading : batch) {
            sink.consume(decider.decide(reading));
        }
    }

    @TearDown(Level.Trial)
    public void stop() {
        decider.close();
    }
}
