package dev.flowband.e2e.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;

/** One service as a studio would put it on the internet: with keys, player tokens, rate limits and webhooks. */
class LiveGameIT {
    static final String ADMIN_KEY = "admin-${key}-that-looks-like-an-expression";
    static final String OLD_KEY = "red-key-being-retired";
    static final String RED_KEY = "red-key-b64+/==";
    static final String BLUE_KEY = "blue-key-0123456789";
    static final String LEAKED_KEY = "solo-key-from-before-tokens";
    static final String SOLO_SECRET = "solo-token-secret-0123456789abcdef";
    static final String PARTY_SECRET = "party-token-secret-0123456789abcdef";
    static final String OLD_SIGNING = signingSecret("the secret that is being retired");
    static final String SIGNING = signingSecret("the secret that takes its place.");
    static final String URL_TOKEN = "token-in-a-webhook-url";
    static final String PAGE = "https://play.example.com";

    static Service service;
    static Receiver receiver;

    @BeforeAll
    static void start() throws IOException {
        receiver = new Receiver();
        service = new Service()
                .env("FLOWBAND_ADMIN_KEY", ADMIN_KEY)
                .env(
                        "FLOWBAND_GAME_KEYS",
                        "red=%s, red=%s,blue=%s,solo=%s".formatted(OLD_KEY, RED_KEY, BLUE_KEY, LEAKED_KEY))
                .env("FLOWBAND_PLAYER_TOKEN_KEYS", "solo=" + SOLO_SECRET + ",party=" + PARTY_SECRET)
                .env("FLOWBAND_CORS_ORIGINS", PAGE)
                .env("FLOWBAND_LIMITS_PLAYER_RATE", 20)
                .env("FLOWBAND_WEBHOOKS_BRIEF_RETRY_FOR", "1s")
                .env("FLOWBAND_WEBHOOKS_BRIEF_TIMEOUT", "3s")
                .env("FLOWBAND_WEBHOOKS_STUCK_TIMEOUT", "5m");
        Map.of("main_site", "red", "stuck", "red", "brief", "blue", "gone", "blue")
                .forEach((name, game) -> {
                    String prefix = "FLOWBAND_WEBHOOKS_" + name.toUpperCase(Locale.ROOT);
                    service.env(prefix + "_URL", receiver.url("/" + name + "?token=" + URL_TOKEN))
                            .env(prefix + "_SECRET", OLD_SIGNING + "," + SIGNING)
                            .env(prefix + "_GAME", game);
                });
        receiver.on("/stuck", (post, exchange) -> {
            new CountDownLatch(1).await();
            return 204;
        });
        Stream.of("red", "blue", "solo").map(TestPack::counter).forEach(service::add);
        service.add(TestPack.resource("party")).start();
    }

    @AfterEach
    void noSecretIsShown() {
        String shown = service.process().out()
                + service.process().err()
                + service.http().get("/q/metrics").expect(200).body()
                + service.http().get("/v1/admin/webhooks").expect(200).body();
        assertThat(shown)
                .contains("main-site")
                .doesNotContain(ADMIN_KEY, OLD_KEY, RED_KEY, BLUE_KEY, LEAKED_KEY, SOLO_SECRET, PARTY_SECRET, URL_TOKEN)
                .doesNotContain(OLD_SIGNING.substring(6), SIGNING.substring(6), "eyJhbGci");
    }

    @AfterAll
    static void stop() {
        service.close();
        receiver.close();
    }

    static Map<String, Object> reading(String player) {
        return Map.of("player", player, "values", Map.of("add", 1));
    }

    private static String signingSecret(String bytes) {
        return "whsec_" + Base64.getEncoder().encodeToString(bytes.getBytes(UTF_8));
    }

    @Nested
    class Keys extends KeyChecks {}

    @Nested
    class Tokens extends TokenChecks {}

    @Nested
    class Webhooks extends WebhookChecks {}
}
