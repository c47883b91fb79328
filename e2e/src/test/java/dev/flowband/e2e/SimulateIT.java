package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Product;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SimulateIT {
    private static final Pattern FILE = Pattern.compile("(?ms)^`([^`\n]+)`\n\n```\\w*\n(.*?)^```");
    private static final Pattern COMMANDS = Pattern.compile("(?ms)^```sh\n(.*?)^```");
    private static final String PACMAN = Product.HOME.resolve("rules/pacman").toString();

    @Test
    @Tag("long")
    void theGuideToAddingAGameWorksAsWritten() throws IOException {
        String guide = Files.readString(Product.HOME.resolve("docs/adding-a-game.md"));
        Path folder = Product.scratch("guide");
        for (MatchResult file : FILE.matcher(guide).results().toList()) {
            Path path = folder.resolve(file.group(1));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.group(2));
        }
        String script =
                COMMANDS.matcher(guide).results().map(block -> block.group(1)).collect(Collectors.joining());
        var shell = new ProcessBuilder("sh", "-ec", script);
        String jdk = System.getProperty("java.home");
        shell.environment().put("FLOWBAND", Product.HOME.toString());
        shell.environment().put("JAVA_HOME", jdk);
        shell.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        shell.environment().put("PATH", Path.of(jdk, "bin") + File.pathSeparator + System.getenv("PATH"));

        try (Child run = Child.start(shell, folder)) {
            assertThat(run.awaitExit()).as(run.out() + run.err()).isZero();
            assertThat(run.err()).doesNotContain("warning");
            Matcher gap = Pattern.compile("(\\d+) points without the pack, and (-?\\d+) with it")
                    .matcher(run.out());
            assertThat(gap.find()).as(run.out()).isTrue();
            assertThat(Integer.parseInt(gap.group(1))).isGreaterThan(60);
            assertThat(Integer.parseInt(gap.group(2))).isLessThan(30);
        }
        assertThat(folder.resolve("skeet-simulation.html")).content().contains("<svg", "flight_time", "not people");
    }

    @Test
    void anUnknownGameListsTheKnownOnes() {
        Product.Result result = Product.run("simulate", PACMAN, "--game", "pong");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .contains("no game \"pong\"", "invaders", "tilegame", "--game-jar")
                .hasLineCount(1);
    }

    @Test
    void noRoundsIsWrongUsage() {
        Product.Result result = Product.run("simulate", PACMAN, "--rounds", "0");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("--rounds must each be at least 1");
    }
}
