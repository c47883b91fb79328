package dev.flowband.benchmarks.contenders;

import dev.flowband.benchmarks.contenders.SessionFacts.Attribute;
import dev.flowband.benchmarks.contenders.SessionFacts.Game;
import dev.flowband.benchmarks.contenders.SessionFacts.Named;
import dev.flowband.benchmarks.contenders.SessionFacts.Sensor;
import dev.flowband.benchmarks.contenders.SessionFacts.Threshold;
import dev.flowband.benchmarks.contenders.SessionFacts.Trigger;
import dev.flowband.benchmarks.load.LoadPack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.internal.utils.KieHelper;

/** Drools as it is usually used: the pack's own DRL, and a session that holds each player's facts. Only changes are sent in. */
final class SessionPerPlayer implements Rules {
    private record Fact(Supplier<Named> kind, String name, ToDoubleFunction<Player> value) {
        Named create() {
            Named fact = kind.get();
            fact.name = name;
            return fact;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and lists would slow the baseline.
    private record Session(KieSession drools, Named[] facts, FactHandle[] handles) {}

    private static final List<Fact> FACTS = List.of(
            new Fact(Sensor::new, "score", p -> p.score),
            new Fact(Sensor::new, "deaths", p -> p.deaths),
            new Fact(Sensor::new, "level", p -> p.level),
            new Fact(Sensor::new, "score_per_life", p -> p.scorePerLife),
            new Fact(Sensor::new, "gain", p -> p.gain),
            new Fact(Threshold::new, "struggling", p -> p.isStruggling() ? 1 : 0),
            new Fact(Threshold::new, "cruising", p -> p.isCruising() ? 1 : 0),
            new Fact(Threshold::new, "stalled", p -> p.isStalled ? 1 : 0),
            new Fact(Threshold::new, "on_a_roll", p -> p.isOnARoll ? 1 : 0),
            new Fact(Threshold::new, "died", p -> p.died ? 1 : 0),
            new Fact(Threshold::new, "new_level", p -> p.newLevel ? 1 : 0),
            new Fact(Attribute::new, "ghost_speed", p -> p.game.speed),
            new Fact(Attribute::new, "ghost_vision", p -> p.game.vision),
            new Fact(Attribute::new, "predator_time", p -> p.game.hunt));
    private static final List<Fact> TRIGGERS = List.of(
            new Fact(Trigger::new, "struggling", p -> p.struggling ? 1 : 0),
            new Fact(Trigger::new, "cruising", p -> p.cruising ? 1 : 0),
            new Fact(Trigger::new, "stalled", p -> p.stalled ? 1 : 0),
            new Fact(Trigger::new, "on_a_roll", p -> p.onARoll ? 1 : 0),
            new Fact(Trigger::new, "died", p -> p.died ? 1 : 0),
            new Fact(Trigger::new, "new_level", p -> p.newLevel ? 1 : 0));

    private final Map<String, Session> sessions = new HashMap<>();
    private final Game game = new Game();
    private final KieBase base;

    SessionPerPlayer() {
        String header = Stream.of(Trigger.class, Threshold.class, Sensor.class, Attribute.class, Game.class)
                .map(type -> "import " + type.getCanonicalName() + "\n")
                .collect(Collectors.joining("", "package sessions\n", "global Game game\n"));
        base = new KieHelper()
                .addContent(
                        header
                                + String.join(
                                        "",
                                        LoadPack.files(LoadPack.RULES).rules().values()),
                        ResourceType.DRL)
                .build();
    }

    @Override
    public void fire(Player player) {
        Session session = sessions.computeIfAbsent(player.id, id -> open());
        for (int i = 0; i < session.facts.length; i++) {
            double value = FACTS.get(i).value.applyAsDouble(player);
            if (Double.compare(value, session.facts[i].value) != 0) {
                session.facts[i].value = value;
                session.drools.update(session.handles[i], session.facts[i]);
            }
        }
        game.target = player.game;
        session.drools.fireAllRules();
        for (Fact trigger : TRIGGERS) {
            if (trigger.value.applyAsDouble(player) == 1) {
                FactHandle handle = session.drools.insert(trigger.create());
                session.drools.fireAllRules();
                session.drools.delete(handle);
            }
        }
    }

    private Session open() {
        KieSession drools = base.newKieSession();
        drools.setGlobal("game", game);
        Named[] facts = FACTS.stream().map(Fact::create).toArray(Named[]::new);
        return new Session(
                drools, facts, Arrays.stream(facts).map(drools::insert).toArray(FactHandle[]::new));
    }
}
