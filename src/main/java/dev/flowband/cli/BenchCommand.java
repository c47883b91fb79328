package dev.flowband.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** In a checkout, ./flowband runs the benchmarks itself. They are not packaged, as they hold other rule engines. */
@Command(name = "bench", description = "Measure Flowband beside its baselines (in a checkout).")
final class BenchCommand implements Callable<Integer> {
    @Unmatched
    List<String> options = new ArrayList<>();

    @Override
    public Integer call() {
        throw new CommandFailure(
                ("the benchmarks are not packaged; in a checkout, run ./flowband bench " + String.join(" ", options))
                        .strip());
    }
}
