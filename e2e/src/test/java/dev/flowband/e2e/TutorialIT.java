package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Child;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types the manual's first commands into a shell, with the shared service as its second terminal. */
class TutorialIT {
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");

    private final Service service = Service.shared();

    @Test
    @Tag("long")
    void everyCommandDoesWhatThePageSays() throws IOException {
        String page = Files.readString(Product.HOME.resolve("docs/tutorial.md"));
        List<String> blocks = shellBlocks(page);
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

    @ParameterizedTest
    @CsvSource({"README.md, 1, readme", "docs/api.md, 0, api-page"})
    @Tag("long")
    void theCurlExampleYieldsADecision(String page, int block, String game) throws IOException {
        service.add(TestPack.bundled("pacman").named(game));
        String commands =
                shellBlocks(Files.readString(Product.HOME.resolve(page))).get(block);

        assertThat(type(commands.replace("/pacman/", "/" + game + "/"))).contains("\"accepted\":1", "\"version\":1");
    }

    private static List<String> shellBlocks(String page) {
        return SHELL_BLOCK.matcher(page).results().map(block -> block.group(1)).toList();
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
