package dev.flowband.e2e.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Patience;
import java.util.Map;
import java.util.stream.IntStream;

/** One game's recordings in a running service, for a pack made by {@code TestPack.counter}. */
record Recorded(Http http, String game) {
    static final String ROOT = "/v1/admin/recordings";

    String path(String rest) {
        return ROOT + "/" + game + rest;
    }

    JsonNode get(String rest) {
        return http.get(path(rest)).expect(200).json();
    }

    /** Adds 1 for each of these numbers, and waits for the last one's Decision. */
    void play(String player, int from, int to) {
        http.readings(
                game,
                IntStream.rangeClosed(from, to)
                        .mapToObj(
                                seq -> Map.of("player", player, "session", "s", "seq", seq, "values", Map.of("add", 1)))
                        .toList());
        assertThat(Patience.await()
                        .until(
                                () -> http.get("/v1/games/" + game + "/players/" + player),
                                answer -> answer.status() == 200
                                        && answer.json().path("version").asInt() == to)
                        .json()
                        .at("/attributes/total")
                        .asInt())
                .isEqualTo(to);
    }

    void awaitReadings(int count) {
        Patience.await()
                .untilAsserted(
                        () -> assertThat(get("").at("/totals/readings").asInt()).isEqualTo(count));
    }

    /** Waits until this player's recording holds each of their Readings once, in order. */
    void awaitExactly(String player, int count) {
        awaitReadings(count);
        assertThat(http.get(path("/export?format=jsonl&player=" + player))
                        .expect(200)
                        .body()
                        .lines()
                        .map(line -> Answer.parse(line).path("seq").asInt()))
                .isEqualTo(IntStream.rangeClosed(1, count).boxed().toList());
    }

    /** The job as it ended. */
    JsonNode finish(Answer started) {
        String id = started.expect(202).json().path("id").asText();
        return Patience.await()
                .until(
                        () -> get("/jobs/" + id),
                        job -> !job.path("state").asText().matches("waiting|running"));
    }
}
