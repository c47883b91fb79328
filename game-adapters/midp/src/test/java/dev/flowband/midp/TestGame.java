package dev.flowband.midp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import org.microemu.app.Common;
import org.microemu.app.util.FileRecordStoreManager;
import org.microemu.util.RecordStoreImpl;

/** One launch of the conformance suite's game, on MicroEmulator's RecordStore and HttpConnection. */
final class TestGame extends State implements Driver, AutoCloseable {
    static final List<String> INPUTS = List.of("left", "right", "fire");

    final Map<String, Object> attributes = new HashMap<>(Map.of("speed", 4.0, "lives", 3.0, "map", "normal"));
    final Map<String, Object> failing = new HashMap<>();
    final List<String> hints = new ArrayList<>();
    final List<String> handled = new ArrayList<>();
    final List<String> inputWhileChanging = new ArrayList<>();
    final Flowband flowband;

    TestGame(Flowband flowband) {
        this.flowband = flowband;
        flowband.start(this, this, null);
    }

    /** Gives the phone a RecordStore in this folder, with room for a record of this size. */
    static void insertStorage(Path folder, int room) {
        new Common(null).setRecordStoreManager(new FileRecordStoreManager() {
            @Override
            protected File getSuiteFolder() {
                return folder.toFile();
            }

            @Override
            public int getSizeAvailable(RecordStoreImpl store) {
                return room;
            }
        });
    }

    static Object plain(Value value) {
        return value.text().isEmpty() ? (Object) (value.thousandths() / 1000.0) : value.text();
    }

    static Value valueOf(Object plain) {
        return plain instanceof Double number && Double.isFinite(number)
                ? Value.ofThousandths(Math.round(number * 1000))
                : Value.of(plain.toString());
    }

    void score(int from, int to) {
        for (int score = from; score <= to; score++) {
            flowband.put("score", score).send();
        }
    }

    void pass(long millis) {
        synchronized (flowband.courier) {
            flowband.courier.skew += millis;
            flowband.courier.notifyAll();
        }
    }

    /** Waits until the adapter has done all that it would do without the clock moving, and ticks. */
    void rest() {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(60))
                .until(() -> {
                    synchronized (flowband.courier) {
                        return flowband.courier.sender == null && !flowband.courier.batchIsDue();
                    }
                });
        flowband.tick();
    }

    /** Moves past any pause, and has the adapter talk: once for a Decision, and once for its acknowledgement. */
    void settle() {
        for (int i = 0; i < 2; i++) {
            rest();
            pass(61_000);
            rest();
            flowband.flush();
            rest();
        }
    }

    @Override
    public Value get(String attribute) {
        return attributes.containsKey(attribute) ? valueOf(attributes.get(attribute)) : null;
    }

    @Override
    public void set(String attribute, Value value) {
        inputWhileChanging.forEach(name -> input(INPUTS.indexOf(name)));
        inputWhileChanging.clear();
        if (plain(value).equals(failing.get(attribute))) {
            throw new IllegalStateException("not that value");
        }
        assertThat(phase()).isEqualTo(INACTIVE);
        attributes.put(attribute, plain(value));
    }

    @Override
    @SuppressWarnings("rawtypes") // The adapter is Java 1.3.
    public void perform(String action, Hashtable args) {
        hints.add(((Value) args.get("text")).text());
    }

    @Override
    protected void handle(int request) {
        handled.add(phase() == INACTIVE ? "during a change" : INPUTS.get(request));
    }

    @Override
    public void close() {
        flowband.stop();
    }
}
