package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PlayIT {
    @Test
    void withNoGameItListsThem() {
        assertThat(Product.run("play").out().lines()).contains("invaders", "pacman", "tetris", "tilegame");
    }

    @Test
    void aServiceThatLacksThePackIsNamed() {
        String url = Service.shared().url();
        Product.Result result = Product.run("play", "invaders", "--url", url + "/elsewhere");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("cannot play invaders at " + url).hasLineCount(1);
    }

    /** Pac-Man loops on its own thread and starts the service; Tetris runs on a timer, and finds that service. */
    @Test
    @Tag("window")
    void aPersonGetsAnAdaptingGameFromOneCommand() {
        String port = Integer.toString(Product.freePort());
        var http = new Http("http://127.0.0.1:" + port, Map.of());
        try (Child xvfb =
                Child.start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset"), Product.scratch("xvfb"))) {
            var display = new Display(
                    ":" + xvfb.awaitOutput(Pattern.compile("(\\d+)\n")).group(1), Product.scratch("keys"));
            try (Child pacman = display.play("pacman", "--port", port, "--kafka-port", "0")) {
                Patience.await().until(() -> pacman.err().contains("Playing pacman"));
                Patience.await().during(Duration.ofSeconds(2)).until(() -> clock(http, "pacman") == 0);
                display.press("Pac-Man", "space", () -> clock(http, "pacman") > 0);
                assertThat(http.decision("pacman", "ada", 1).get("set").has("ghost_speed"))
                        .isTrue();

                try (Child tetris = display.play("tetris", "--port", port)) {
                    display.press("Tetris", "space", () -> clock(http, "tetris") > 0);
                    assertThat(http.decision("tetris", "ada", 1).get("set")).isNotEmpty();
                    display.press("Tetris", "Escape", () -> hasEnded(tetris));
                    assertThat(tetris.awaitExit()).as(tetris.err()).isZero();
                    assertThat(tetris.err()).doesNotContain("Starting");
                }
                display.press("Pac-Man", "Escape", () -> hasEnded(pacman));
                assertThat(pacman.awaitExit()).as(pacman.err()).isZero();
            }
            xvfb.terminate();
        }
    }

    private static long clock(Http http, String game) {
        return http.get("/v1/admin/games/" + game + "/players/ada")
                .json()
                .path("clock")
                .asLong(-1);
    }

    private static boolean hasEnded(Child child) {
        return ProcessHandle.of(child.pid()).isEmpty();
    }

    private record Display(String name, Path folder) {
        Child play(String game, String... flags) {
            var args = new ArrayList<>(List.of("play", game, "--player", "ada"));
            args.addAll(List.of(flags));
            return Product.start(Product.scratch("play"), Map.of("DISPLAY", name), args);
        }

        /** A window opens and takes the focus in its own time, so the key is pressed until it has had its effect. */
        void press(String title, String key, BooleanSupplier effect) {
            Patience.await().pollInterval(Duration.ofMillis(500)).until(() -> {
                var command = new ProcessBuilder("xdotool", "search", "--onlyvisible", "--name", title + " - Flowband");
                command.command()
                        .addAll(List.of("windowraise windowfocus mousemove --window %1 50 300".split(" ", -1)));
                command.command().addAll(List.of("click", "1", "sleep", "0.2", "key", "--window", "0", key));
                command.environment().put("DISPLAY", name);
                try (Child xdotool = Child.start(command, folder)) {
                    xdotool.awaitExit();
                }
                return effect.getAsBoolean();
            });
        }
    }
}
