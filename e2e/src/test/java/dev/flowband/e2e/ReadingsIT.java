package dev.flowband.e2e;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasKey;
import static org.hamcrest.Matchers.not;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The door: what it takes, and how it refuses. */
class ReadingsIT {
    private static final String READINGS = "/v1/games/door/readings";

    private static Service service;
    private static Http http;

    @BeforeAll
    static void serve() {
        service = Service.shared().add(TestPack.counter("door"));
        http = service.http();
    }

    @Test
    void adaptersAreToldOfReportedSensorsAndNoThreshold() {
        given().baseUri(service.url())
                .get("/v1/games/door")
                .then()
                .statusCode(200)
                .body("sensors.add.event", equalTo(true))
                .body("sensors", not(hasKey("sum")))
                .body("attributes.speed.max", equalTo(20))
                .body(not(containsString("stuck")));
    }

    @Test
    void aBadReadingIsRefusedByItself() {
        given().baseUri(service.url())
                .contentType("application/x-ndjson")
                .body("""
                {"player": "mixed", "values": {"add": 1}}
                {"player": "mixed", "values": {"add": "many"}}
                {"player": "mixed", "values": ?}
                {"values": {"add": 100}}
                {"player": "mixed", "values": {"add": 2, "unheard_of": 1}}
                """.getBytes(UTF_8))
                .post(READINGS)
                .then()
                .statusCode(202)
                .body("accepted", equalTo(2))
                .body("rejected.index", contains(1, 2, 3))
                .body("rejected[0].reason", containsString("add"));

        assertThat(http.decision("door", "mixed", 2).at("/set/total").asInt()).isEqualTo(3);
        assertThat(http.metric("flowband_unknown_values_total{game=\"door\"}")).isEqualTo(1);
        assertThat(http.metric("flowband_rejections_total{cause=\"no_player\"}"))
                .isPositive();
    }

    @Test
    void aSpreadsheetsCsvIsTakenAsItWasSaved() throws IOException {
        byte[] csv = "\uFEFFPlayer;Add\r\nZoë;1,5\r\n;\r\nZoë;2\r\n".getBytes(StandardCharsets.UTF_16LE);

        http.header("Content-Type", "text/csv")
                .header("Content-Encoding", "gzip")
                .readings("door", gzip(csv));

        assertThat(http.decision("door", "Zo%C3%AB", 2).at("/set/total").asDouble())
                .isEqualTo(3.5);
    }

    @Test
    void http2WorksAsHttp1Does() throws IOException, InterruptedException {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_2).build();
        HttpRequest poll = HttpRequest.newBuilder(
                        URI.create(service.url() + "/v1/games/door/players/h2/decisions?wait=60s"))
                .build();
        HttpRequest post = HttpRequest.newBuilder(URI.create(service.url() + READINGS))
                .POST(HttpRequest.BodyPublishers.ofString("{\"player\": \"h2\", \"add\": 4}"))
                .build();

        // The first upgrades the connection, and the second is sent over it.
        for (int i = 0; i < 2; i++) {
            assertThat(client.send(post, HttpResponse.BodyHandlers.ofString()).statusCode())
                    .isEqualTo(202);
        }

