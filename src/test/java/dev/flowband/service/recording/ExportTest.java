package dev.flowband.service.recording;

import static dev.flowband.service.recording.TestGame.ENGINE;
import static dev.flowband.service.recording.TestGame.LIVE;
import static dev.flowband.service.recording.TestGame.START;
import static dev.flowband.service.recording.TestGame.reading;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flowband.readings.Ack;
import dev.flowband.readings.ColumnSurvey;
import dev.flowband.readings.Dialect;
import dev.flowband.readings.Item;
import dev.flowband.readings.Reading;
import dev.flowband.readings.ReadingParser;
import dev.flowband.service.recording.store.Points;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportTest extends RecordingTest {
    @Test
    void pointsAreUnpackedAChunkAtATime() {
        game.score("ann", 0, 50).score("bob", 0, 50).record();
        database.get()
                .write(sql -> sql.execute("UPDATE stretch SET points = ? WHERE player = ?", new byte[] {1}, "bob"));
        List<String> seen = new ArrayList<>();

        assertThatThrownBy(() ->
                        Points.each(database.get(), LIVE, List.of("ann", "bob"), point -> seen.add(point.player())))
                .hasMessage("a recording is damaged");
        assertThat(seen).containsExactly("ann");
    }

    @ParameterizedTest
    @EnumSource
    void anExportReadsBackTheSame(Export.Format format) throws IOException {
        List<Reading> sent = List.of(
                new Reading("=cmd()", null, "@s", 1L, 500L, START, Map.of("score", -1.5, "map", "+1,\"2\"\n"), null),
                new Reading(
                        "=cmd()",
                        null,
                        "@s",
                        2L,
                        900L,
                        START + 7,
                        Map.of("won", true, "fps", 60.0),
                        new Ack(1, Ack.Status.EXPIRED, "-late")));
        sent.forEach(game::send);
        game.pin("=cmd()", 9, 3).record();

        String exported = game.export(LIVE, format);

        assertThat(ReadingParser.forFile(ENGINE.pack(), Dialect.PLAIN, new ColumnSurvey(0, title -> false))
                        .parse(exported.getBytes(UTF_8), null))
                .map(item -> ((Item.Accepted) item).reading())
                .isEqualTo(sent);
        if (format == Export.Format.CSV) {
            assertThat(exported)
                    .contains("'=cmd()", "'@s", "'+1", "'-late", ",-1.5")
                    .doesNotContainPattern("(?m)(^|,)\"?[=@+]");
        }
    }

    @Test
    void anExportKeepsEachPlayersOrderAcrossItsPages() throws IOException {
        for (int i = 0; i < 1_100; i++) {
            // Alternating sessions give each Reading a row of its own.
            game.send(reading("b", "s" + i % 2, i, Map.of("score", 100.0 + i)))
                    .score("a" + i, i, 50)
                    .score("c", i, 50);
        }
        game.record();

        List<String> lines =
                game.export(LIVE, Export.Format.CSV).lines().skip(1).toList();

        assertThat(lines).hasSize(3_300).doesNotHaveDuplicates();
        assertThat(lines.stream()
                        .filter(line -> line.startsWith("b,"))
                        .map(line -> Integer.valueOf(line.replaceAll(".*,", ""))))
                .hasSize(1_100)
                .isSorted();
    }
}
