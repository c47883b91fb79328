package dev.flowband.benchmarks.contenders;

import org.evrete.KnowledgeService;
import org.evrete.api.FactHandle;
import org.evrete.api.Knowledge;
import org.evrete.api.StatefulSession;
import org.evrete.api.ValuesPredicate;
import org.evrete.api.builders.RuleSetBuilder;

/** Evrete: Rules in Java, and one session that is reused. */
final class Evrete implements Rules {
    private final KnowledgeService service = new KnowledgeService();
    private final StatefulSession session;

    Evrete() {
        RuleSetBuilder<Knowledge> rules = service.newKnowledge().builder();
        int salience = 0;
        for (PeerRule rule : PeerRule.ALL) {
            ValuesPredicate condition = values -> rule.condition().test(values.get(0));
            rules.newRule()
                    .salience(salience--)
                    .forEach("$p", Player.class)
                    .where(condition, "$p")
                    .execute(match -> rule.action().accept(match.get("$p")));
        }
        session = rules.build().newStatefulSession();
    }

    @Override
    public void fire(Player player) {
        FactHandle fact = session.insert(player);
        session.fire();
        session.delete(fact);
    }

    @Override
    public void close() {
        session.close();
        service.shutdown();
    }
}
