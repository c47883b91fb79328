package dev.flowband.service.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.compiler.pack.Pack;
import dev.flowband.engine.Engine;
import dev.flowband.engine.Outcome;
import dev.flowband.readings.Reading;
import dev.flowband.readings.ReadingJson;
import dev.flowband.runtime.internal.State;
import dev.flowband.service.formats.Command;
import dev.flowband.service.formats.InboxEntry;
import dev.flowband.service.formats.Input;
import dev.flowband.service.formats.Reply;
import dev.flowband.service.formats.Subject;
import dev.flowband.service.kafka.Topic;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@link Input} put to the engine, and all that is written because of it. */
final class InputHandler {

    private final Engine engine;
    private final Pack allNames;
    private final long generation;
    private final Subject subject;
    private final Input input;
    private final Output output;
    private final JournalSampler sampler;
    private final Counters counters;
    private final boolean sampled;

    private State state;
    private boolean exists;
    private boolean changed;

    InputHandler(
            LivePack pack,
            Engine engine,
            Subject subject,
            Input input,
            @Nullable State known,
            Output output,
            JournalSampler sampler,
            Counters counters) {
        this.engine = engine;
        this.allNames = pack.pack();
        this.generation = pack.generation();
        this.subject = subject;
        this.input = input;
        this.output = output;
        this.sampler = sampler;
        this.counters = counters;
        this.sampled = sampler.samples(subject);
        this.exists = known != null;
        this.state = known != null
                ? known
                : pack.arms()
                        .newState(
                                subject.id(),
                                HexFormat.of()
                                        .toHexDigits(ThreadLocalRandom.current().nextLong()));
    }

    /** Returns the state, if it changed. */
    @Nullable
    State handle() {
        String refusal = "";
        String snapshot = "";
        if (input.command() instanceof Command.Ingest ingest) {
            process(ingest.readings(), outcome -> {});
        } else if (input.command() instanceof Command.Decide decide) {
            DecideAnswer answer = new DecideAnswer();
            process(decide.readings(), answer::add);
            snapshot = answer.toJson(engine.attributes(state));
        } else {
            refusal = intervene(input.command());
            snapshot = exists ? SnapshotJson.write(engine.inspect(state)) : "";
        }
        output.reply(new Reply(input.ticket(), exists ? state.epoch() : "", state.version(), refusal, snapshot));
        return changed ? state : null;
    }

    private void process(List<Reading> readings, Consumer<Outcome> sink) {
        for (int from = 0; from < readings.size(); from += Served.MOST_STEPS) {
            List<Reading> run = readings.subList(from, Math.min(readings.size(), from + Served.MOST_STEPS));
            byte[] before = sampled && Served.pays(state.cellBytes(), run.size()) ? engine.encode(state) : null;
            Served served = before != null && Served.pays(before.length, run.size())
                    ? new Served(generation, allNames.revision(), before, new ArrayList<>(run.size()))
                    : null;
            run.forEach(reading -> sink.accept(process(reading, served)));
            if (served != null && !served.steps().isEmpty()) {
                sampler.write(output, subject, journal -> journal.served(engine, subject, served));
            }
        }
    }

    /** The journal hears of it as a step of {@code served}, if there is that, and otherwise at once. */
    private Outcome process(Reading reading, @Nullable Served served) {
        if (!engine.subjectOf(reading).equals(subject.id())) {
            String reason = "the pack's scope changed while the reading waited";
            reject(reading, "scope_changed", new Outcome.Refusal(reason, null));
            return Outcome.rejected(state, reason, null);
        }
        Outcome outcome;
        try {
            outcome = engine.process(state, reading);
        } catch (RuntimeException | Error e) {
            if (e instanceof OutOfMemoryError) {
                // No fault of this Reading, which is decided after the restart.
                throw e;
            }
            // Thrown on, it would be tried again for ever, ahead of every other game's Readings in this partition.
            String reason = "the engine failed on this reading (" + e + ")";
            reject(reading, "engine_failed", new Outcome.Refusal(reason, null));
            return Outcome.rejected(state, reason, null);
        }
        counters.reading(allNames, reading, outcome);
        Outcome.Refusal refusal = outcome.refusal();
        if (refusal != null) {
            reject(reading, refusal.rule() == null ? "unfit" : "rule_failed", refusal);
        }
        keep(outcome);
        if (served == null && sampled) {
            sampler.write(output, subject, journal -> journal.reading(engine, subject, reading, outcome));
        } else if (served != null && outcome.status() != Outcome.Status.DUPLICATE) {
            String reason = refusal == null ? null : refusal.reason();
            served.steps().add(new Served.Step(reading, engine.clock(state), outcome.decision(), reason));
        }
        return outcome;
    }

    /** Returns why the command was refused, or nothing. */
    private String intervene(Command command) {
        Outcome outcome;
        if (command instanceof Command.Pin pin) {
            outcome = engine.pin(state, subject.id(), pin.attribute(), pin.value(), input.at());
        } else if (command instanceof Command.Unpin unpin && exists) {
            outcome = engine.unpin(state, subject.id(), unpin.attribute(), input.at());
        } else if (command instanceof Command.Reset && exists) {
            outcome = engine.reset(state, subject.id(), input.at());
        } else {
            return "";
        }
        if (outcome.refusal() != null) {
            return outcome.refusal().reason();
        }
        counters.outcome(subject.game(), outcome);
        keep(outcome);
        if (sampled) {
            sampler.write(output, subject, journal -> journal.intervention(engine, subject, outcome, input.at()));
        }
        return "";
    }

    private void keep(Outcome outcome) {
        if (outcome.status() != Outcome.Status.PROCESSED) {
            return;
        }
        state = outcome.state();
        if (outcome.decision() != null) {
            output.decision(subject, outcome.decision(), input.at(), generation);
        } else if (!exists) {
            output.write(
                    Topic.INBOXES,
                    subject.key(),
                    InboxEntry.start(state.epoch(), input.at(), output.now()).encode());
        }
        exists = true;
        changed = true;
    }

    private void reject(Reading reading, String cause, Outcome.Refusal refusal) {
        counters.rejected(cause);
        String resendable =
                ReadingJson.tree(reading).put("game", subject.game()).toString();
        output.reject(subject.key(), resendable.getBytes(UTF_8), refusal.reason(), refusal.rule());
    }
}
