package dev.flowband.readings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.flowband.compiler.pack.Pack;
import dev.flowband.text.DecimalMark;
import dev.flowband.text.Lookahead;
import dev.flowband.text.Numbers;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Readings as JSON objects. A key that is no field of a Reading is a value, as a CSV column would be. */
final class JsonItems implements ItemReader {
    private static final Map<Integer, ObjectMapper> BY_NESTING = new ConcurrentHashMap<>();
    private static final Pattern JACKSONS_ASIDES =
            Pattern.compile("(?s)( \\((for|start marker|not recognized|consider) |: enable `|\n).*");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\"\\s*:\\s*-?\\d+,\\d");
    private static final Pattern TRAILING_COMMA = Pattern.compile(",\\s*+[}\\]]");

    private static final Set<Field> MAY_BE_OBJECTS = Set.of(Field.SESSION, Field.GROUP, Field.GAME);
    private static final String SENT_AT = Field.SENT_AT.toString();

    private final JsonSplitter splitter;
    private final Function<JsonNode, Pack> packOf;
    private final @Nullable RowLayout layout;
    private final Dialect dialect;
    private final Limits limits;
    private final ValueParser parser;
    private final Map<String, FieldNames> namesByGame = new HashMap<>();

    JsonItems(Lookahead in, Function<JsonNode, Pack> packOf, @Nullable RowLayout layout, Limits limits) {
        this.splitter = new JsonSplitter(in);
        this.packOf = packOf;
        this.layout = layout;
        this.dialect = layout == null ? Dialect.PLAIN : layout.dialect();
        this.limits = limits;
        this.parser = parser(dialect, limits);
    }

    static ValueParser parser(Dialect dialect, Limits limits) {
        return new ValueParser(
                new Numbers(dialect.decimal(), DecimalMark.POINT), new Dates(dialect.dates()), limits.text());
    }

    @Override
    public @Nullable ItemText next() throws IOException {
        return splitter.next();
    }

    @Override
    public ReadingBuilder read(ItemText item) {
        JsonNode object = object("a reading", parse(item.text()), Cause.MALFORMED);
        Pack pack = packOf.apply(object);
        FieldNames names = namesByGame.computeIfAbsent(pack.game(), game -> new FieldNames(pack, dialect.renames()));
        ReadingBuilder reading = new ReadingBuilder(pack, parser, limits, layout);
        if (layout != null) {
            layout.note(object.properties());
        }
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            if (!entry.getValue().isNull()
                    && !names.isDisplaced(entry.getKey())
                    && (layout == null || !layout.takes(entry.getKey()))) {
                FieldNames.Target target = names.resolve(entry.getKey());
                // An adapter stamps every Reading, also for a pack that has a Sensor of the stamp's name.
                if (!(target.name().equals(SENT_AT) && object.path("values").has(SENT_AT) && target.field() == null)) {
                    put(reading, names, target, entry.getValue());
                }
            }
        }
        if (layout != null) {
            layout.read(object.properties(), reading);
        }
        return reading;
    }

    private void put(ReadingBuilder reading, FieldNames names, FieldNames.Target target, JsonNode node) {
        Field field = target.field();
        // An export's other records are read only where a dotted name asks for them.
        if (layout != null
                && node.isContainerNode()
                && (field == null ? !names.isKnown(target) : MAY_BE_OBJECTS.contains(field))) {
            return;
        }
        if (field == Field.VALUES) {
            // Lua and PHP cannot tell an empty object from an empty array.
            JsonNode values = node.isArray() && node.isEmpty() ? node : object("values", node, Cause.WRONG_TYPE);
            for (Map.Entry<String, JsonNode> value : values.properties()) {
                if (!names.isDisplaced(value.getKey())) {
                    reading.value(names.valueName(value.getKey()), value.getValue());
                }
            }
        } else if (field == Field.ACK) {
            object("ack", node, Cause.BAD_ACK);
            Map.of("version", Field.ACK_VERSION, "status", Field.ACK_STATUS, "reason", Field.ACK_REASON)
                    .forEach((key, part) ->
                            Optional.ofNullable(node.get(key)).ifPresent(given -> reading.field(part, given)));
        } else if (field != null) {
            reading.field(field, node);
        } else if (node.isContainerNode() && !names.isKnown(target)) {
            throw new BadItem(
                    Cause.MALFORMED,
                    "a reading has no " + BadItem.quote(target.name())
                            + "; put sensors under 'values', and send several readings as a bare array");
        } else {
            reading.value(target.name(), node);
        }
    }

    private static JsonNode object(String name, JsonNode node, Cause cause) {
        if (!node.isObject()) {
            throw ValueParser.wrong(cause, name, "a JSON object", node);
        }
        return node;
    }

    private JsonNode parse(String text) {
        if (text.equals(JsonSplitter.CUT_SHORT)) {
            throw new BadItem(Cause.MALFORMED, "the array has no closing ]; it may have been cut short");
        }
        try {
            return BY_NESTING
                    .computeIfAbsent(limits.nesting(), JsonItems::mapper)
                    .readTree(text);
        } catch (StreamConstraintsException e) {
            throw new BadItem(
                    Cause.TOO_LARGE,
                    "the reading nests more than " + limits.nesting() + " deep, or has an overlong name or number");
        } catch (MismatchedInputException e) {
            throw new BadItem(Cause.MALFORMED, "this is not JSON: something follows the reading's end");
        } catch (JsonProcessingException e) {
            throw new BadItem(Cause.MALFORMED, "this is not JSON: " + fault(text, e));
        }
    }

    private static String fault(String text, JsonProcessingException error) {
        if (DECIMAL_COMMA.matcher(text).find()) {
            return "a number has a decimal comma; write it with a point, whatever the locale";
        }
        return TRAILING_COMMA.matcher(text).find()
                ? "a comma stands before a closing bracket; remove it"
                : JACKSONS_ASIDES.matcher(error.getOriginalMessage()).replaceFirst("");
    }

    private static ObjectMapper mapper(int nesting) {
        JsonFactory json = JsonFactory.builder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(nesting).build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // So that NaN is refused with its Sensor's name.
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        return new ObjectMapper(json).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }
}
