package dev.flowband.runtime.internal;

import dev.flowband.runtime.RefusedException;
import dev.flowband.runtime.internal.encoding.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One revision of a pack, read from its bundle: every name is a place in an array by now. Immutable. */
public final class Program {
    final boolean group;
    final Layout layout;
    final Clock clock;
    final Table[] tables;

    /** By slot: those of game.yaml, and then one for each attribute that a Threshold tests. */
    final Sensor[] sensors;

    /** Those of game.yaml, each after those that it is worked out from. */
    final Sensor[] inputsFirst;

    final Resets resets;
    final Threshold[] thresholds;
    final Attribute[] attributes;

    /** The attributes that have a formula, each after those that it reads. */
    final Attribute[] formulas;

    final Action[] actions;
    final PerKey[] keys;
    final Picker[] pickers;
    final Fact[] facts;
    final Rule[] rules;
    final @Nullable Expression adaptWhen;
    final Arm arm;

    private final String game;
    private final String revision;
    private final @Nullable Holdout holdout;
    private final @Nullable Draw draw;
    private final Map<String, Program> variants = new LinkedHashMap<>();
    private final Map<String, Sensor> reported = new HashMap<>();
    private final Map<String, Attribute> attributesByName = new HashMap<>();
    private final StateCodec codec;

    @SuppressWarnings("NullAway") // Each part is given this Program, and uses only the parts read before it.
    Program(JsonObject bundle) {
        game = bundle.text("game");
        revision = bundle.text("revision");
        group = bundle.text("scope").equals("group");
        holdout = bundle.has("holdout") ? holdout(bundle.object("holdout")) : null;
        draw = bundle.has("experiment") ? draw(bundle.object("experiment")) : null;
        for (JsonObject variant : bundle.objects("variants")) {
            variants.put(variant.text("variant"), new Program(variant));
        }
        sensors = new Sensor[bundle.list("sensors").size()];
        attributes = new Attribute[bundle.list("attributes").size()];
        layout = new Layout(sensors.length + attributes.length);
        clock = new Clock(layout, group, bundle.text("clock").equals("played"));
        tables = read(bundle, "tables", Table[].class, (spec, i) -> new Table(spec));
        fill(sensors, bundle, "sensors", (spec, slot) -> Sensor.of(this, spec, slot));
        thresholds = read(bundle, "thresholds", Threshold[].class, (spec, i) -> new Threshold(this, spec, i));
        fill(attributes, bundle, "attributes", (spec, i) -> new Attribute(this, spec, i));
        actions = read(bundle, "actions", Action[].class, (spec, i) -> new Action(layout, spec));
        inputsFirst = ordered(sensors, bundle.integers("sensor_order"));
        formulas = ordered(attributes, bundle.integers("formula_order"));
        adaptWhen = bundle.has("adapt_when") ? Expression.of(this, bundle.get("adapt_when")) : null;
        pickers = read(bundle, "picks", Picker[].class, (spec, i) -> new Picker(this, spec));
        facts = Fact.all(this, bundle.list("flags"));
        rules = read(bundle, "rules", Rule[].class, (spec, i) -> new Rule(this, spec, i));
        resets = new Resets(sensors);
        arm = new Arm(layout, bundle);

        List<Entry> sensing = new ArrayList<>(Arrays.asList(sensors));
        List<Entry> granting = new ArrayList<>();
        for (Attribute attribute : attributes) {
            attributesByName.put(attribute.name, attribute);
            granting.addAll(attribute.entries());
        }
        for (Sensor sensor : sensors) {
            if (sensor instanceof ReportedSensor) {
                // A game's names are literals, which are then found without comparing their letters.
                reported.put(sensor.name.intern(), sensor);
            }
        }
        List<Entry> all = new ArrayList<>(sensing);
        all.addAll(Arrays.asList(thresholds));
        all.addAll(granting);
        keys = read(bundle, "keys", PerKey[].class, (spec, i) -> new PerKey(this, spec, all));
        sensing.addAll(Arrays.asList(keys));
        sensing.add(arm);
        codec = new StateCodec(
                this,
                new Entries(sensing),
                new Entries(Arrays.asList(thresholds)),
                new Entries(granting),
                new Entries(Arrays.asList(actions)));
    }

    public String game() {
        return game;
    }

    public String revision() {
        return revision;
    }

    public @Nullable Holdout holdout() {
        return holdout;
    }

    public StateCodec codec() {
        return codec;
    }

