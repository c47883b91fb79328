package dev.flowband.readings;

import static dev.flowband.readings.Parsing.NOW;
import static dev.flowband.readings.Parsing.PACK;
import static dev.flowband.readings.Parsing.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.compiler.pack.Pack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RecordParserTest {
    private static final Function<String, Pack> PACKS = Map.of(PACK.game(), PACK)::get;
    private static final List<String> KEYS = List.of(
            "game",
            "player",
            "Player",
            "group",
            "session",
            "seq",
            "at",
            "sent_at",
            "received_at",
            "ack",
            "values",
            "score",
            "won",
            "other");
    private static final List<String> VALUES = List.of(
            "1",
            "-0",
            "2.5",
            "1e999",
            "1767225600000",
            "99999999999999999999",
            "true",
            "null",
            "NaN",
            "\"\"",
            "\" \"",
            "\"7\"",
            "\"é\"",
            "\"\\ud800\"",
            "\"2026-01-31\"",
            "[]",
            "{}",
            "{\"score\":1}");

    private final RecordParser parser = new RecordParser(Limits.DEFAULT);
    private final Random random = new Random(1);

    @Test
    void whatIsReadFromTheTokensIsWhatTheGeneralParserGives() {
        int usual = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = object(
                    "\"game\":\"" + PACK.game() + '"', "\"player\":\"ann\"", "\"values\":" + object("\"score\":3"));
            byte[] value = random.nextInt(4) == 0 ? ParserFuzzTest.damage(utf8(text), random) : utf8(text);

            if (parser.usual(value, PACKS, NOW) instanceof Item.Accepted read) {
                usual++;
                assertThat(ReadingParser.parseRecord(value, PACKS, Limits.DEFAULT, NOW))
                        .as(read.text())
                        .extracting(item -> item instanceof Item.Accepted good ? good.reading() : item)
                        .containsExactly(read.reading());
            }
        }
        assertThat(usual).isBetween(2_000, 18_000);
    }

    @Test
    void valuesBesideTheFieldsAreReadFromTheTokensToo() {
        byte[] flat = utf8("{\"game\":\"" + PACK.game() + "\",\"player\":\"ann\",\"Score\":3}");

        assertThat(((Item.Accepted) parser.usual(flat, PACKS, NOW)).reading().values())
                .isEqualTo(Map.of("score", 3.0));
    }

    /** These members and up to two more, in any order. */
    private String object(String... sound) {
        List<String> members = new ArrayList<>(List.of(sound));
        for (int more = random.nextInt(3); more > 0; more--) {
            members.add('"' + any(KEYS) + "\":" + any(VALUES));
        }
        Collections.shuffle(members, random);
        return "{" + String.join(any(List.of(",", ", ", ",\n")), members) + "}";
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
