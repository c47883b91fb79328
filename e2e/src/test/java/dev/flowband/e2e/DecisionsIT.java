package dev.flowband.e2e;

import static dev.flowband.e2e.fixture.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Events;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** How Decisions reach a game: attributes, long polls, Server-Sent Events and groups. */
class DecisionsIT {
    private static final String PLAYERS = "/v1/games/inbox/players/";

    private static Http http;

    @BeforeAll
    static void serve() {
        http = Service.shared()
                .add(TestPack.counter("inbox"))
                .add(TestPack.resource("party"))
                .http();
    }

    @Test
    void aNewPlayerHasTheDefaultsAndThenAnEpoch() {
        assertThat(http.get(PLAYERS + "new").body())
                .isEqualTo("{\"epoch\":\"\",\"version\":0,\"attributes\":{\"total\":0,\"speed\":10}}");

        http.readings("inbox", Map.of("player", "new"));

        JsonNode known = await().until(
                        () -> http.get(PLAYERS + "new").json(),
                        player -> !player.path("epoch").asText().isEmpty());
        assertThat(known.path("version").asInt()).isZero();
        assertThat(http.get(PLAYERS + "new/decisions?wait=50ms&epoch=").body()).isEqualTo("[]");
    }

    @Test
    void aWaitingPollIsAnsweredByTheNextDecision() {
        CompletableFuture<Answer> poll =
                http.sendAsync("GET", PLAYERS + "a%2Fb%20c/decisions?after=0&wait=60s", new byte[0]);
        await().until(() -> http.metric("flowband_waiting_clients") > 0);

        http.readings(
                "inbox",
                Map.of("player", "a/b c", "session", "s1", "at", 1767225600000L, "values", Map.of("score", 3)));

        JsonNode decision = poll.join().expect(200).json().get(0);
        assertThat(decision.path("player").asText()).isEqualTo("a/b c");
        assertThat(decision.path("at").asLong()).isEqualTo(1767225600000L);
        assertThat(decision.path("set").toString()).isEqualTo("{\"speed\":9}");
        assertThat(decision.at("/because/0/rule").asText()).isEqualTo("Slow down for a stuck player");
        assertThat(http.get(PLAYERS + "a%2Fb%20c").json().path("attributes")).isEqualTo(decision.path("attributes"));
        assertThat(http.metric("flowband_firings_total{game=\"inbox\",rule=\"Slow down"))
                .isEqualTo(1);
        assertThat(http.metric("flowband_decision_latency_seconds_count")).isPositive();
    }

    @Test
    void theLast32AreKeptAndAnotherEpochsVersionCountsAsNone() {
        add("many", 40);
        String epoch = http.decision("inbox", "many", 40).path("epoch").asText();

        assertThat(versions("many/decisions"))
                .isEqualTo(IntStream.rangeClosed(9, 40).boxed().toList());
        assertThat(versions("many/decisions?after=38&epoch=" + epoch)).containsExactly(39, 40);
        assertThat(versions("many/decisions?after=38&epoch=older")).hasSize(32);
    }

    @Test
    void anEventStreamResumesAfterItsLastEvent() {
        add("streamed", 2);
        Events.Event first;
        try (Events events = new Events(http, PLAYERS + "streamed/decisions")) {
            first = events.next().orElseThrow();
        }
        assertThat(first.name()).isEqualTo("decision");
        assertThat(first.id()).isEqualTo(first.data().path("epoch").asText() + ":1");

        try (Events events =
                new Events(http.header("Last-Event-ID", first.id()), PLAYERS + "streamed/decisions?after=0")) {
            assertThat(events.next().orElseThrow().data().path("version").asInt())
                    .isEqualTo(2);
            add("streamed", 1);
            assertThat(events.next().orElseThrow().data().path("version").asInt())
                    .isEqualTo(3);

            http.delete("/v1/admin/games/inbox/players/streamed").expect(204);
            add("streamed", 1);
            assertThat(events.next().orElseThrow().id()).endsWith(":1").isNotEqualTo(first.id());
        }
    }

    @Test
    void aDeletedMemberIsGoneFromTheirGroupsDecisionsUntilTheyPlayAgain() {
        play("cy", "north");
        play("cy", "south");
        play("di", "west");
        JsonNode before = firstDecisionOf("north");

        http.delete("/v1/admin/games/party/players/cy").expect(204);

        await().untilAsserted(() -> assertThat(List.of(firstDecisionOf("north"), firstDecisionOf("south")))
                .extracting(decision -> decision.path("player").asText())
                .containsExactly("north", "south"));
        assertThat(firstDecisionOf("north"))
                .isEqualTo(((ObjectNode) before).put("player", "north").without("session"));
        assertThat(firstDecisionOf("west").path("player").asText()).isEqualTo("di");

        play("cy", "east");
        assertThat(firstDecisionOf("east").path("session").asText()).isEqualTo("of-cy");
    }

    private void play(String player, String group) {
        http.readings(
                "party",
                List.of(Map.of(
                        "player", player, "group", group, "session", "of-" + player, "values", Map.of("health", 10))));
    }

    private JsonNode firstDecisionOf(String group) {
        return http.get("/v1/games/party/groups/" + group + "/decisions?wait=60s")
                .json()
                .get(0);
    }

    @Test
    void aGroupSharesOneState() {
        http.readings(
                "party",
                List.of(
                        Map.of("player", "ann", "group", "raid", "values", Map.of("health", 90)),
                        Map.of("player", "bob", "group", "raid", "values", Map.of("health", 10))));

        JsonNode decision = http.get("/v1/games/party/groups/raid/decisions?wait=60s")
                .json()
                .get(0);
        assertThat(decision.path("group").asText()).isEqualTo("raid");
        assertThat(decision.path("player").asText()).isEqualTo("bob");
        assertThat(Service.shared().topics().read("flowband.decisions", "party/raid", 1))
                .hasSize(1);
        assertThat(http.get("/v1/games/party/players/bob").problem(404)).contains("/groups/");

        http.delete("/v1/admin/games/party/players/raid").expect(204);
        assertThat(http.get("/v1/admin/games/party/groups/raid")
                        .json()
                        .at("/attributes/enemies")
                        .asInt())
                .isEqualTo(6);
        assertThat(http.get("/v1/games/party/groups/raid")
                        .json()
                        .at("/attributes/enemies")
                        .asInt())
                .isEqualTo(6);
    }

    @Test
    void aBadParameterIsNamed() {
        assertThat(http.get(PLAYERS + "p/decisions?after=-1").problem(400)).startsWith("after must be");
        assertThat(http.get(PLAYERS + "p/decisions?wait=soon").problem(400)).startsWith("wait must be");
        assertThat(http.header("Last-Event-ID", "7")
                        .get(PLAYERS + "p/decisions")
                        .problem(400))
                .startsWith("Last-Event-ID must be");
    }

    private static void add(String player, int readings) {
        http.readings("inbox", Collections.nCopies(readings, Map.of("player", player, "values", Map.of("add", 1))));
    }

    private static List<Integer> versions(String path) {
        return http.get(PLAYERS + path)
                .json()
                .valueStream()
                .map(decision -> decision.path("version").asInt())
                .toList();
    }
}
