package dev.flowband.midp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a phone needs beyond the conformance suite. */
class FlowbandTest extends Launches {
    @Test
    void aBatchGoesByCountOrByAge() {
        game = new TestGame(new Flowband(service.url() + "/", "test", "p1", "k1").batch(3, 3_600_000));
        game.rest();
        game.score(1, 2);
        game.rest();
        assertThat(service.scores()).isEmpty();

        game.score(3, 3);
        game.rest();
        game.score(4, 4);
        game.rest();
        assertThat(service.scores()).containsExactly(1, 2, 3);

        game.pass(3_600_000);
        game.rest();
        assertThat(service.scores()).containsExactly(1, 2, 3, 4);
        assertThat(service.authorization).isEqualTo("Bearer k1");
    }

    @Test
    void anAcknowledgementCostsNoConnectionOfItsOwn() throws IOException {
        byte[] reply = fixture("reply-v1.bin");
        service.reply = out -> out.write(reply);
        launch();
        game.flowband.moment("level_start");
        game.pass(3_600_000);
        game.rest();
        assertThat(service.batches).hasSize(1);

        game.score(1, 1);
        game.settle();
        assertThat(service.acks).containsEntry(4L, "applied");
    }

    @ParameterizedTest
    @CsvSource({
        "200, text/html, false",
        "200, application/octet-stream, false",
        "302, text/html, false",
        "400, text/html, false",
        "400, application/problem+json, true",
        "401, application/problem+json, false",
        "404, application/problem+json, false"
    })
    void aProxysPageACutOffBatchOrAWrongSettingLosesNothing(int status, String type, boolean retryAfter) {
        service.answer(status, type, retryAfter);
        launch();
        game.score(1, 3);
        game.settle();
        assertThat(game.flowband.problem()).containsAnyOf("HTTP " + status, "not Flowband's reply");

        service.up();
        game.settle();
        assertThat(service.scores()).containsExactly(1, 2, 3);
        assertThat(game.flowband.problem()).isNull();
    }

    @Test
    void aReplyThatIsCutOffAnywhereChangesNothing() throws IOException {
        byte[] reply = fixture("reply-v1.bin");
        launch();
        for (int length = 1; length < reply.length; length++) {
            byte[] part = Arrays.copyOf(reply, length);
            service.reply = out -> out.write(part);
            game.pass(61_000);
            game.flowband.flush();
            game.rest();
            assertThat(game.attributes).containsEntry("speed", 4.0);
            assertThat(game.flowband.problem()).contains("EOFException");
        }
    }

    @Test
    void aConnectionThatHangsStopsNeitherSavingNorTheNextTry() throws Exception {
        launch();
        var released = new CompletableFuture<Boolean>();
        var hung = new CompletableFuture<Boolean>();
        service.behaviour = (exchange, batch) -> {
            hung.complete(true);
            released.join();
        };
        game.flowband.flush();
        await().atMost(PATIENCE).until(hung::isDone);
        service.up();

        game.score(1, 10);
        game.pass(5_000);
        await().atMost(PATIENCE).ignoreExceptions().until(() -> new String(storedRecord(), UTF_8).contains("score"));
        game.pass(90_000);
        game.rest();
        released.complete(true);

        assertThat(service.scores()).isEqualTo(range(1, 10));
    }

    @Test
    void inputFromAnotherThreadIsNeverHandledDuringAChangeNorLostNorReordered() {
        launch();
        List<String> keys =
                range(1, 30_000).stream().map(i -> TestGame.INPUTS.get(i % 3)).toList();

        var pressing = CompletableFuture.runAsync(() -> keys.forEach(key -> game.input(TestGame.INPUTS.indexOf(key))));
        while (!pressing.isDone()) {
            game.flowband.moment("level_start");
        }

        assertThat(game.handled).isEqualTo(keys);
        assertThat(game.phase()).isEqualTo(State.ACTIVE);
    }

    @Test
    void aReadingTooLongForABatchIsCountedAndHoldsUpNoOther() {
        launch();
        game.flowband.put("essay", Value.of("x".repeat(3000))).send();
        assertThat(game.flowband.problem()).contains("reading too long");
        game.score(1, 1);
        game.settle();

        assertThat(service.scores()).containsExactly(1);
        assertThat(service.dropped).isEqualTo(1);
    }

    @Test
    void aSudokuMoveTakes15Bytes() {
        game = new TestGame(new Flowband(service.url(), "test", "p1", null).batch(100, 3_600_000));
        game.rest();

        int ten = bytesOfBatch(10);
        assertThat(bytesOfBatch(20) - ten).isEqualTo(10 * 15);
        assertThat(ten - 10 * 15).as("once a batch").isEqualTo(70);
    }

    /** Moves a minute apart, since the time between them counts; up to 8 s takes a byte less. */
    private int bytesOfBatch(int moves) {
        for (int move = 0; move < moves; move++) {
            game.pass(60_000);
            game.flowband
                    .put("junior", false)
                    .put("mistakes", 2)
                    .put("undos", 1)
                    .put("wrong", true);
            game.flowband.put("move_seconds", 9).send();
        }
        game.flowband.flush();
        game.rest();
        return service.batches.get(service.batches.size() - 1).length;
    }

    @Test
    void theJarIsUnder12KB() throws IOException {
        assertThat(Files.size(Path.of("target/phone/flowband-midp.jar"))).isLessThan(12_000);
    }
}
