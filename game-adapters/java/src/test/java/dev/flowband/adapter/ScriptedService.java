package dev.flowband.adapter;

import dev.flowband.adapter.internal.wire.Json;
import dev.flowband.adapter.internal.wire.Node;
import java.io.IOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A service that says what a test tells it to, with a clock that the test moves. JSON may use single quotes. */
public final class ScriptedService implements Transport {
    public static final String SESSION = "ours";

    public enum Mood {
        UP,
        DOWN,
        BUSY,
        LOCKED,
        REFUSING,
        MUTE
    }

    public final List<Node> taken = new ArrayList<>();
    public final List<String> discoveries = new ArrayList<>();
    public final List<String> problems = new ArrayList<>();
    public Mood mood = Mood.UP;
    public String pack = "{}";
    public String state = "{}";
    public long now = 1_767_225_600_000L;
    public int batches;

    private final List<Supplier<String>> undelivered = new ArrayList<>();
    private long highestSeq;

    public FlowbandBuilder adapter() {
        return Flowband.game("test")
                .player("p1")
                .session(SESSION)
                .transport(this)
                .clock(() -> now)
                .inline()
                .onProblem(problems::add);
    }

    /** Ticks ten times a second. */
    public void play(Flowband flowband, long millis) {
        for (long end = now + millis; now < end; now += 100) {
            flowband.tick();
        }
    }

    /** Hands over a Decision at the next request, written at that time. */
    public void deliver(Supplier<String> decision) {
        undelivered.add(decision);
    }

    public void decide(int version, String attributes) {
        decide(version, attributes, "'session':'ours','epoch':'a'");
    }

    public void decide(int version, String attributes, String more) {
        deliver(() -> json("{'version':" + version + ",'at':" + now + ",'set':" + attributes + ",'attributes':"
                + attributes + "," + more + "}"));
    }

    /** The values of each Reading that had any. */
    public List<Map<String, Object>> values() {
        return taken.stream()
                .map(reading -> reading.get("values").entries(Node::raw))
                .filter(values -> !values.isEmpty())
                .toList();
    }

    public List<String> acks() {
        return taken.stream()
                .map(reading -> reading.get("ack").raw())
                .filter(ack -> ack != null)
                .map(ack -> Json.write(ack).replace('"', '\''))
                .toList();
    }

    @Override
    public String pack(Address address) throws IOException {
        answer();
        return json(pack);
    }

    @Override
    public String attributes(Address address) throws IOException {
        answer();
        return json(state);
    }

    @Override
    public List<String> send(Address address, List<String> readings) throws IOException {
        batches++;
        answer();
        if (mood == Mood.REFUSING) {
            throw new RefusedException("400");
        }
        for (String json : readings) {
            Node reading = Node.parse(json);
            if (reading.whole("seq", 0) > highestSeq) {
                highestSeq = reading.whole("seq", 0);
                taken.add(reading);
            }
        }
        if (mood == Mood.MUTE) {
            throw new IOException("the answer was lost");
        }
        return List.of();
    }

    @Override
    public String decisions(Address address, String epoch, long after, Duration wait) throws IOException {
        answer();
        List<String> decisions = undelivered.stream().map(Supplier::get).toList();
        undelivered.clear();
        return decisions.toString();
    }

    @Override
    public void discovered(Address address, String found) {
        discoveries.add(found);
    }

    private void answer() throws IOException {
        if (mood == Mood.DOWN) {
            throw new ConnectException("no connection");
        } else if (mood == Mood.BUSY) {
            throw new BusyException("503", Duration.ofSeconds(1));
        } else if (mood == Mood.LOCKED) {
            throw new BusyException("401", Duration.ZERO);
        }
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
