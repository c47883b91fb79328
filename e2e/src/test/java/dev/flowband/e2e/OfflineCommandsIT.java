package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Product.Result;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the packaged commands can show: the launcher, resources in jars, quiet libraries and the heap. */
class OfflineCommandsIT {
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ";

    @TempDir
    static Path folder;

    private static String pack;

    @BeforeAll
    static void init() {
        pack = folder.resolve("maze").toString();
        assertThat(Product.run("init", pack).exit()).isZero();
    }

    @Test
    void aNewPackPassesAndNoLibraryHasAnythingToSay() {
        Result test =
                Product.run(Map.of("JAVA_OPTS", QUICK_JVM + "-Duser.language=tr -Duser.country=TR"), "test", pack);

        assertThat(test.err()).isEmpty();
        assertThat(test.out()).endsWith(": 1 scenario passed\n");
        assertThat(test.exit()).isZero();
        assertThat(Product.HOME.resolve("schemas/game.schema.json"))
                .hasSameBinaryContentAs(Path.of(pack, ".schemas/game.schema.json"));
    }

    @Test
    void aGermanSpreadsheetIsReplayedInUtf8WhateverTheLocale() throws IOException {
        Path file = Files.writeString(
                folder.resolve("runden.csv"),
                "Player;Zeit;Won\r\nJörg;31.01.2026 18:30;FALSCH\r\nJörg;31.01.2026 18:31;FALSCH\r\n",
                Charset.forName("windows-1252"));
        Map<String, String> machine =
                Map.of("LC_ALL", "C", "JAVA_OPTS", QUICK_JVM + "-Duser.language=de -Duser.country=DE");

        Result replay = Product.run(machine, "replay", pack, file.toString(), "--map", "at=Zeit", "--strict");

        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out())
                .hasLineCount(1)
                .contains("\"player\":\"Jörg\"", "\"at\":1769884260000", "\"set\":{\"enemy_speed\":0.9}");
    }

    @Test
    @Tag("long")
    void replayRunsAFileThatIsLargerThanItsHeap() throws IOException {
        Path file = folder.resolve("long.csv");
        String note = "x".repeat(240);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("player,at,won,note\n");
            for (int row = 0; row < 250_000; row++) {
                out.write("p" + row % 100 + "," + row + "," + (row / 100 % 2) + "," + note + "\n");
            }
        }
        assertThat(Files.size(file)).isGreaterThan(60L << 20);

        Result replay = Product.run(Map.of("JAVA_OPTS", QUICK_JVM + "-Xmx48m"), "replay", pack, file.toString());

        assertThat(replay.err()).contains("Replayed 250,000 readings from 100 players.");
        assertThat(replay.exit()).isZero();
    }

    @Test
    void exitCodesTellAFaultFromWrongUsage() {
        assertThat(Product.run("--version").out()).matches("flowband \\d+\\.\\d+\\.\\d+\\S*\n");
        assertThat(Product.run("check", "absent"))
                .isEqualTo(new Result(1, "", "flowband: absent: there is no such folder\n"));
        assertThat(Product.run("check").exit()).isEqualTo(2);
    }
}
