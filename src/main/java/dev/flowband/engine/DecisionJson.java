package dev.flowband.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.flowband.readings.JsonValues;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** A Decision as JSON, the same on every route, topic and webhook. */
public final class DecisionJson {
    private static final ObjectMapper JSON = new ObjectMapper();

    private DecisionJson() {}

    /** One line, with no line end. */
    public static String write(Decision decision) {
        return tree(decision).toString();
    }

    public static byte[] bytes(Decision decision) {
        return write(decision).getBytes(StandardCharsets.UTF_8);
    }

    public static ObjectNode tree(Decision decision) {
        ObjectNode json = JSON.createObjectNode()
                .put("id", decision.id())
                .put("game", decision.game())
                .put("player", decision.player());
        if (decision.group() != null) {
            json.put("group", decision.group());
        }
        if (decision.session() != null) {
            json.put("session", decision.session());
        }
        json.put("epoch", decision.epoch())
                .put("version", decision.version())
                .put("at", decision.at())
                .put("revision", decision.revision());
        json.set("set", JsonValues.object(decision.set()));
        json.set("attributes", JsonValues.object(decision.attributes()));
        ArrayNode actions = json.putArray("actions");
        for (Decision.Action action : decision.actions()) {
            ObjectNode entry = actions.addObject().put("name", action.name());
            entry.set("args", JsonValues.object(action.args()));
            entry.put("expires_in", action.expiresIn());
        }
        ArrayNode because = json.putArray("because");
        for (Decision.Reason reason : decision.because()) {
            ObjectNode entry = because.addObject().put("rule", reason.rule()).put("trigger", reason.trigger());
            if (reason.value() != null) {
                entry.set("value", JsonValues.node(reason.value()));
            }
        }
        return json;
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IllegalArgumentException if this is not a Decision
     */
    public static Decision read(byte[] json) {
        try {
            return read(JSON.readTree(json));
        } catch (IOException e) {
            throw new IllegalArgumentException("a Decision must be JSON", e);
        }
    }

    public static Decision read(String json) {
        return read(json.getBytes(StandardCharsets.UTF_8));
    }

    /** Keys that a later version adds are passed over. */
    public static Decision read(JsonNode json) {
        return new Decision(
                json.required("id").asText(),
                json.required("game").asText(),
                json.required("player").asText(),
                json.path("group").textValue(),
                json.path("session").textValue(),
                json.required("epoch").asText(),
                json.required("version").asLong(),
                json.required("at").asLong(),
                json.required("revision").asText(),
                JsonValues.values(json.path("set")),
                JsonValues.values(json.path("attributes")),
                json.path("actions").valueStream().map(DecisionJson::action).toList(),
                json.path("because").valueStream().map(DecisionJson::reason).toList());
    }

    private static Decision.Action action(JsonNode json) {
        return new Decision.Action(
                json.required("name").asText(),
                JsonValues.values(json.path("args")),
                json.required("expires_in").asLong());
    }

    private static Decision.Reason reason(JsonNode json) {
        return new Decision.Reason(
                json.required("rule").asText(),
                json.required("trigger").asText(),
                JsonValues.value(json.path("value")));
    }
}
