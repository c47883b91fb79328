package dev.flowband.readings;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.compiler.pack.Pack;
import dev.flowband.readings.files.CsvItems;
import dev.flowband.readings.files.UnpackedInput;
import dev.flowband.text.Encodings;
import dev.flowband.text.Lookahead;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into Readings: one JSON object, an array, JSON Lines or CSV, in any usual encoding, gzipped or not. It
 * streams, and an item that cannot be used is refused by itself.
 */
public final class ReadingParser {
    private static final int SNIFFED = 4096;
    private static final Pattern JSON_LINE = Pattern.compile("(?m)^\\h*+\\[?\\{\\s*+\"");

    private final Pack pack;
    private final Limits limits;
    private final @Nullable RowLayout layout;
    private final @Nullable Long receivedAt;
    private final Map<Field, String> defaults;

    private ReadingParser(
            Pack pack,
            Limits limits,
            @Nullable RowLayout layout,
            @Nullable Long receivedAt,
            Map<Field, String> defaults) {
        this.defaults = defaults;
        this.pack = pack;
        this.limits = limits;
        this.layout = layout;
        this.receivedAt = receivedAt;
    }

    /** For the body of a request. Every Reading is stamped with {@code receivedAt}, whatever it says itself. */
    public static ReadingParser forRequest(Pack pack, Limits limits, long receivedAt) {
        return new ReadingParser(pack, limits, null, receivedAt, Map.of());
    }

    /**
     * For a file of any length. Its Readings keep the {@code received_at} that they were recorded with, and what the pack
     * does not use refuses none of them.
     */
    public static ReadingParser forFile(Pack pack, Dialect dialect, ColumnSurvey survey) {
        return new ReadingParser(pack, Limits.FILE, new RowLayout(pack, dialect, survey), null, Map.of());
    }

    /** The same parser, for a route whose path gives the fields that a Reading may leave out. */
    public ReadingParser withDefaults(Map<Field, String> fields) {
        return new ReadingParser(pack, limits, layout, receivedAt, fields);
    }

    /**
     * Reads a Kafka record's value: JSON in which each Reading names its {@code game}. A record that is at fault as a
     * whole gives one refusal.
     *
     * @param packs gives a game's live pack, or null
     */
    static List<Item> parseRecord(
            byte @Nullable [] value, Function<String, @Nullable Pack> packs, Limits limits, long receivedAt) {
        byte[] bytes = value == null ? new byte[0] : value;
        List<Item> items = new ArrayList<>();
        try {
            String text = text(bytes, limits);
            ItemReader json =
                    new JsonItems(atFirstLine(new Lookahead(text)), object -> packNamedBy(object, packs), null, limits);
            drain(json, limits, receivedAt, Map.of(), items::add);
            return items;
        } catch (IOException e) {
            Cause cause = e instanceof UnreadableException unreadable ? unreadable.kind() : Cause.MALFORMED;
            return List.of(new Item.Refused(0, 1, Encodings.decode(bytes), cause, String.valueOf(e.getMessage())));
        }
    }

    /**
     * Hands each item to {@code sink}, in order.
     *
     * @throws UnreadableException if the input is at fault as a whole, which may show only after some items
     */
    public void parse(Reader text, Consumer<Item> sink) throws IOException {
        parse(text, "", sink);
    }

    /**
     * All of an input's items, or none.
     *
     * @param contentType a media type, which is needed only where the text itself leaves the format in doubt
     */
    public List<Item> parse(byte[] bytes, @Nullable String contentType) throws UnreadableException {
        List<Item> items = new ArrayList<>();
        try {
            parse(new StringReader(text(bytes, limits)), Objects.toString(contentType, ""), items::add);
        } catch (UnreadableException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return items;
    }

    private void parse(Reader text, String contentType, Consumer<Item> sink) throws IOException {
        Lookahead in = atFirstLine(new Lookahead(text));
        ItemReader items = isJson(in, contentType.toLowerCase(Locale.ROOT))
                ? new JsonItems(in, object -> pack, layout, limits)
                : new CsvItems(in, pack, layout, limits);
        drain(items, limits, receivedAt, defaults, sink);
    }

    private static String text(byte[] bytes, Limits limits) throws IOException {
        // Plain JSON, as nearly every request and record is, needs no copy.
        if (bytes.length > 0 && bytes.length <= limits.bytes() && (bytes[0] == '{' || bytes[0] == '[')) {
            return Encodings.decode(bytes);
        }
        try (InputStream unpacked = UnpackedInput.open(new ByteArrayInputStream(bytes), limits.bytes())) {
            return Encodings.decode(unpacked.readAllBytes());
        }
    }

    private static Lookahead atFirstLine(Lookahead in) throws IOException {
        for (int ahead = 0; Lookahead.isBlank(in.peek(ahead)); ahead++) {
            // Whole lines only: a tab that starts a header is its first, empty cell.
            if (Lookahead.endsLine(in.peek(ahead)) || in.peek(ahead + 1) < 0 || ahead > SNIFFED) {
                in.skip(ahead + 1);
                ahead = -1;
            }
        }
        if (in.peek(0) < 0) {
            throw new UnreadableException(
                    Cause.EMPTY, 0, "it is empty; there should be a reading, such as {\"player\": \"p1\"}");
        }
        return in;
    }

    private static boolean isJson(Lookahead in, String contentType) throws IOException {
        int first = 0;
        while (Lookahead.isBlank(in.peek(first))) {
            first++;
        }
        if (in.peek(first) == '{' || contentType.contains("json")) {
            return true;
        }
        int length = first;
        while (length < SNIFFED && in.peek(length) >= 0) {
            length++;
        }
        return !contentType.contains("csv")
                && (in.peek(first) == '['
                        || JSON_LINE.matcher(in.text(0, length)).find());
    }

    private static void drain(
            ItemReader items,
            Limits limits,
            @Nullable Long receivedAt,
            Map<Field, String> defaults,
            Consumer<Item> sink)
            throws IOException {
        long index = 0;
        for (ItemText item = items.next(); item != null; item = items.next()) {
            if (index == limits.readings()) {
                throw new UnreadableException(
                        Cause.TOO_LARGE,
                        item.line(),
                        "there are more than " + index + " readings; send smaller batches");
            }
            sink.accept(judge(items, item, index++, receivedAt, defaults));
        }
    }

    private static Item judge(
            ItemReader items, ItemText item, long index, @Nullable Long receivedAt, Map<Field, String> defaults) {
        try {
            if (item.text().length() >= Lookahead.LONGEST_ITEM) {
                throw new BadItem(
                        Cause.TOO_LARGE,
                        "the reading is over a million characters long, so the rest of its line is skipped");
            }
            ReadingBuilder reading = items.read(item);
            defaults.forEach(reading::fieldIfAbsent);
            return new Item.Accepted(index, item.line(), item.text(), reading.game(), reading.finish(receivedAt));
        } catch (BadItem bad) {
            return bad.refuse(index, item);
        }
    }

    private static Pack packNamedBy(JsonNode reading, Function<String, @Nullable Pack> packs) {
        String game = reading.hasNonNull("game") ? reading.get("game").asText() : "";
        Pack pack = game.isEmpty() ? null : packs.apply(game);
        if (pack == null) {
            throw new BadItem(
                    Cause.UNKNOWN_GAME,
                    game.isEmpty() ? "the reading has no game; add one" : "there is no game " + BadItem.quote(game));
        }
        return pack;
    }
}
