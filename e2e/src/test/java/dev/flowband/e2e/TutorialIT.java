package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Types the tutorial's own commands into a shell, with the shared service as its second terminal. */
class TutorialIT {
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");

    private final Service service = Service.shared();

    @Test
    @Tag("long")
    void everyCommandDoesWhatThePageSays() throws IOException {
        String page = Files.readString(Product.HOME.resolve("docs/tutorial.md"));
        List<String> blocks =
                SHELL_BLOCK.matcher(page).results().map(block -> block.group(1)).toList();
        assertThat(blocks).hasSize(5).element(1).isEqualTo("./flowband serve\n");

        type(blocks.get(0));
        Patience.await()
                .untilAsserted(() -> service.http().get("/v1/games/my-game").expect(200));
        String revision = revision();

        assertThat(List.of(page, type(blocks.get(2)))).allMatch(text -> text.contains("\"set\":{\"enemy_speed\":0.9}"));

        type(blocks.get(3));
        Patience.await().until(() -> !revision().equals(revision));

        assertThat(List.of(page, type(blocks.get(4)))).allMatch(text -> text.contains("its max_step is 0.2"));
    }

    private String revision() {
        return service.http().get("/v1/games/my-game").json().path("revision").asText();
    }

    private String type(String commands) {
        ProcessBuilder shell = new ProcessBuilder(
                "sh",
                "-ec",
                commands.replace("./flowband", "\"$PRODUCT/bin/flowband\"").replace("localhost:8080", service.url()));
        shell.environment().put("PRODUCT", Product.HOME.toString());
        try (Child child = Child.start(shell, service.rules().getParent())) {
            assertThat(child.awaitExit()).as(child.err()).isZero();
            return child.out();
        }
    }
}
