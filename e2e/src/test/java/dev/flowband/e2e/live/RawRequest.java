package dev.flowband.e2e.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A GET with a URL and a Host header of a test's choosing, which Java's own client would not send. */
final class RawRequest {
    private RawRequest() {}

    static Answer get(Service service, String path, String... headers) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort())) {
            socket.setSoTimeout((int) Patience.LIMIT.toMillis());
            String request = "GET " + path + " HTTP/1.0\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return parse(new String(socket.getInputStream().readAllBytes(), UTF_8));
        }
    }

    private static Answer parse(String response) {
        String[] parts = response.split("\r\n\r\n", 2);
        List<String> head = parts[0].lines().toList();
        Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        head.stream().skip(1).map(line -> line.split(": ", 2)).forEach(pair -> headers.put(pair[0], List.of(pair[1])));
        return new Answer(Integer.parseInt(head.get(0).split(" ", 3)[1]), headers, parts[1]);
    }
}
