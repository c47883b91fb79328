package dev.flowband.readings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.flowband.compiler.pack.Pack;
import dev.flowband.text.Encodings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values of Kafka records, for one thread. Nearly every record is one sound Reading with flat values, and is
 * read straight from its tokens. Any other goes to {@link ReadingParser#parseRecord}, which gives the same more slowly.
 */
public final class RecordParser {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int USUAL_BYTES = 10_000;
    private static final Set<Field> USUAL_FIELDS =
            EnumSet.of(Field.GAME, Field.PLAYER, Field.GROUP, Field.SESSION, Field.SEQ, Field.AT, Field.SENT_AT);

    private final Limits limits;
    private final ValueParser parser;
    private final Map<String, FieldNames> namesByGame = new HashMap<>();
    private final List<Map.Entry<String, JsonNode>> fields = new ArrayList<>();
    private final List<Map.Entry<String, JsonNode>> values = new ArrayList<>();
    private String game = "";

    public RecordParser(Limits limits) {
        this.limits = limits;
        this.parser = JsonItems.parser(Dialect.PLAIN, limits);
    }

    /** The record's items. {@code packs} gives a game's live pack, or null. */
    public List<Item> parse(byte @Nullable [] value, Function<String, @Nullable Pack> packs, long receivedAt) {
        Item usual = value == null ? null : usual(value, packs, receivedAt);
        return usual == null ? ReadingParser.parseRecord(value, packs, limits, receivedAt) : List.of(usual);
    }

    @Nullable
    Item usual(byte[] value, Function<String, @Nullable Pack> packs, long receivedAt) {
        if (value.length == 0
                || value[0] != '{'
                || value.length > Math.min(USUAL_BYTES, limits.bytes())
                || limits.nesting() < 2) {
            return null;
        }
        String text = Encodings.decode(value);
        try (JsonParser json = JSON.createParser(text)) {
            Pack pack = collect(json) && !game.isEmpty() ? packs.apply(game) : null;
            Reading reading = pack == null ? null : build(pack, receivedAt);
            return reading == null ? null : new Item.Accepted(0, 1, text, game, reading);
        } catch (IOException | BadItem unusual) {
            return null;
        }
    }

    /** Says whether the JSON has the usual shape. */
    private boolean collect(JsonParser json) throws IOException {
        fields.clear();
        values.clear();
        game = "";
        boolean sawValues = false;
        json.nextToken();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            if (key.equals("values") && !sawValues) {
                sawValues = true;
                if (json.nextToken() != JsonToken.START_OBJECT) {
                    return false;
                }
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    if (!addScalar(json, name, values)) {
                        return false;
                    }
                }
            } else if (!addScalar(json, key, fields)) {
                return false;
            } else if (key.equals("game")) {
                game = fields.get(fields.size() - 1).getValue().asText();
            }
        }
        return json.nextToken() == null;
    }

    private static boolean addScalar(JsonParser json, String key, List<Map.Entry<String, JsonNode>> entries)
            throws IOException {
        JsonNode node = switch (json.nextToken()) {
            case VALUE_STRING -> TextNode.valueOf(json.getText());
            case VALUE_NUMBER_INT -> LongNode.valueOf(json.getLongValue());
            case VALUE_NUMBER_FLOAT -> DoubleNode.valueOf(json.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(json.getBooleanValue());
            default -> NullNode.getInstance();
        };
        entries.add(Map.entry(key, node));
        return !ReadingBuilder.isAbsent(node);
    }

    private @Nullable Reading build(Pack pack, long receivedAt) {
        FieldNames names = namesByGame.compute(
                game, (same, known) -> known != null && known.areOf(pack) ? known : new FieldNames(pack, Map.of()));
        ReadingBuilder reading = new ReadingBuilder(pack, parser, limits, null);
        for (Map.Entry<String, JsonNode> entry : fields) {
            FieldNames.Target target = names.resolve(entry.getKey());
            Field field = target.field();
            if (field == null && !target.name().equals(Field.SENT_AT.toString())) {
                reading.value(target.name(), entry.getValue());
            } else if (field != null && USUAL_FIELDS.contains(field)) {
                reading.field(field, entry.getValue());
            } else {
                return null;
            }
        }
        for (Map.Entry<String, JsonNode> entry : values) {
            reading.value(entry.getKey(), entry.getValue());
        }
        return reading.finish(receivedAt);
    }
}
