package dev.flowband.e2e.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With no admin key, what keeps a developer's service from the web pages that they visit. */
class NoKeyIT {

    @ParameterizedTest
    @CsvSource({"localhost:1, 200", "[::1]:1, 200", "rebound.example.com, 403", "127.0.0.1.example.com, 403"})
    void onlyALoopbackHostIsAnswered(String host, int status) throws IOException {
        RawRequest.get(Service.shared(), "/v1/admin/games", "Host: " + host).expect(status);
    }

    @Test
    void aForeignPageReachesNoRouteAndALoopbackPageOnlyAGames() {
        Http http = Service.shared().anonymous();
        for (Call call : Call.documented(http, "no-such-game")) {
            call.by(http.header("Origin", "https://example.com")).problem(403);
            call.by(http.header("Origin", "http://localhost:5173")).problem(call.isGames() ? 404 : 403);
        }
    }

    @Test
    void gameKeysAloneStopTheStartWithOneLine() {
        Product.Result serve =
                Product.run(Map.of("FLOWBAND_GAME_KEYS", "a=hunter2"), "serve", "--port", "0", "--kafka-port", "0");
        assertThat(serve.exit()).isOne();
        assertThat(serve.err())
                .contains("Set FLOWBAND_ADMIN_KEY too")
                .doesNotContain("hunter2")
                .hasLineCount(1);
    }
}
