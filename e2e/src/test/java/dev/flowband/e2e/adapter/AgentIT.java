package dev.flowband.e2e.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The shipped agent and the packaged service adapt a game that knows of neither. */
class AgentIT {
    private static final String SOURCE = "../game-adapters/agent/src/test/java/example/Moles.java";

    @Test
    void anUnmodifiedSwingGameSlowsDownForAClumsyPlayer() {
        Service service = Service.shared().add(TestPack.resource("moles"));
        Path folder = Product.scratch("moles");
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, "-d", folder.toString(), SOURCE);
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-javaagent:" + Product.HOME.resolve("adapters/flowband-agent.jar")
                        + "=game=moles,root=example.Moles,player=p1,url=" + service.url(),
                "-cp",
                ".",
                "example.Moles");

        try (Child game = Child.start(command, folder)) {
            game.awaitOutput(Pattern.compile("delay 25, patience \\[45, 45, 45]"));

            assertThat(game.out()).startsWith("delay 20, patience [30, 30, 30]");
            assertThat(game.err()).doesNotContain("fails at", "refused", "without Flowband");
        }
    }
}
