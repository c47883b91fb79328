package dev.flowband.readings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of Sensors and attributes as JSON, in which a whole number has no {@code .0}. */
public final class JsonValues {
    private JsonValues() {}

    public static JsonNode node(@Nullable Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            double exact = number.doubleValue();
            return exact % 1 == 0 && Math.abs(exact) < 0x1p53
                    ? LongNode.valueOf((long) exact)
                    : DecimalNode.valueOf(BigDecimal.valueOf(exact).stripTrailingZeros());
        }
        if (value instanceof Boolean truth) {
            return BooleanNode.valueOf(truth);
        }
        return value == null || value instanceof Number ? NullNode.getInstance() : TextNode.valueOf(value.toString());
    }

    public static ObjectNode object(Map<String, ?> values) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        values.forEach((name, value) -> object.set(name, node(value)));
        return object;
    }

    /** A Double, a Boolean or a String; null for anything else. */
    public static @Nullable Object value(JsonNode node) {
        if (node.isNumber()) {
            return node.doubleValue();
        }
        return node.isBoolean() ? (Object) node.booleanValue() : node.textValue();
    }

    public static Map<String, Object> values(JsonNode object) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            Object value = value(entry.getValue());
            if (value != null) {
                values.put(entry.getKey(), value);
            }
        }
        return Collections.unmodifiableMap(values);
    }
}
