package dev.flowband.midp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The service's end of the wire, with as much misbehaviour as a test asks for. */
final class FakeService implements AutoCloseable {
    interface Behaviour {
        void answer(HttpExchange exchange, byte[] batch) throws IOException;
    }

    interface Part {
        void writeTo(DataOutputStream out) throws IOException;
    }

    final List<byte[]> batches = new CopyOnWriteArrayList<>();
    final List<Map<String, Object>> readings = new CopyOnWriteArrayList<>();
    final Map<Long, String> acks = new ConcurrentHashMap<>();
    volatile String player;
    volatile String authorization;
    volatile long dropped;
    volatile Behaviour behaviour;
    volatile Part reply = reply("", 0, out -> {}, out -> {});

    private final Map<Long, Long> highestSeq = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    FakeService() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // The JDK would hide a lost answer by posting again. A phone does not.
        System.setProperty("sun.net.http.retryPost", "false");
        up();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/v1/games/test/midp", exchange -> {
            try (exchange) {
                byte[] batch = exchange.getRequestBody().readAllBytes();
                authorization = exchange.getRequestHeaders().getFirst("Authorization");
                batches.add(batch);
                behaviour.answer(exchange, batch);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    void up() {
        behaviour = (exchange, batch) -> {
            take(batch);
            send(exchange, 200, "application/octet-stream", bytesOf(reply));
        };
    }

    void down() {
        behaviour = (exchange, batch) -> {};
    }

    void mute() {
        behaviour = (exchange, batch) -> take(batch);
    }

    void answer(int status, String type, boolean retryAfter) {
        behaviour = (exchange, batch) -> {
            if (retryAfter) {
                exchange.getResponseHeaders().add("Retry-After", "1");
            }
            send(exchange, status, type, "<html>Top up your credit</html>".getBytes(UTF_8));
        };
    }

    static Part reply(String epoch, long version, Part attributes, Part actions) {
        return out -> {
            out.writeInt(Wire.REPLY);
            out.writeUTF("");
            out.writeUTF(epoch);
            Wire.write(out, version);
            Wire.writeBlock(out, bytesOf(attributes));
            Wire.writeBlock(out, bytesOf(actions));
        };
    }

    private static byte[] bytesOf(Part part) throws IOException {
        var bytes = new ByteArrayOutputStream();
        part.writeTo(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().add("Content-Type", type);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    private synchronized void take(byte[] batch) throws IOException {
        DataInputStream in = Wire.open(batch);
        in.readInt();
        player = in.readUTF();
        in.readUTF();
        Wire.read(in);
        dropped = Wire.read(in);
        List<String> names = new ArrayList<>();
        for (long i = Wire.read(in); i > 0; i--) {
            names.add(in.readUTF());
        }
        long count = Wire.read(in);
        long session = count == 0 ? 0 : Wire.read(in);
        long first = count == 0 ? 0 : Wire.read(in);
        for (long seq = first; seq < first + count; seq++) {
            Wire.read(in);
            byte[] body = Wire.readBlock(in);
            if (seq > highestSeq.getOrDefault(session, 0L)) {
                highestSeq.put(session, seq);
                take(Wire.open(body), names);
            }
        }
    }

    private void take(DataInputStream body, List<String> names) throws IOException {
        int contents = (int) Wire.read(body);
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < contents >> 2; i++) {
            values.put(names.get((int) Wire.read(body)), TestGame.plain(Value.read(body)));
        }
        if (!values.isEmpty()) {
            readings.add(values);
        }
        if ((contents & 3) != 0) {
            acks.put(Wire.read(body), List.of("applied", "rejected", "expired").get((contents & 3) - 1));
        }
    }

    List<Integer> scores() {
        return readings.stream()
                .map(values -> ((Double) values.get("score")).intValue())
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