    public State newState(String epoch) {
        State state = layout.newState(epoch);
        codec.clear(state);
        return state;
    }

    /** This base, and then the variants that run. */
    public List<Program> arms() {
        List<Program> arms = new ArrayList<>();
        arms.add(this);
        arms.addAll(variants.values());
        return arms;
    }

    /** The holdout, and the players of a stopped variant, get this base. */
    public Program armOf(String subject) {
        if (draw == null || (holdout != null && holdout.includes(game, subject))) {
            return this;
        }
        Program variant = variants.get(draw.variantOf(game, subject));
        return variant == null ? this : variant;
    }

    /** The arm's name, as Decisions give it. None in a pack with no experiment. */
    public @Nullable String variant(String subject) {
        return arm.name(holdout != null && holdout.includes(game, subject));
    }

    /** Every game starts with the base's defaults. So its newcomer does, and their first Reading tells of any other. */
    public State newState(String epoch, Program base) {
        State state = base.newState(epoch);
        return base.equals(this) ? state : codec.decode(base.codec.encode(state));
    }

    /** Treats the player as a stopped variant's if they last had one of these, by {@link Draw#idOf}. */
    public void stopIfAmong(State state, Collection<Long> variantIds) {
        arm.stopIfAmong(state, variantIds);
    }

    /** The player's clock, in milliseconds since their first Reading. */
    public long now(State state) {
        return clock.now(state);
    }

    /** The {@code at} of the player's latest Reading. Only the service asks. */
    public long latestAt(State state) {
        return clock.latestAt(state);
    }

    public Threshold threshold(int index) {
        return thresholds[index];
    }

    public Picker picker(int index) {
        return pickers[index];
    }

    public Rule rule(int index) {
        return rules[index];
    }

    /**
     * Finds an attribute.
     *
     * @throws RefusedException if there is none of that name
     */
    public Attribute attribute(String name) {
        Attribute attribute = attributesByName.get(name);
        if (attribute == null) {
            throw new RefusedException(game + " has no attribute '" + name + "'", null);
        }
        return attribute;
    }

    public boolean hasAttribute(String name) {
        return attributesByName.containsKey(name);
    }

    public Object attributeValue(State state, String name) {
        return attribute(name).value(state);
    }

    public Map<String, Object> attributeValues(State state) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Attribute attribute : attributes) {
            values.put(attribute.name, attribute.value(state));
        }
        return Collections.unmodifiableMap(values);
    }

    /** Of those that have a value. */
    public Map<String, Object> sensorValues(State state) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int slot = 0; slot < inputsFirst.length; slot++) {
            if (state.hasValue(slot)) {
                values.put(sensors[slot].name, sensors[slot].value(state));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    /** Makes an attribute a newcomer's, for every {@code per} value and whatever its pin, and has the game told. */
    public void forget(State state, String attribute) {
        for (Entry entry : attribute(attribute).entries()) {
            entry.clear(state);
            forgetParked(state, entry);
        }
        attribute(attribute).markUntold(state);
    }

    /** Forgets an entry for the {@code per} values other than the present one. */
    void forgetParked(State state, Entry entry) {
        for (PerKey key : keys) {
            if (key.sensor.slot == entry.per) {
                key.forget(state, entry);
            }
        }
    }

    @Nullable
    Sensor reported(String name) {
        return reported.get(name);
    }

    /** Reads one item of a list in the bundle. */
    private interface PartReader<T> {
        T read(JsonObject spec, int index);
    }

    private static <T> T[] read(JsonObject bundle, String key, Class<T[]> type, PartReader<T> reader) {
        return fill(Arrays.copyOf(new Object[0], bundle.list(key).size(), type), bundle, key, reader);
    }

    private static <T> T[] fill(T[] parts, JsonObject bundle, String key, PartReader<T> reader) {
        List<JsonObject> specs = bundle.objects(key);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = reader.read(specs.get(i), i);
        }
        return parts;
    }

    private static <T> T[] ordered(T[] parts, int[] order) {
        T[] ordered = Arrays.copyOf(parts, order.length);
        for (int i = 0; i < order.length; i++) {
            ordered[i] = parts[order[i]];
        }
        return ordered;
    }

    private static Draw draw(JsonObject spec) {
        return new Draw(spec.text("name"), spec.number("percent"), spec.list("variants"));
    }

    private static Holdout holdout(JsonObject spec) {
        return new Holdout(spec.number("percent"), spec.text("salt"));
    }
}
