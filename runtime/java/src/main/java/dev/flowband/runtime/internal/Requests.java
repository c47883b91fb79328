package dev.flowband.runtime.internal;

import dev.flowband.runtime.Decision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the Rules ask for on one Reading. Each request builds on those before it, and guardrails bind only the net
 * result. A request that makes no sense throws, which refuses the Reading in its Rule's name.
 */
public final class Requests {
    static final int LONGEST_VALUE = 256;

    /** Keeps a Decision far below the size of a Kafka record. */
    private static final int MOST_ACTS = 16;

    private final Program program;
    private final Step step;

    /** If not, only picks count. */
    private final boolean adapted;

    // By attribute: its net request, and the last kind of request.
    private final @Nullable Object[] wanted;
    private final @Nullable Verb[] verbs;
    private final List<Act> acts = new ArrayList<>(0);

    // One of each for every request: who asked, and for what.
    private final List<Decision.Reason> askers = new ArrayList<>(2);
    private final List<String> targets = new ArrayList<>(2);

    private final List<String> granted = new ArrayList<>(2);
    private final List<Decision.Action> due = new ArrayList<>(0);
    private Decision.@Nullable Reason firing;

    Requests(Program program, Step step, boolean adapted) {
        this.program = program;
        this.step = step;
        this.adapted = adapted;
        this.wanted = new Object[program.attributes.length];
        this.verbs = new Verb[wanted.length];
    }

    /** The requests that follow are this Rule's. */
    public void fire(int rule, Facts facts) {
        Threshold trigger = facts.trigger();
        firing = new Decision.Reason(program.rules[rule].name, trigger.name, trigger.value(step.state));
        step.observer.fired(rule);
    }

    public void set(Attribute attribute, Object value) {
        ask(Verb.SET, attribute, value);
        note(Verb.SET, attribute.name, value, null, 0);
    }

    /** One of the four ways to increase or decrease. */
    public void change(Verb verb, Attribute attribute, double amount) {
        double signed = verb == Verb.INCREASE || verb == Verb.INCREASE_PERCENT ? amount : -amount;
        boolean percent = verb == Verb.INCREASE_PERCENT || verb == Verb.DECREASE_PERCENT;
        ask(verb, attribute, percent ? present(attribute) * (1 + signed / 100) : present(attribute) + signed);
        note(verb, attribute.name, amount, null, 0);
    }

    public void reset(Attribute attribute) {
        ask(Verb.RESET, attribute, attribute.defaultValue);
        note(Verb.RESET, attribute.name, null, null, 0);
    }

    /** Asks for the value at which the player should win this often, and gives what the guardrails will leave of it. */
    public double aim(Attribute attribute, int ratingSlot, double winRate) {
        RatingSensor rating = (RatingSensor) program.sensors[ratingSlot];
        double hardness = RatingSensor.hardnessFor(rating.mean(step.state), share(winRate));
        double value = Double.isNaN(hardness) ? present(attribute) : rating.onScale(hardness);
        ask(Verb.AIM, attribute, value);
        note(Verb.AIM, attribute.name, value, rating.name, winRate);
        return Values.number(new Limiter(attribute, step.state, present(attribute), step.now).value());
    }

    /** Asks for the key of the row that the player should win nearest to this often. */
    public void pick(int pickerIndex, double winRate) {
        Picker picker = program.pickers[pickerIndex];
        Object key = picker.pick(step.state, share(winRate), adapted);
        ask(Verb.PICK, picker.attribute, key);
        note(Verb.PICK, picker.attribute.name, key, picker.rating.name, winRate);
    }

    public Act act(int actionIndex) {
        Act act = new Act(program.actions[actionIndex]);
        if (adapted) {
            acts.add(act);
        }
        if (acts.size() > MOST_ACTS) {
            throw new IllegalArgumentException("more than " + MOST_ACTS + " actions were asked for on one reading");
        }
        note(Verb.ACT, act.action.name, null, null, 0);
        return act;
    }

    /** Applies what the guardrails allow. */
    void judge() {
        for (Attribute attribute : program.attributes) {
            Object request = wanted[attribute.index];
            if (request != null) {
                judge(attribute, new Limiter(attribute, step.state, request, step.now));
            }
        }
        List<Decision.Action> seen = new ArrayList<>(acts.size());
        for (Act act : acts) {
            Decision.Action action =
                    new Decision.Action(act.action.name, Collections.unmodifiableMap(act.args), act.action.expires);
            if (!seen.contains(action)) {
                seen.add(action);
                long cooling = act.action.attempt(step.state, step.now);
                step.observer.acted(action.name(), cooling);
                if (cooling == 0) {
                    due.add(action);
                    granted.add(action.name());
                }
            }
        }
    }

    List<Decision.Action> actions() {
        return Collections.unmodifiableList(due);
    }

    /** The Rules that asked for something which went out. */
    Collection<Decision.Reason> reasons() {
        List<Decision.Reason> reasons = new ArrayList<>(askers.size());
        for (int i = 0; i < askers.size(); i++) {
            if (granted.contains(targets.get(i)) && !reasons.contains(askers.get(i))) {
                reasons.add(askers.get(i));
            }
        }
        return reasons;
    }

    private void judge(Attribute attribute, Limiter limiter) {
        Verb verb = verbs[attribute.index];
        boolean whole = limiter.limits().isEmpty();
        attribute.grant(step.state, limiter.value(), verb == Verb.RESET && whole, step.now);
        if (verb == Verb.PICK && whole) {
            Objects.requireNonNull(attribute.picks).add(step.state, limiter.value());
        }
        if (!limiter.value().equals(limiter.before())) {
            granted.add(attribute.name);
        }
        step.observer.limited(limiter);
    }

    private void ask(Verb verb, Attribute attribute, Object value) {
        if (ValueType.of(value) != attribute.type.kind()) {
            throw new IllegalArgumentException(
                    attribute.name + " is of type " + attribute.type + ", and cannot be set to " + Values.show(value));
        } else if (value instanceof Double) {
            finite((Double) value, attribute.name);
        } else if (value instanceof String) {
            shortEnough((String) value, LONGEST_VALUE);
        }
        if (adapted || verb == Verb.PICK) {
            wanted[attribute.index] = value;
            verbs[attribute.index] = verb;
        }
    }

    private void note(Verb verb, String target, @Nullable Object value, @Nullable String rating, double winRate) {
        if (adapted || verb == Verb.PICK) {
            askers.add(Objects.requireNonNull(firing));
            targets.add(target);
            step.observer.asked(verb, target, value, rating, winRate);
        }
    }

    /** The attribute as the requests so far would leave it. */
    private double present(Attribute attribute) {
        Object request = wanted[attribute.index];
        return Values.number(request == null ? attribute.value(step.state) : request);
    }

    private static double share(double winRate) {
        if (!(winRate > 0 && winRate < 1)) {
            throw new IllegalArgumentException(
                    "the win rate to aim at must be between 0 and 1, not " + Values.plain(Values.round(winRate)));
        }
        return winRate;
    }

    static double finite(double number, String what) {
        if (!Values.isFinite(number)) {
            throw new IllegalArgumentException(what + " would be " + number + "; look for a division by zero");
        }
        return number;
    }

    static String shortEnough(String text, int longest) {
        if (text.length() > longest) {
            throw new IllegalArgumentException(
                    "a text of " + text.length() + " characters is over the limit of " + longest);
        }
        return text;
    }
}
