package dev.flowband.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.flowband.adapter.Ack;
import dev.flowband.adapter.Address;
import dev.flowband.adapter.Decision;
import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.adapter.Transport;
import dev.flowband.adapter.Value;
import dev.flowband.adapter.play.BotGame;
import dev.flowband.adapter.play.Game;
import dev.flowband.adapter.play.Launch;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import picocli.CommandLine;

/** A bot that plays against a real service, faster than a person would, and tells what happens to it. */
final class DemoBot {
    static final int SPEED = 8;

    private static final long SEED = 1;

    private final Game game;
    private final String skill;
    private final Launch launch;
    private final CommandLine terminal;

    private final Map<String, Value> before = new HashMap<>();
    private volatile boolean stopped;
    private int decisions;
    private int rounds;
    private int wins;

    DemoBot(Game game, String skill, Launch launch, CommandLine terminal) {
        this.game = game;
        this.skill = skill;
        this.launch = launch;
        this.terminal = terminal;
    }

    void play(Duration length) {
        fetchAttributes();
        var gameTime = new AtomicLong(System.currentTimeMillis());
        FlowbandBuilder adapter = launch.adapter(game.id())
                .clock(gameTime::get)
                .followNewPaths()
                .onDecision(this::tell)
                .onProblem(this::warn);
        // One bot is enough to show the Studio the game's objects.
        if (skill.equals(game.skills().get(0))) {
            adapter.discover();
        }
        try (BotGame bot = game.start(skill, SEED, adapter)) {
            long start = System.nanoTime();
            for (long played = 0; played < length.toNanos() && !stopped; ) {
                gameTime.addAndGet(bot.frameMillis());
                played += Duration.ofMillis(bot.frameMillis()).toNanos() / SPEED;
                bot.step();
                if (bot.roundOver()) {
                    endRound(bot.won());
                    bot.nextRound();
                }
                LockSupport.parkNanos(played - (System.nanoTime() - start));
            }
        }
    }

    /** Safe on any thread. */
    void stop() {
        stopped = true;
    }

    String summary() {
        return launch.player() + " won " + wins + " of " + Words.count(rounds, "round") + ", and had "
                + Words.count(decisions, "Decision") + ".";
    }

    /** A Decision holds new values only, so the first needs these to be shown as a change. */
    private void fetchAttributes() {
        var json = new ObjectMapper();
        try {
            String answer =
                    Transport.http(launch.url(), launch::key).attributes(new Address(game.id(), launch.player(), null));
            for (Map.Entry<String, JsonNode> attribute :
                    json.readTree(answer).path("attributes").properties()) {
                before.put(attribute.getKey(), new Value(json.treeToValue(attribute.getValue(), Object.class)));
            }
        } catch (IOException e) {
            warn(String.valueOf(e.getMessage()));
        }
    }

    /** On Ctrl-C the service goes too, which is nothing to warn of. */
    private void warn(String problem) {
        if (!stopped) {
            terminal.getErr().println("warning: " + problem);
        }
    }

    private void endRound(boolean won) {
        rounds++;
        wins += won ? 1 : 0;
        terminal.getOut().println(launch.player() + "  " + (won ? "won" : "lost") + " round " + rounds);
    }

    private void tell(Decision decision, Ack ack) {
        decisions++;
        String changes = Stream.concat(
                        decision.set().entrySet().stream().map(entry -> change(entry.getKey(), entry.getValue())),
                        decision.actions().stream().map(action -> action.name() + "!"))
                .collect(joining(", "));
        String reasons = decision.because().stream()
                .map(reason -> reason.trigger() + ": " + reason.rule())
                .collect(joining("; "));
        String answer = ack.status() + (ack.reason().isEmpty() ? "" : ", " + ack.reason());
        String head = launch.player() + "  ";
        terminal.getOut()
                .println(head + Words.printable("Decision " + decision.version() + ": " + changes) + "\n"
                        + " ".repeat(head.length()) + Words.printable("because " + reasons + " [" + answer + "]"));
        before.putAll(decision.attributes());
    }

    private String change(String attribute, Value now) {
        Value old = before.get(attribute);
        return attribute + (old == null ? "" : " " + brief(old)) + " -> " + brief(now);
    }

    private static Value brief(Value value) {
        return value.raw() instanceof Double number ? new Value(Math.rint(number * 100) / 100) : value;
    }
}
