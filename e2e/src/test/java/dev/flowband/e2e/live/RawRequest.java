package dev.flowband.e2e.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/** A GET with a Host header of a test's choosing, which Java's own client would not send. */
final class RawRequest {
    private RawRequest() {}

    static int status(Service service, String path, String... headers) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort())) {
            socket.setSoTimeout((int) Patience.LIMIT.toMillis());
            String request = "GET " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String start = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
            return Integer.parseInt(start.substring("HTTP/1.1 ".length()));
        }
    }
}
