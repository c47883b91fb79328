package dev.flowband.e2e.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Ack;
import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.e2e.fixture.Patience;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One launch of the least game that fits the maze pack. */
final class Maze implements AutoCloseable {
    final double[] speeds = {0, 0};
    final List<String> hints = new ArrayList<>();
    final List<Ack> acks = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    final Flowband flowband;
    String map = "none";
    int deaths;

    Maze(FlowbandBuilder adapter) {
        flowband = adapter.root(this)
                .onAction("show_hint", hint -> hints.add(hint.arg("text").text()))
                .onDecision((decision, ack) -> acks.add(ack))
                .onProblem(problems::add)
                .connect();
    }

    /** The first sample is no change to the pack, so it goes before the death. */
    void die() {
        playUntil(() -> speeds[0] > 0);
        flowband.send("deaths", deaths);
        deaths++;
    }

    boolean hasHeard(String words) {
        return problems.stream().anyMatch(problem -> problem.contains(words));
    }

    void playUntilSpeedIs(double speed) {
        playUntil(() -> speeds[0] == speed && speeds[1] == speed);
    }

    void playUntil(BooleanSupplier condition) {
        Patience.await().untilAsserted(() -> {
            flowband.tick();
            assertThat(condition.getAsBoolean())
                    .as("with problems %s", problems)
                    .isTrue();
        });
    }

    @Override
    public void close() {
        flowband.close();
    }
}