        HttpResponse<String> decisions = client.send(poll, HttpResponse.BodyHandlers.ofString());
        assertThat(decisions.version()).isEqualTo(HttpClient.Version.HTTP_2);
        assertThat(Answer.parse(decisions.body()).at("/0/set/total").asInt()).isEqualTo(4);
    }

    @Test
    void aBatchThatIsSentAgainCountsOnce() {
        String first = "{\"player\": \"twice\", \"session\": \"s\", \"seq\": 1, \"values\": {\"add\": 1}}";
        http.readings("door", first);
        http.readings("door", "[" + first + "," + first.replace("1", "2") + "]");

        assertThat(http.decision("door", "twice", 2).at("/set/total").asInt()).isEqualTo(3);
        assertThat(http.metric("flowband_readings_total{game=\"door\",status=\"duplicate\"}"))
                .isEqualTo(1);
    }

    @Test
    void aLargeBatchOfOnePlayerKeepsItsOrder() {
        String csv = IntStream.rangeClosed(1, 5_000)
                .mapToObj(seq -> "long,s," + seq + "," + (seq % 1_000 == 0 ? seq : "") + "\n")
                .collect(Collectors.joining("", "player,session,seq,add\n", ""));

        http.header("Content-Type", "text/csv").readings("door", csv);

        assertThat(http.decision("door", "long", 5).at("/set/total").asInt()).isEqualTo(15_000);
    }

    @Test
    void everyRefusalIsAProblemThatNamesItsCause() {
        assertThat(http.post("/v1/games/nobody/readings", "{}").problem(404)).contains("no game \"nobody\"");
        assertThat(http.post(READINGS, "").problem(400)).contains("empty");
        assertThat(http.post(READINGS, "[]").problem(400)).contains("no reading");
        assertThat(http.post(READINGS, "{\"player\": \"p\", \"values\": {\"add\": NaN}}")
                        .problem(400))
                .contains("NaN");
        assertThat(http.get(READINGS).problem(405)).contains("GET");
        assertThat(http.get("/v1/nothing").problem(404)).contains("no route");
    }

    @Test
    void eachLimitIsARefusal() throws IOException {
        byte[] large = ("{\"player\": \"p\"}" + " ".repeat(2 << 20)).getBytes(UTF_8);
        Map<String, Integer> values = IntStream.range(0, 257).boxed().collect(Collectors.toMap(i -> "v" + i, i -> i));

        assertThat(http.post(READINGS, large).problem(413)).contains("1048576 bytes");
        assertThat(http.post(READINGS, gzip(large)).problem(413)).contains("uncompressed");
        assertThat(http.post(READINGS, "{\"player\": \"p\"}\n".repeat(5_001)).problem(413))
                .contains("5000 readings");
        assertThat(http.post(READINGS, Map.of("player", "p", "values", values)).problem(400))
                .contains("256");
        assertThat(http.post(READINGS, Map.of("player", "p".repeat(257))).problem(400))
                .contains("256");
        assertThat(http.post(
                                READINGS,
                                "{\"player\": \"p\", \"values\": " + "[".repeat(100_000) + "]".repeat(100_000) + "}")
                        .problem(400))
                .contains("16");
        assertThat(http.get("/v1/games/door/players/" + "p".repeat(257)).problem(400))
                .contains("256");
    }

    @Test
    void aBodyThatDoesNotDeclareItsLengthIsCutOffToo() {
        given().baseUri(service.url())
                .contentType("application/json")
                .body(new ByteArrayInputStream(new byte[2 << 20]))
                .post(READINGS)
                .then()
                .statusCode(413)
                .contentType("application/problem+json");
    }

    @Test
    void healthAndTheApisDocumentAreServed() {
        assertThat(http.get("/q/health/ready").expect(200).json().path("status").asText())
                .isEqualTo("UP");
        assertThat(http.get("/q/health/live").expect(200).json().path("status").asText())
                .isEqualTo("UP");
        assertThat(http.get("/q/metrics").body()).contains("\nflowband_lag ", "\nflowband_pending_bytes ");
        JsonNode document = http.get("/q/openapi?format=json").expect(200).json();
        assertThat(document.path("paths").has("/v1/games/{game}/readings")).isTrue();
        assertThat(document.at("/components/schemas/Action/properties").has("expires_in"))
                .isTrue();
    }

    @Test
    void noMetricNamesAPlayer() {
        String player = "/v1/games/door/players/a-private-name";
        http.get(player).expect(200);
        http.get(player + "/decisions").expect(200);
        http.delete(player).expect(405);
        http.header("Origin", "https://example.com").get(player);
        http.get("/v1/admin/games/door/players/a-private-name").expect(404);
        http.get("/players/a-private-name;x").expect(400);

        assertThat(http.get("/q/metrics").body())
                .contains("/v1/games/{game}/players/{player}")
                .doesNotContain("a-private-name");
    }

    @Test
    void eachRouteThatTakesABodyHasItsOwnLabel() {
        for (String route : List.of("readings", "midp", "discovered")) {
            http.post("/v1/games/door/" + route, "?".getBytes(UTF_8)).expect(400);
            Patience.await()
                    .untilAsserted(() -> assertThat(http.get("/q/metrics").body())
                            .contains("uri=\"/v1/games/{game}/" + route + "\""));
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        return zipped.toByteArray();
    }
}
