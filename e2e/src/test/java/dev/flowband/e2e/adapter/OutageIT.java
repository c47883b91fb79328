package dev.flowband.e2e.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.adapter.Transport;
import dev.flowband.adapter.kafka.KafkaTransport;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class OutageIT {
    private static final String KEY = "the-mazes-own-key-0123456789abcdef";

    @Test
    void gamesWithAKeyPlayThroughACrashAndLoseNoDeath() {
        try (Service service = new Service()
                        .env("FLOWBAND_ADMIN_KEY", "the-operators-key-0123456789abcdef")
                        .env("FLOWBAND_GAME_KEYS", "maze=" + KEY)
                        .add(TestPack.resource("maze"))
                        .start();
                KafkaTransport kafka =
                        new KafkaTransport(service.topics().client(), Transport.http(service.url(), () -> KEY));
                Maze overHttp = new Maze(player("http").url(service.url()).key(KEY));
                Maze overKafka = new Maze(player("kafka").transport(kafka))) {
            List<Maze> games = List.of(overHttp, overKafka);
            games.forEach(Maze::die);
            games.forEach(maze -> maze.playUntilSpeedIs(3.5));

            service.kill();
            for (Maze maze : games) {
                maze.die();
                maze.die();
                maze.flowband.tick();
                assertThat(maze.speeds).containsOnly(3.5);
            }
            service.start();

            for (Maze maze : games) {
                maze.playUntilSpeedIs(2.5);
                assertThat(maze.hints).hasSize(3);
            }
        }
    }

    private static FlowbandBuilder player(String id) {
        return Flowband.game("maze").player(id);
    }
}
