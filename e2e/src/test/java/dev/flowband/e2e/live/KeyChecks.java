package dev.flowband.e2e.live;

import static dev.flowband.e2e.live.LiveGameIT.ADMIN_KEY;
import static dev.flowband.e2e.live.LiveGameIT.BLUE_KEY;
import static dev.flowband.e2e.live.LiveGameIT.OLD_KEY;
import static dev.flowband.e2e.live.LiveGameIT.PAGE;
import static dev.flowband.e2e.live.LiveGameIT.RED_KEY;
import static dev.flowband.e2e.live.LiveGameIT.reading;
import static dev.flowband.e2e.live.LiveGameIT.service;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Http;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

abstract class KeyChecks {
    private final Http anybody = service.anonymous();
    private final Http red = anybody.key(RED_KEY);

    @Test
    void everyDocumentedRouteIsClosedWithoutItsKey() {
        List<Call> calls = Call.documented(anybody, "red");
        assertThat(calls).hasSizeGreaterThan(20).anyMatch(Call::isGames).anyMatch(call -> !call.isGames());
        String token = TokenChecks.token("solo", "x");

        for (Call call : calls) {
            for (Http stranger : List.of(anybody, anybody.key("guess"), anybody.key(BLUE_KEY), anybody.key(token))) {
                Answer answer = call.by(stranger);
                assertThat(answer.status()).as("%s", call).isEqualTo(401);
                assertThat(answer.header("WWW-Authenticate")).startsWith("Bearer");
            }
            if (call.isGames()) {
                assertThat(call.by(red).status()).as("%s", call).isNotIn(0, 401, 403, 500);
            } else {
                assertThat(call.by(red).problem(401)).contains("admin key");
                assertThat(call.by(service.http().header("Origin", PAGE)).problem(403))
                        .contains(PAGE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/admin/inbox?key=red/p",
                "/v1/a-route-of-the-future",
                "/q/metrics",
                "/v1/%61dmin/games",
                "/v1//admin/games",
                "/v1/games/red/../../admin/games",
                "/v1/games/red/%2e%2e/blue",
                "/v1/games/%62lue",
                "/v1/games/red%2F..%2Fblue",
                "/studio/../v1/admin/games",
                "/q/health/../metrics"
            })
    void aPathIsJudgedByWhereItLeads(String path) {
        red.get(path).problem(401);
    }

    @Test
    void aSemicolonCannotHidePartOfAPath() {
        assertThat(red.get("/v1/games/red;x=1/players/p").problem(400)).contains("semicolon");
        red.get("/v1/games/red/players/p%3Bx").expect(200);
    }

    @Test
    void probesAndStaticFilesNeedNoKey() {
        Stream.of("/q/health/ready", "/q/health/live", "/q/openapi")
                .forEach(path -> anybody.get(path).expect(200));
        for (String path :
                List.of("/", "/studio/main.js", "/vendor/uplot/uPlot.min.css", "/play/", "/adapter/flowband.js")) {
            assertThat(anybody.get(path).status())
                    .as(path)
                    .isEqualTo(service.http().get(path).status());
        }
    }

    @Test
    void eachOfAGamesKeysOpensIt() {
        for (String key : List.of(OLD_KEY, RED_KEY, ADMIN_KEY)) {
            anybody.header("Authorization", "bearer " + key)
                    .post("/v1/games/red/readings", reading("keyed"))
                    .expect(202);
        }
        assertThat(red.decision("red", "keyed", 3).at("/set/total").asInt()).isEqualTo(3);
        anybody.key(RED_KEY.substring(1)).get("/v1/games/red").problem(401);
    }

    @Test
    void aBodyCannotNameAnotherGame() {
        Map<String, Object> smuggled = Map.of("game", "blue", "player", "victim", "values", Map.of("add", 7));
        assertThat(red.post("/v1/games/red/readings", smuggled).problem(400)).contains("blue");
        red.header("Content-Type", "text/csv").post("/v1/games/red/readings", "game,player,add\nblue,victim,7\n");

        Http blue = anybody.key(BLUE_KEY);
        blue.readings("blue", reading("victim"));
        assertThat(blue.decision("blue", "victim", 1).at("/set/total").asInt()).isEqualTo(1);
    }

    @Test
    void aRefusedUploadIsAnsweredAndNoRefusedPathBecomesALabel() {
        anybody.post("/v1/games/red/readings", new byte[900_000]).problem(401);
        anybody.get("/made-up/by-a-stranger").problem(401);
        anybody.send("OPTIONS", "/v1/games/by-a-stranger/readings", new byte[0]).expect(204);
        assertThat(service.http().get("/q/metrics").body())
                .contains("flowband_access_refusals_total{status=\"401\"")
                .doesNotContain("by-a-stranger");
    }

    @Test
    void gameRoutesTakeConfiguredAndLoopbackPages() {
        for (String origin : List.of(PAGE, "http://localhost:5173")) {
            Http page = anybody.header("Origin", origin);
            Answer preflight =
                    page.send("OPTIONS", "/v1/games/red/readings", new byte[0]).expect(204);
            assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization");
            for (Answer answer : List.of(
                    preflight,
                    page.get("/v1/games/red").expect(401),
                    page.key(RED_KEY).get("/v1/games/red").expect(200))) {
                assertThat(answer.header("Access-Control-Allow-Origin")).isEqualTo(origin);
            }
        }
        for (String origin : List.of(PAGE + ".example.org", "http://localhost.example.org", "null")) {
            Answer refused = red.header("Origin", origin).get("/v1/games/red");
            assertThat(refused.problem(403)).contains("FLOWBAND_CORS_ORIGINS");
            assertThat(refused.header("Access-Control-Allow-Origin")).isEmpty();
        }
    }

    @Test
    void adminRoutesTakeOnlyTheirOwnPagesUnderAnyHostName() throws IOException {
        service.http().header("Origin", service.url()).get("/v1/admin/games").expect(200);
        service.http()
                .header("Origin", "http://localhost:5173")
                .get("/v1/admin/games")
                .problem(403);

        String[] proxied = {
            "Host: ops.example.com", "Origin: https://ops.example.com", "Authorization: Bearer " + ADMIN_KEY
        };
        RawRequest.get(service, "/v1/admin/games", proxied).expect(200);
    }
}
