package dev.flowband.benchmarks.contenders;

import java.util.function.BiFunction;
import org.jeasy.rules.api.Facts;
import org.jeasy.rules.api.Rule;
import org.jeasy.rules.core.DefaultRulesEngine;
import org.jeasy.rules.core.RuleBuilder;
import org.jeasy.rules.mvel.MVELRule;

/** Easy Rules: one engine, one set of rules and one Facts, all reused. */
final class EasyRules implements Rules {
    private final DefaultRulesEngine engine = new DefaultRulesEngine();
    private final org.jeasy.rules.api.Rules rules = new org.jeasy.rules.api.Rules();
    private final Facts facts = new Facts();

    private EasyRules(BiFunction<PeerRule, Integer, Rule> translation) {
        PeerRule.ALL.forEach(rule -> rules.register(translation.apply(rule, rules.size())));
    }

    /** Like a pack's, these Rules can be changed without building the service again. */
    static EasyRules fromText() {
        return new EasyRules((rule, place) -> new MVELRule()
                .name("rule " + place)
                .priority(place)
                .when(rule.when())
                .then(rule.then()));
    }

    static EasyRules inJava() {
        return new EasyRules((rule, place) -> new RuleBuilder()
                .name("rule " + place)
                .priority(place)
                .when(facts -> rule.condition().test(facts.get("p")))
                .then(facts -> rule.action().accept(facts.get("p")))
                .build());
    }

    @Override
    public void fire(Player player) {
        facts.put("p", player);
        engine.fire(rules, facts);
    }
}
