package dev.flowband.adapter.internal.wire;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A forgiving view of JSON: what is absent reads as empty, so an older adapter can talk to a newer service. */
public record Node(@Nullable Object raw) {
    public static Node parse(String json) {
        return new Node(JsonReader.read(json));
    }

    public Node get(String key) {
        return new Node(raw instanceof Map<?, ?> map ? map.get(key) : null);
    }

    public String text(String key) {
        return get(key).raw instanceof String text ? text : "";
    }

    public long whole(String key, long otherwise) {
        return get(key).raw instanceof Double number ? number.longValue() : otherwise;
    }

    public List<Node> items() {
        return raw instanceof List<?> list ? list.stream().map(Node::new).toList() : List.of();
    }

    /** An object's entries, in their order. */
    public <T> Map<String, T> entries(Function<Node, T> convert) {
        Map<String, T> entries = new LinkedHashMap<>();
        if (raw instanceof Map<?, ?> map) {
            map.forEach((key, value) -> entries.put(String.valueOf(key), convert.apply(new Node(value))));
        }
        return Collections.unmodifiableMap(entries);
    }
}
