package dev.flowband.e2e.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Flowband;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiscoveryIT {
    private static final String GAME = "adapter-discovery";

    @Test
    void aDesignerSeesTheGamesFieldsAndAddsAPathWhileItRuns() {
        TestPack finished = TestPack.resource("maze").named(GAME);
        Service service = Service.shared().add(finished.replacing("game.yaml", "path: deaths, every: 100ms", ""));
        try (Maze maze = new Maze(
                Flowband.game(GAME).player("p1").url(service.url()).discover().followNewPaths())) {
            maze.playUntil(() -> !discovered(service).isEmpty());
            assertThat(discovered(service))
                    .contains("deaths", "speeds[1]")
                    .noneMatch(path -> path.startsWith("flowband"));

            service.add(finished);
            maze.playUntil(() -> {
                maze.deaths++;
                return !maze.hints.isEmpty();
            });
            assertThat(maze.speeds[0]).isLessThan(4);
        }
    }

    private static List<String> discovered(Service service) {
        return service.http()
                .get("/v1/admin/recordings/" + GAME + "/discovered")
                .json()
                .findValuesAsText("path");
    }
}
