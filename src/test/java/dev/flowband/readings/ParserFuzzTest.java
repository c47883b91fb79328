package dev.flowband.readings;

import static dev.flowband.readings.Parsing.NOW;
import static dev.flowband.readings.Parsing.PACK;
import static dev.flowband.readings.Parsing.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to sound inputs. {@code -Dfuzz.rounds} makes a longer run. */
class ParserFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 800);
    private static final byte[] SYNTAX = utf8("{}[]\",;:\\\n\r\t .-+/0159eETZ#\0");

    static byte[] damage(byte[] sound, Random random) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int rarity = random.nextInt(10, 300);
        for (int at = 0; at < sound.length; at++) {
            switch (random.nextInt(rarity * 4)) {
                case 0 -> at += random.nextInt(20);
                case 1 -> out.write(random.nextInt(256));
                case 2 -> out.write(SYNTAX[random.nextInt(SYNTAX.length)]);
                case 3 -> out.write(sound, random.nextInt(at + 1), Math.min(random.nextInt(30), sound.length - at));
                default -> out.write(sound[at]);
            }
        }
        return out.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clean.csv",
                "excel-german.csv",
                "excel-unicode.txt",
                "report.csv",
                "powershell.json",
                "pasted.jsonl"
            })
    void anyInputGivesSoundReadingsOrClearRefusals(String file) throws IOException {
        byte[] sound = Parsing.fixture("saved/" + file);
        List<Item> items = new ArrayList<>();
        for (long seed = 0; seed < ROUNDS; seed++) {
            byte[] bytes = damage(sound, new Random(seed));
            items.addAll(ReadingParser.parseRecord(bytes, game -> PACK, Limits.DEFAULT, NOW));
            try {
                items.addAll(ReadingParser.forRequest(PACK, Limits.DEFAULT, NOW).parse(bytes, null));
            } catch (UnreadableException e) {
                assertClear(e.getMessage());
            }
        }
        assertThat(items)
                .hasAtLeastOneElementOfType(Item.Accepted.class)
                .hasAtLeastOneElementOfType(Item.Refused.class);
        for (Item item : items) {
            if (item instanceof Item.Accepted accepted) {
                Reading reading = accepted.reading();
                assertThat(ReadingCodec.decode(ReadingCodec.encode(reading))).isEqualTo(reading);
                assertThat(Parsing.reading(ReadingJson.write(reading)).at()).isEqualTo(reading.at());
            } else {
                assertClear(((Item.Refused) item).reason());
            }
        }
    }

    private static void assertClear(String reason) {
        assertThat(reason)
                .isNotBlank()
                .hasSizeLessThan(500)
                .doesNotContain("\n", "Exception", "Feature", "com.fasterxml");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLineCutShortAnywhereCostsNoOtherLine(boolean json) {
        List<Reading> readings = LongStream.range(0, 4)
                .mapToObj(n -> new Reading(
                        "p" + n,
                        null,
                        "s",
                        n,
                        n,
                        0,
                        Map.of("zone", "a \"{[b\\", "score", 1.5),
                        new Ack(n, Ack.Status.APPLIED, null)))
                .toList();
        String text = json ? RoundTripTest.jsonLines(readings) : RoundTripTest.csv(readings);
        for (Reading victim : readings) {
            int start = text.lastIndexOf('\n', text.indexOf(victim.player())) + 1;
            int end = text.indexOf('\n', start);
            for (int cut = start; cut < end; cut++) {
                String damaged = text.substring(0, cut) + text.substring(end);
                assertThat(Parsing.items(damaged).stream()
                                .filter(Item.Accepted.class::isInstance)
                                .map(item -> ((Item.Accepted) item).reading()))
                        .as(damaged)
                        .containsSubsequence(readings.stream()
                                .filter(other -> !other.equals(victim))
                                .toList());
            }
        }
    }

    @Test
    void aQuoteLostAnywhereInAOneLineArrayCostsNoOtherItem() {
        String middle = "{\"player\":\"b\",\"values\":{\"score\":1,\"zone\":\"x\"},\"session\":\"s\"}";
        for (int quote = middle.indexOf('"'); quote >= 0; quote = middle.indexOf('"', quote + 1)) {
            String array =
                    "[{\"player\":\"a\"}," + new StringBuilder(middle).deleteCharAt(quote) + ",{\"player\":\"c\"}]";
            assertThat(Parsing.outline(Parsing.items(array))).as(array).isEqualTo("a 1:malformed c");
        }
    }

    @Test
    void damagedStoredBytesGiveAReadingOrOneKindOfException() {
        Random random = new Random(2);
        int refused = 0;
        for (Reading reading : RoundTripTest.randomReadings(3, ROUNDS)) {
            try {
                assertThat(ReadingCodec.decode(damage(ReadingCodec.encode(reading), random))
                                .player())
                        .isNotNull();
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("stored");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
