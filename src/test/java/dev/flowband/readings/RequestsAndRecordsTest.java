package dev.flowband.readings;

import static dev.flowband.readings.Parsing.NOW;
import static dev.flowband.readings.Parsing.PACK;
import static dev.flowband.readings.Parsing.outline;
import static dev.flowband.readings.Parsing.readings;
import static dev.flowband.readings.Parsing.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.flowband.compiler.pack.Pack;
import dev.flowband.readings.files.ExportReader;
import dev.flowband.readings.files.Place;
import dev.flowband.readings.files.RowListener;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What requests and Kafka records add to parsing: stamps, games and limits. */
class RequestsAndRecordsTest {
    private static final Limits TIGHT = new Limits(1000, 3, 2, 8, 3);
    private static final ReadingParser REQUEST = ReadingParser.forRequest(PACK, TIGHT, NOW);

    private static List<Item> record(String value) {
        Map<String, Pack> packs = Map.of("maze", PACK, "raid", Parsing.pack("raid", "scope: group"));
        return new RecordParser(Limits.DEFAULT).parse(value == null ? null : utf8(value), packs::get, NOW);
    }

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : members) {
            try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
                out.write(utf8(member));
            }
        }
        return bytes.toByteArray();
    }

    private static UnreadableException unreadable(byte[] bytes) {
        return catchThrowableOfType(UnreadableException.class, () -> REQUEST.parse(bytes, null));
    }

    @Test
    void aSenderCannotChooseTheTimeOfReceiptOrAnotherGame() throws IOException {
        List<Item> items = REQUEST.parse(utf8("player,received_at,game\na,5,maze\nb,5,raid"), "text/csv");
        assertThat(outline(items)).isEqualTo("a 3:unknown_game");
        assertThat(readings(items.subList(0, 1)).get(0).receivedAt()).isEqualTo(NOW);
    }

    @Test
    void theTextOutweighsCurlsDefaultContentType() throws IOException {
        String form = "application/x-www-form-urlencoded";
        assertThat(outline(REQUEST.parse(utf8(" [{\"player\":\"a\"}]"), form))).isEqualTo("a");
        assertThat(outline(REQUEST.parse(utf8("player\na"), form))).isEqualTo("a");
        assertThat(outline(REQUEST.parse(utf8("[Week 1]\nplayer\na"), "text/csv; charset=utf-8")))
                .isEqualTo("a");
        assertThat(outline(REQUEST.parse(utf8("oops"), "application/json"))).isEqualTo("1:malformed");
    }

    @Test
    void eachReadingOfARecordNamesItsGame() {
        List<Item> items = record("""
                [{"game":"maze","player":"a"}, {"game":"raid","player":"b","group":"g"},
                 {"game":"raid","player":"c"}, {"game":"chess","player":"d"}, {"player":"e"}]""");
        assertThat(outline(items)).isEqualTo("a b 2:no_group 2:unknown_game 2:unknown_game");
        assertThat(items.subList(0, 2))
                .extracting(item -> ((Item.Accepted) item).game())
                .containsExactly("maze", "raid");
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", " \r\n\t "})
    void aBlankRecordIsRefused(String value) {
        assertThat(outline(record(value))).isEqualTo("1:empty");
    }

    @Test
    void gzipIsUndoneAcrossItsMembers() throws IOException {
        assertThat(outline(REQUEST.parse(gzip("player\na\n", "b\n"), null))).isEqualTo("a b");
    }

    @Test
    void anInputIsRefusedWholeForItsSizeOrItsContainer() throws IOException {
        byte[] bomb = gzip("player\n" + "\n".repeat(100_000));
        assertThat(bomb).hasSizeLessThan(1000);
        assertThat(unreadable(bomb))
                .hasMessageContaining("more than 1000 bytes")
                .returns(Cause.TOO_LARGE, UnreadableException::kind);
        assertThat(unreadable(utf8("player\na\nb\nc\nd"))).hasMessageContaining("more than 3 readings");
        assertThat(unreadable(Arrays.copyOf(gzip("player\na\n"), 15))).hasMessageContaining("gzip data is damaged");
        assertThat(unreadable(new byte[] {'P', 'K', 3, 4, 20})).hasMessageContaining("save the sheet as CSV");
        assertThat(outline(REQUEST.parse(utf8("player\na\nb\nc"), null))).isEqualTo("a b c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"player":"12345678","values":{"a":1,"b":[1]}} | 12345678
            {"player":"123456789"}                         | 1:too_large
            {"player":"p","values":{"zone":"123456789"}}   | 1:too_large
            {"player":"p","values":{"a23456789":1}}        | 1:too_large
            {"player":"p","values":{"a":1,"b":2,"c":3}}    | 1:too_large
            {"player":"p","values":{"a":[[1]]}}            | 1:too_large
            """)
    void aReadingIsRefusedByItselfForItsSize(String reading, String expected) throws IOException {
        assertThat(outline(REQUEST.parse(utf8(reading + "\n{\"player\":\"next\"}"), null)))
                .isEqualTo(expected + " next");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, Größe", "windows-1252, refused at 20002"})
    void aLateAccentIsReadInAFileAndNeverMisreadInAPipe(Charset charset, String piped, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(
                folder.resolve("late.csv"), "player\n" + "plain\n".repeat(20_000) + "Größe\n", charset);
        byte[] bytes = Files.readAllBytes(file);
        List<String> rows = new ArrayList<>();
        reader(rows::add).read(file);
        assertThat(rows).endsWith("plain", "Größe");
        reader(rows::add).read(new ByteArrayInputStream(bytes));
        assertThat(rows).endsWith("plain", piped);
    }

    @Test
    void readingsArriveLongBeforeTheInputEnds() {
        byte[] line = utf8("{\"player\":\"a\"}\n");
        AtomicLong served = new AtomicLong();
        AtomicLong taken = new AtomicLong();
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return line[(int) (served.getAndIncrement() % line.length)];
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                into[offset] = (byte) read();
                return 1;
            }
        };
        assertThatThrownBy(() -> reader(player -> {
                            assertThat(served.get() - taken.get() * line.length).isLessThan(10_000);
                            if (taken.incrementAndGet() == 5_000) {
                                throw new IllegalStateException("enough");
                            }
                        })
                        .read(endless))
                .hasMessage("enough");
    }

    private static ExportReader reader(Consumer<String> rows) {
        return new ExportReader(PACK, Dialect.PLAIN, Long.MAX_VALUE, new RowListener() {
            @Override
            public void reading(Place place, Reading reading) {
                rows.accept(reading.player());
            }

            @Override
            public void refused(Place place, String reason) {
                rows.accept("refused at " + place);
            }

            @Override
            public void reached(double share) {}
        });
    }
}
