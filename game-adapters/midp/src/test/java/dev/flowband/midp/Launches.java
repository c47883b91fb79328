package dev.flowband.midp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.microedition.rms.RecordStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A phone with storage and a service, on which a test launches the game as often as it likes. */
abstract class Launches {
    static final String STORE = "flowband" + "test/null".hashCode();
    static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path storage;

    FakeService service;
    TestGame game;

    @BeforeEach
    void switchOn() throws IOException {
        TestGame.insertStorage(storage, 8192);
        service = new FakeService();
    }

    @AfterEach
    void switchOff() {
        if (game != null) {
            game.close();
        }
        service.close();
    }

    /** Exits the game if it is running, and starts it. */
    void launch() {
        if (game != null) {
            game.close();
        }
        game = new TestGame(new Flowband(service.url(), "test", null, null));
        game.rest();
    }

    static void store(byte[] record) throws Exception {
        RecordStore.openRecordStore(STORE, true).addRecord(record, 0, record.length);
    }

    static byte[] storedRecord() throws Exception {
        return RecordStore.openRecordStore(STORE, false).getRecord(1);
    }

    static byte[] fixture(String name) throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/fixtures", name));
    }

    static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }
}
