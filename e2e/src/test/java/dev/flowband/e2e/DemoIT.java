package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Product;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
    @Test
    void theArchiveRunsItAnywhereAndLeavesNothingBehind(@TempDir Path elsewhere) throws IOException {
        Path home = unpack(Files.createDirectory(elsewhere.resolve("my downloads")));
        Path temporary = Files.createDirectory(elsewhere.resolve("tmp"));
        Path working = Files.createDirectory(elsewhere.resolve("work"));
        var command = new ProcessBuilder(home + "/bin/flowband", "demo", "--port", "0", "--kafka-port", "0");
        command.environment().keySet().removeIf(name -> name.startsWith("FLOWBAND_"));
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Xmx512m -Djava.io.tmpdir=" + temporary);

        try (Child demo = Child.start(command, working)) {
            demo.awaitOutput(Pattern.compile("""
                    novice-bot  Decision \\d+: ghost_speed [\\d.]+ -> [\\d.]+.*
                     +because struggling: Ease off for a struggling player \\[applied]"""));
            demo.awaitOutput(
                    Pattern.compile("expert-bot  Decision \\d+: .*\n +because (cruising|round_over): .* \\[applied]"));
            assertThat(temporary).isDirectoryContaining("glob:**/flowband-*");
            demo.terminate();
        }

        assertThat(temporary).isDirectoryNotContaining("glob:**/flowband-*");
        assertThat(working).isDirectoryNotContaining(file -> !file.toString().endsWith(".log"));
    }

    @Test
    @Tag("long")
    void secondsEndsItWithASummary() {
        Product.Result demo = Product.run("demo", "--port", "0", "--kafka-port", "0", "--seconds", "1");

        assertThat(demo.exit()).as(demo.err()).isZero();
        assertThat(demo.err()).contains("novice-bot won 0 of 0 rounds", "expert-bot won 0 of 0 rounds");
    }

    @Test
    void aFolderWithNoGamesPackIsNamed(@TempDir Path empty) {
        Product.Result demo = Product.run("demo", "--port", "0", "--kafka-port", "0", "--rules", empty.toString());

        assertThat(demo.exit()).isEqualTo(1);
        assertThat(demo.err())
                .contains(empty + " has no pack for a game with bots")
                .hasLineCount(1);
    }

    private static Path unpack(Path folder) throws IOException {
        Path archive = only(Product.HOME.getParent(), "flowband-*.tar.gz");
        var tar = new ProcessBuilder("tar", "-xzf", archive.toString(), "-C", folder.toString());
        try (Child unpacking = Child.start(tar, Product.scratch("tar"))) {
            assertThat(unpacking.awaitExit()).as(unpacking.err()).isZero();
        }
        return only(folder, "*");
    }

    private static Path only(Path folder, String glob) throws IOException {
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob)) {
            return matches.iterator().next();
        }
    }
}
