package dev.flowband.adapter.internal.wire;

import dev.flowband.adapter.Action;
import dev.flowband.adapter.Decision;
import dev.flowband.adapter.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the service's answers. Throws {@link IllegalArgumentException} at one that is something else. */
public final class Decoder {
    private static final long USUAL_EXPIRY_MILLIS = 30_000;

    private Decoder() {}

    public static Pack pack(String json) {
        Node pack = parse(json, Map.class, "a pack");
        return new Pack(
                pack.text("revision"),
                pack.text("scope").equals("group"),
                pack.get("sensors").entries(Decoder::sensor),
                pack.get("attributes").entries(Decoder::attribute));
    }

    public static Snapshot snapshot(String json) {
        Node state = parse(json, Map.class, "attributes");
        return new Snapshot(state.text("epoch"), state.whole("version", 0), values(state.get("attributes")));
    }

    public static List<Decision> decisions(String json) {
        return parse(json, List.class, "a list of Decisions").items().stream()
                .map(Decoder::decision)
                .toList();
    }

    /** The reasons in the answer to a batch of Readings. */
    public static List<String> refusals(String json) {
        return parse(json, Map.class, "a receipt").get("rejected").items().stream()
                .map(refusal -> refusal.text("reason"))
                .toList();
    }

    private static Pack.Sensor sensor(Node sensor) {
        long every = sensor.whole("every", Pack.Sensor.UNLISTED.everyMillis());
        return new Pack.Sensor(sensor.text("path"), sensor.text("function"), Math.max(1, every));
    }

    private static Pack.Attribute attribute(Node attribute) {
        Object initial = attribute.get("default").raw();
        return new Pack.Attribute(
                attribute.text("type"),
                initial == null ? null : new Value(initial),
                attribute.text("path"),
                attribute.text("apply_at"));
    }

    private static Decision decision(Node decision) {
        return new Decision(
                decision.text("id"),
                decision.text("epoch"),
                decision.whole("version", 0),
                decision.text("session"),
                decision.whole("at", 0),
                decision.text("revision"),
                values(decision.get("set")),
                values(decision.get("attributes")),
                decision.get("actions").items().stream().map(Decoder::action).toList(),
                decision.get("because").items().stream()
                        .map(reason -> new Decision.Reason(reason.text("rule"), reason.text("trigger")))
                        .toList());
    }

    private static Action action(Node action) {
        Duration expiresIn = Duration.ofMillis(action.whole("expires_in", USUAL_EXPIRY_MILLIS));
        return new Action(action.text("name"), values(action.get("args")), expiresIn);
    }

    /** Most JSON writers turn NaN into null, so null is read as NaN and refused with it. */
    private static Map<String, Value> values(Node object) {
        return object.entries(value -> new Value(Objects.requireNonNullElse(value.raw(), Double.NaN)));
    }

    private static Node parse(String json, Class<?> kind, String what) {
        Node node = Node.parse(json);
        if (!kind.isInstance(node.raw())) {
            throw new IllegalArgumentException("the answer is not " + what);
        }
        return node;
    }
}
