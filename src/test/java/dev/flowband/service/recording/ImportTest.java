package dev.flowband.service.recording;

import static dev.flowband.service.recording.TestGame.ENGINE;
import static dev.flowband.service.recording.TestGame.ID;
import static dev.flowband.service.recording.TestGame.MINUTE;
import static dev.flowband.service.recording.TestGame.START;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flowband.analysis.timeline.ExplainedPoint;
import dev.flowband.readings.Dialect;
import dev.flowband.service.recording.jobs.FileImport;
import dev.flowband.service.recording.jobs.ImportRemoval;
import dev.flowband.service.recording.jobs.Task;
import dev.flowband.service.recording.journal.JournalEntry;
import dev.flowband.service.recording.store.Erasure;
import dev.flowband.service.recording.store.SourceId;
import dev.flowband.service.recording.store.Sources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class ImportTest extends RecordingTest {
    private static final Task.Progress UNWATCHED = (share, readings) -> {};
    private static final SourceId IMPORTED = new SourceId(ID, "imported");

    @Test
    void anImportIsRunThroughThePackAndNamesItsBadRows() throws IOException {
        FileImport.Result result = importing(
                "who,score,at\nann,5,1767225600\n,7,1767225601\nann,many,1767225602\nann,30,1767229999\n",
                Map.of("player", "who"),
                UNWATCHED);

        assertThat(List.of(result.readings(), result.players(), result.decisions(), result.refused()))
                .containsExactly(2L, 1L, 1L, 2L);
        assertThat(result.refusals()).extracting(FileImport.RefusedRow::line).containsExactly(3L, 4L);
        ExplainedPoint point = database.read(sql -> ExplainedPoint.of(sql, IMPORTED, "ann", 2));
        assertThat(point.sensors().toString()).isEqualTo("{\"score\":30,\"doubled\":60}");
        assertThat(List.of(point.session(), point.at())).containsExactly(2L, 1_767_229_999_000L);
        assertThat(database.rows("decision")).as("the live feed").isZero();
    }

    @Test
    void anImportWarnsAsReplayDoesAndCanSort() throws IOException {
        String backward = "player,at,points\np1,2026-03-04 18:00,5\np1,2026-03-03 19:00,5\np1,2026-03-02 18:00,5\n";
        assertThat(importing(backward, Map.of(), UNWATCHED).warnings())
                .anyMatch(warning -> warning.contains("runs backward in 2 rows, first at line 3"))
                .contains("no reading has a value for score, won, map");

        Dialect sorted = new Dialect(Map.of("score", "points"), null, null).sorted();
        FileImport.Upload again =
                FileImport.Upload.of(new ByteArrayInputStream(backward.getBytes(UTF_8)), "runs.csv", sorted);
        try (FileImport work = new FileImport(database.get(), ENGINE, again)) {
            assertThat(work.run("second", UNWATCHED).warnings()).containsExactly("no reading has a value for won, map");
        }
        assertThat(database.read(sql -> Sources.of(sql, ID, null)).stream()
                        .map(source -> source.name() + ": " + source.sessions()))
                .containsExactly("runs.csv: 1", "runs.csv (2): 3");
    }

    @Test
    void anImportOutlivesTheRetentionAndGoesWhenRemoved() throws IOException {
        importing(rows(2_500), Map.of(), UNWATCHED);
        game.score("p1", 0, 5).record();

        Erasure.ofOlderThan(database.get(), START + MINUTE);
        assertThat(database.rows("player")).isEqualTo(2_500);

        game.score("p1", 2 * MINUTE, 50).record();
        new ImportRemoval(database.get(), IMPORTED).run("job", UNWATCHED);
        assertThat(List.of("source", "player", "session", "stretch"))
                .allSatisfy(table -> assertThat(database.rows(table)).isOne());
    }

    @Test
    void anImportThatIsCancelledOrOfNoUseLeavesNothing() {
        assertThatThrownBy(() -> importing(rows(7_000), Map.of(), (share, readings) -> {
                    if (readings > 5_000) {
                        assertThat(database.rows("player")).isEqualTo(5_000);
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> importing("player,score\n,1\n", Map.of(), UNWATCHED))
                .hasMessageStartingWith("runs.csv has no usable reading. Line 2: ");

        assertThat(List.of("source", "sensor", "player", "session", "stretch"))
                .allSatisfy(table -> assertThat(database.rows(table)).isZero());
    }

    @Test
    void anImportPastItsLimitFailsAndLeavesNothing() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(("player,score\n" + "ann,50\n".repeat(5_000)).getBytes(UTF_8));
        }

        assertThatThrownBy(() -> importing(packed.toByteArray(), 20_000))
                .hasMessageStartingWith("runs.csv: there are more than 20000 bytes, uncompressed");
        assertThat(List.of("source", "player", "stretch"))
                .allSatisfy(table -> assertThat(database.rows(table)).isZero());
    }

    @Test
    void anImportUnderWayKeepsNothingOfAPlayerWhoIsDeleted() throws IOException {
        byte[] deletion =
                new JournalEntry.Deleted(ID, "p5001", false, System.currentTimeMillis() + 60 * MINUTE).encode();

        importing(rows(5_003), Map.of(), (share, readings) -> {
            if (readings > 0 && share < 1) {
                game.note(deletion).record();
            }
        });

        assertThat(database.rows("deletion")).isOne();
        assertThat(database.rows("player")).isEqualTo(5_002);
    }

    private static String rows(int players) {
        return IntStream.range(0, players)
                .mapToObj(i -> "p" + i + ",50,1421157320\n")
                .collect(Collectors.joining("", "player,score,at\n", ""));
    }

    private void importing(byte[] file, long mostBytes) throws IOException {
        FileImport.Upload upload = FileImport.Upload.of(new ByteArrayInputStream(file), "runs.csv", Dialect.PLAIN);
        try (FileImport work = new FileImport(database.get(), ENGINE, upload, mostBytes)) {
            work.run(IMPORTED.source(), UNWATCHED);
        }
    }

    private FileImport.Result importing(String text, Map<String, String> renames, Task.Progress progress)
            throws IOException {
        FileImport.Upload upload = FileImport.Upload.of(
                new ByteArrayInputStream(text.getBytes(UTF_8)), "runs.csv", new Dialect(renames, null, null));
        try (FileImport work = new FileImport(database.get(), ENGINE, upload)) {
            return work.run(IMPORTED.source(), progress);
        } finally {
            assertThat(upload.file()).doesNotExist();
        }
    }
}
