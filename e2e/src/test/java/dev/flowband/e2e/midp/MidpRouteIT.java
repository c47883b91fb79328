package dev.flowband.e2e.midp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MidpRouteIT {
    private static final String GAME = "midp-route";
    private static final TestPack PACK = new TestPack(GAME, Map.of("game.yaml", """
            format: 1
            sensors:
              score: {}
              map: {}
              readings_dropped: {}
              scores: {count: score}
            thresholds:
              scored: {sensor: score}
            attributes:
              speed: {default: 4, min: 0, max: 9}
            """, "speed.drl", """
            rule "Slow down" when Trigger(name == "scored") then game.set("speed", 3.625); end
            """));

    @Test
    void aCutOffBatchIsRefusedWholeAndAChunkedOneCountsOnce() throws Exception {
        Service service = Service.shared().add(PACK);
        String route = "/v1/games/" + GAME + "/midp";
        String player = "/v1/admin/games/" + GAME + "/players/p1";
        byte[] batch = Files.readAllBytes(Path.of("../game-adapters/midp/src/test/resources/fixtures/batch-v1.bin"));

        HttpResponse<String> cutOff = postInChunks(service.url() + route, Arrays.copyOf(batch, batch.length - 3));
        assertThat(cutOff.statusCode()).isEqualTo(400);
        assertThat(cutOff.headers().firstValue("Retry-After")).isPresent();
        assertThat(cutOff.body()).contains("cut off", "in reading 3 of 3");
        assertThat(service.http().get(player).status()).isEqualTo(404);

        assertThat(postInChunks(service.url() + route, batch).statusCode()).isEqualTo(200);
        service.http().decision(GAME, "p1", 1);
        HttpResponse<String> again = postInChunks(service.url() + route + "/", batch);
        assertThat(again.statusCode()).as("no redirect").isEqualTo(200);
        assertThat(again.body())
                .as("the text in a number's place, and 3.625")
                .startsWith("FBR\1")
                .contains("map", "speed\u00ca\u00e2\1");

        JsonNode sensors = service.http().get(player).json().path("sensors");
        assertThat(sensors.path("scores").asInt()).isOne();
        assertThat(sensors.path("readings_dropped").asInt()).isEqualTo(2);

        Answer unknown = service.http().send("POST", "/v1/games/midp-none/midp", batch);
        assertThat(unknown.status()).isEqualTo(404);
    }

    private static HttpResponse<String> postInChunks(String url, byte[] body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(url))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString(ISO_8859_1));
    }
}
