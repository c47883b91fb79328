package dev.flowband.e2e.live;

import static dev.flowband.e2e.live.LiveGameIT.OLD_SIGNING;
import static dev.flowband.e2e.live.LiveGameIT.SIGNING;
import static dev.flowband.e2e.live.LiveGameIT.reading;
import static dev.flowband.e2e.live.LiveGameIT.receiver;
import static dev.flowband.e2e.live.LiveGameIT.service;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Topics;
import dev.flowband.e2e.live.Receiver.Post;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** All the while, a second webhook of the game red takes each request and never answers. */
abstract class WebhookChecks {
    private static final String MAIN = "/main_site";

    @Test
    void aDecisionArrivesSignedAndAsACloudEvent() throws Exception {
        String player = "Zoë \"100%\"\r\nX-Forged: 1";
        send("blue", player, 1);
        send("red", player, 1);

        Post post = receiver.await(MAIN, player, 1).get(0);
        var record =
                service.topics().read("flowband.decisions", "red/" + player, 1).get(0);
        assertThat(post.body()).isEqualTo(new String(record.value(), UTF_8));
        assertThat(post.isSignedWith(SIGNING)).isTrue();
        assertThat(post.isSignedWith(OLD_SIGNING)).isTrue();
        assertThat(post.isSignedWith("whsec_" + "A".repeat(32))).isFalse();
        assertThat(post.header("webhook-id"))
                .isEqualTo(Answer.parse(post.body()).path("id").asText());
        for (String attribute : List.of("id", "type", "source", "time", "specversion")) {
            assertThat(post.header("ce-" + attribute)).isEqualTo(Topics.header(record, "ce_" + attribute));
        }
        assertThat(post.header("ce-subject")).isEqualTo("Zo%C3%AB%20%22100%25%22%0D%0AX-Forged:%201");
        assertThat(post.headers()).doesNotContainKey("x-forged");
        assertThat(receiver.posts(MAIN, player)).as("none of the game blue").hasSize(1);
    }

    @Test
    void aRedirectIsAFailureAndRetryAfterIsHonoured() {
        receiver.on(MAIN, (post, exchange) -> {
            exchange.getResponseHeaders().add("Location", receiver.url("/elsewhere"));
            exchange.getResponseHeaders().add("Retry-After", "2");
            return post.player().equals("moved")
                            && receiver.posts(MAIN, "moved").size() == 1
                    ? 307
                    : 200;
        });
        send("red", "moved", 1);

        List<Post> posts = receiver.await(MAIN, "moved", 2);
        assertThat(posts.get(1).at() - posts.get(0).at()).isGreaterThanOrEqualTo(2_000);
        assertThat(posts.get(1).header("webhook-id")).isEqualTo(posts.get(0).header("webhook-id"));
        assertThat(posts.get(1).header("webhook-timestamp"))
                .isNotEqualTo(posts.get(0).header("webhook-timestamp"));
        assertThat(receiver.posts("/elsewhere", "moved")).isEmpty();
    }

    @Test
    void aRefusedPlayerHoldsUpNobodyAndIsServedInOrderAfterACrash() {
        receiver.on(MAIN, (post, exchange) -> post.player().equals("refused") ? 500 : 200);
        send("red", "refused", 5);
        send("red", "taken", 50);
        assertThat(receiver.await(MAIN, "taken", 50).stream().map(Post::version))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 50).boxed().toList());
        assertThat(receiver.await(MAIN, "refused", 2).stream().map(Post::version))
                .containsOnly(1);
        service.http().decision("red", "taken", 50);

        service.kill();
        int refusals = receiver.posts(MAIN, "refused").size();
        receiver.on(MAIN, (post, exchange) -> 200);
        service.start();

        Patience.await().until(() -> receiver.posts(MAIN, "refused").stream().anyMatch(post -> post.version() == 5));
        assertThat(receiver.posts(MAIN, "refused").stream().skip(refusals).map(Post::version))
                .isSorted()
                .containsSubsequence(1, 2, 3, 4, 5);
    }

    @Test
    void whatFinallyFailsIsKeptAndTheNextGoesOut() {
        receiver.on("/brief", (post, exchange) -> {
            if (post.player().equals("slow") && post.version() == 1) {
                exchange.sendResponseHeaders(200, 100);
                exchange.getResponseBody().flush();
                new CountDownLatch(1).await();
            }
            return 200;
        });
        send("blue", "slow", 2);

        Patience.await().until(() -> receiver.posts("/brief", "slow").stream().anyMatch(post -> post.version() == 2));
        assertThat(service.http().get("/v1/admin/webhooks/failures").expect(200).json())
                .anySatisfy(failure -> {
                    assertThat(failure.path("webhook").asText()).isEqualTo("brief");
                    assertThat(failure.path("reason").asText()).isEqualTo("The endpoint gave no answer within 3s.");
                    assertThat(failure.path("attempts").asInt()).isPositive();
                    assertThat(failure.at("/decision/player").asText()).isEqualTo("slow");
                    assertThat(failure.at("/decision/version").asInt()).isEqualTo(1);
                });
        assertThat(service.http().metric("flowband_webhook_failures_total{webhook=\"brief\""))
                .isPositive();
        assertThat(service.http().get("/v1/admin/webhooks/failures?limit=0").problem(400))
                .contains("limit");
    }

    @Test
    void aDeletedPlayersFailuresAreNoLongerListedEvenIfTheyReturn() {
        receiver.on("/brief", (post, exchange) -> post.player().startsWith("failed-") ? 500 : 200);
        send("blue", "failed-staying", 1);
        send("blue", "failed-leaving", 1);
        Patience.await().until(() -> failedPlayers().containsAll(List.of("failed-staying", "failed-leaving")));

        service.http().delete("/v1/admin/games/blue/players/failed-leaving").expect(204);
        Patience.await().until(() -> !failedPlayers().contains("failed-leaving"));

        receiver.on("/brief", (post, exchange) -> 200);
        send("blue", "failed-leaving", 1);
        service.http().decision("blue", "failed-leaving", 1);
        assertThat(failedPlayers()).contains("failed-staying").doesNotContain("failed-leaving");
    }

    @Test
    void goneDisablesTheWebhookAndItsDecisionsWait() {
        receiver.on("/gone", (post, exchange) -> post.player().equals("last") ? 410 : 200);
        send("blue", "last", 1);
        Patience.await().until(() -> service.http().metric("flowband_webhook_disabled{webhook=\"gone\"") == 1);
        send("blue", "after", 1);

        Patience.await().until(() -> service.http().metric("flowband_webhook_backlog{webhook=\"gone\"") >= 2);
        receiver.await("/brief", "after", 1);
        assertThat(receiver.posts("/gone", "after")).isEmpty();
        assertThat(service.http().get("/v1/admin/webhooks").json()).anySatisfy(webhook -> {
            assertThat(webhook.path("name").asText()).isEqualTo("gone");
            assertThat(webhook.path("disabled").asBoolean()).isTrue();
        });
    }

    private static List<String> failedPlayers() {
        return service.http()
                .get("/v1/admin/webhooks/failures")
                .expect(200)
                .json()
                .findValuesAsText("player");
    }

    private static void send(String game, String player, int decisions) {
        service.http().readings(game, Collections.nCopies(decisions, reading(player)));
    }
}
