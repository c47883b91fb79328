package dev.flowband.readings;

import static dev.flowband.readings.Parsing.items;
import static dev.flowband.readings.Parsing.outline;
import static dev.flowband.readings.Parsing.reading;
import static dev.flowband.readings.Parsing.readings;
import static dev.flowband.readings.Parsing.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReadingsTest {
    @Test
    void aStrayQuoteSpoilsOnlyItsOwnRow() {
        List<Item> items = items("player,zone\na,\"west\nb,east\nc,\"two\nlines\"\nd,5\" disk\ne,\"x\"y\nf,\"open\n");
        assertThat(outline(items)).isEqualTo("2:malformed b c d 7:malformed 8:malformed");
        assertThat(items).extracting(Item::line).containsExactly(2L, 3L, 4L, 6L, 7L, 8L);
        assertThat(readings(items.subList(2, 4)))
                .extracting(reading -> reading.values().get("zone"))
                .containsExactly("two\nlines", "5\" disk");
    }

    @Test
    void indexesCountRowsAndLinesCountEverything() {
        assertThat(items("Title\r\n\r\nplayer,score\r\na,1\r\n\r\nb,3,5\r\n").get(1))
                .isEqualTo(new Item.Refused(
                        1,
                        6,
                        "b,3,5",
                        Cause.MALFORMED,
                        "the row has 3 cells and the header 2; put quotes around a cell that holds a ','"));
    }

    @Test
    void aColumnThatThePackLacksKeepsItsLikelyType() {
        assertThat(reading("player,jumps,hurt,note,odd\np1,3,TRUE,hello,NaN").values())
                .isEqualTo(Map.of("jumps", 3.0, "hurt", true, "note", "hello", "odd", "NaN"));
    }

    @Test
    void wordsForNothingAreStillNames() {
        assertThat(reading("player,zone,score\nNone,NA,NA"))
                .isEqualTo(new Reading("None", null, null, null, null, 0, Map.of("zone", "NA"), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "User ID,player,Time,points\nu1,Ann,5,7",
                "{\"user_id\":\"u1\",\"player\":\"Ann\",\"time\":5,\"values\":{\"points\":7}}"
            })
    void aRenamedColumnTakesThePlaceOfOurs(String text) {
        Dialect dialect = new Dialect(Map.of("player", "user_id", "at", "time", "score", "points"), null, null);
        assertThat(readings(items(utf8(text), dialect)))
                .containsExactly(new Reading("u1", null, null, null, 5L, 0, Map.of("score", 7.0), null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            user,score         | CSV with a 'player' column: it starts 'user,score'
            player,score,Score | two columns stand for 'score'
            player,values      | give each sensor a column of its own
            """)
    void aHeaderThatCannotBeMeantRefusesTheFile(String header, String reason) {
        assertThatThrownBy(() -> items(header + "\np1,1"))
                .hasCauseInstanceOf(UnreadableException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void anEndlessLineIsSkippedWithoutBeingHeld() {
        assertThat(outline(items("player,zone\na,x\nb," + "x".repeat(3_000_000) + "\nc,x")))
                .isEqualTo("a 3:too_large c");
    }
}
