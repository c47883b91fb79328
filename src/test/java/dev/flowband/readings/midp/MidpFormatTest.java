package dev.flowband.readings.midp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.flowband.readings.Ack;
import dev.flowband.readings.Cause;
import dev.flowband.readings.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The adapter's tests hold it to these same fixtures. */
class MidpFormatTest {
    private static final long START = 1_767_225_600_000L;

    @Test
    void theFirstFormatOfBatchIsRead() throws IOException {
        String session = Long.toString(START, 36);
        var ack = new Ack(3, Ack.Status.REJECTED, "too fast");

        assertThat(MidpBatch.read(fixture("batch-v1.bin")))
                .isEqualTo(new MidpBatch(
                        "p1",
                        "e1",
                        3,
                        List.of(
                                new Reading(
                                        "p1",
                                        null,
                                        session,
                                        7L,
                                        START + 5000,
                                        0,
                                        Map.of("score", 120.0, "won", true),
                                        null),
                                new Reading(
                                        "p1",
                                        null,
                                        session,
                                        8L,
                                        START + 6500,
                                        0,
                                        Map.of("accuracy", -0.875, "map", "Hütte"),
                                        null),
                                new Reading(
                                        "p1",
                                        null,
                                        session,
                                        9L,
                                        START + 6520,
                                        0,
                                        Map.of("readings_dropped", 2.0),
                                        ack))));
    }

    @Test
    void theFirstFormatOfReplyIsWrittenInThousandths() throws IOException {
        long session = 4_102_444_800_001L;
        var attributes = List.of(
                new MidpReply.Attribute("speed", 3.6245, null),
                new MidpReply.Attribute("lives", 5.0, null),
                new MidpReply.Attribute("map", "easy", "level_start"));
        var hint =
                new MidpReply.Action(Long.toString(session, 36), session + 29_999, "show_hint", Map.of("text", "Run"));

        assertThat(new MidpReply("", "e1", 4, attributes, List.of(hint)).bytes())
                .isEqualTo(fixture("reply-v1.bin"));
    }

    @Test
    void aReplyKeepsTheNewestActionsThatAPhoneHasRoomFor() {
        var actions = IntStream.range(0, 32)
                .mapToObj(i -> new MidpReply.Action("not a phone's", 0, "hint_" + i, Map.of("text", "x".repeat(256))))
                .toList();

        byte[] reply = new MidpReply("", "e1", 32, List.of(), actions).bytes();

        assertThat(reply.length).isLessThan(2048);
        assertThat(new String(reply, UTF_8)).contains("hint_31").doesNotContain("hint_0");
    }

    @Test
    void aBatchThatIsCutOffAnywhereIsRefusedWholeAndMayBeSentAgain() throws IOException {
        byte[] batch = fixture("batch-v1.bin");
        for (int length = 0; length < batch.length; length++) {
            byte[] part = Arrays.copyOf(batch, length);

            assertThatThrownBy(() -> MidpBatch.read(part))
                    .hasMessageContaining("cut off after " + length + " bytes")
                    .isInstanceOfSatisfying(
                            BadBatch.class, bad -> assertThat(bad.cutOff()).isTrue());
        }
    }

    @Test
    void otherFaultsAreNamed() throws IOException {
        byte[] batch = fixture("batch-v1.bin");
        byte[] newer = batch.clone();
        newer[3] = 2;

        assertThatThrownBy(() -> MidpBatch.read(newer)).hasMessageContaining("the format is 2");
        assertThatThrownBy(() -> MidpBatch.read("{\"player\":1}".getBytes(UTF_8)))
                .hasMessageContaining("readings route");
        assertThatThrownBy(() -> MidpBatch.read(Arrays.copyOf(batch, 200))).hasMessageContaining("bytes follow");
        assertThatThrownBy(() -> MidpBatch.read(new byte[5000]))
                .isInstanceOfSatisfying(
                        BadBatch.class, bad -> assertThat(bad.kind()).isEqualTo(Cause.TOO_LARGE));
    }

    @Test
    void noDamagedByteThrowsAnythingButARefusal() throws IOException {
        byte[] batch = fixture("batch-v1.bin");
        for (int place = 0; place < batch.length; place++) {
            for (int value : new int[] {0, 1, 0x7e, 0x80, 0xff}) {
                byte[] damaged = batch.clone();
                damaged[place] = (byte) value;

                Throwable thrown = catchThrowable(() -> MidpBatch.read(damaged));
                assertThat(thrown == null || thrown instanceof BadBatch)
                        .as("%s", thrown)
                        .isTrue();
            }
        }
    }

    private static byte[] fixture(String name) throws IOException {
        return Files.readAllBytes(Path.of("../game-adapters/midp/src/test/resources/fixtures", name));
    }
}
