package dev.flowband.benchmarks.contenders;

import dev.flowband.benchmarks.load.LoadPack;
import dev.flowband.engine.Decision;
import dev.flowband.engine.Engine;
import dev.flowband.engine.Outcome;
import dev.flowband.engine.PlayerState;
import dev.flowband.readings.Reading;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One way to turn the load's Readings into Decisions, with every player's state in memory. */
public enum Contender {
    FLOWBAND(() -> flowband(LoadPack.RULES)),
    FLOWBAND_200_RULES(() -> flowband(200)),
    HANDWRITTEN(() -> onTriggers(Handwritten::fire)),
    SESSION_PER_PLAYER(() -> onEveryReading(new SessionPerPlayer())),
    EASY_RULES(() -> onEveryReading(EasyRules.fromText())),
    EASY_RULES_ON_TRIGGERS(() -> onTriggers(EasyRules.fromText())),
    EASY_RULES_IN_JAVA(() -> onEveryReading(EasyRules.inJava())),
    EVRETE(() -> onEveryReading(new Evrete())),
    EVRETE_ON_TRIGGERS(() -> onTriggers(new Evrete()));

    /** A Contender at work. Closing it stops any threads of its own. */
    public interface Decider extends AutoCloseable {
        @Nullable
        Decision decide(Reading reading);

        /** As {@link #decide}, for a Reading that is not timed, so work that changes nothing may be left out. */
        default void catchUp(Reading reading) {
            decide(reading);
        }

        @Override
        default void close() {}
    }

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Supplier<Decider> factory;

    Contender(Supplier<Decider> factory) {
        this.factory = factory;
    }

    public Decider start() {
        return factory.get();
    }

    private static Decider flowband(int rules) {
        Engine engine = LoadPack.engine(rules);
        Map<String, PlayerState> players = new HashMap<>();
        return reading -> {
            PlayerState known = players.get(reading.player());
            Outcome outcome = engine.process(known == null ? engine.newState(reading.player()) : known, reading);
            players.put(reading.player(), outcome.state());
            return outcome.decision();
        };
    }

    private static Decider onEveryReading(Rules rules) {
        return new Baseline(rules, true);
    }

    private static Decider onTriggers(Rules rules) {
        return new Baseline(rules, false);
    }
}
