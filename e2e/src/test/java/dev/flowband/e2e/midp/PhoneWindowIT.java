package dev.flowband.e2e.midp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PhoneWindowIT {
    @Test
    @Tag("window")
    void playOpensTheEmulatorAndItsExitEndsTheCommand() {
        Service service = Service.shared().add(TestPack.bundled("sudoku"));
        Path home = Product.scratch("phone");
        try (Child xvfb = Child.start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset"), home)) {
            String display = ":" + xvfb.awaitOutput(Pattern.compile("(\\d+)\n")).group(1);
            var environment = Map.of("DISPLAY", display, "JAVA_OPTS", "-Duser.home=" + home);
            var command = List.of("play", "sudoku", "--player", "ada", "--url", service.url());
            try (Child play = Product.start(Product.scratch("play"), environment, command)) {
                // Select deals a puzzle, and the left soft key leads to the menu and then out.
                press(
                        display,
                        "w",
                        () -> service.http()
                                        .get("/v1/admin/games/sudoku/players/ada")
                                        .status()
                                == 200);
                press(display, "q", () -> ProcessHandle.of(play.pid()).isEmpty());

                assertThat(play.awaitExit()).as(play.err()).isZero();
                assertThat(home.resolve(".flowband/phone/sudoku/game.rs")).isNotEmptyFile();
            }
            xvfb.terminate();
        }
    }

    private static void press(String display, String key, BooleanSupplier effect) {
        Patience.await().pollInterval(Duration.ofMillis(500)).until(() -> {
            String script = "xdotool search --onlyvisible --name MicroEmulator windowfocus "
                    + "mousemove --window %1 50 300 click 1 sleep 0.2 key --window 0 ";
            var command = new ProcessBuilder((script + key).split(" ", -1));
            command.environment().put("DISPLAY", display);
            try (Child xdotool = Child.start(command, Product.scratch("keys"))) {
                xdotool.awaitExit();
            }
            return effect.getAsBoolean();
        });
    }
}
