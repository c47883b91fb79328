package dev.flowband.e2e.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Patience;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A studio's backend on loopback. Each webhook posts to a path of its own, and a test says how that answers. */
final class Receiver implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, Script> scripts = new ConcurrentHashMap<>();
    private final List<Post> posts = new CopyOnWriteArrayList<>();

    /** Gives the status to answer with. */
    interface Script {
        int answer(Post post, HttpExchange exchange) throws IOException, InterruptedException;
    }

    record Post(String path, Map<String, List<String>> headers, String body, long at) {
        String header(String name) {
            return headers.get(name).get(0);
        }

        String player() {
            return Answer.parse(body).path("player").asText();
        }

        int version() {
            return Answer.parse(body).path("version").asInt();
        }

        boolean isSignedWith(String secret) throws Exception {
            try {
                new Webhook(secret).verify(body, headers);
                return true;
            } catch (WebhookVerificationException e) {
                return false;
            }
        }
    }

    Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    void on(String path, Script script) {
        scripts.put(path, script);
    }

    List<Post> posts(String path, String player) {
        return posts.stream()
                .filter(post -> post.path().equals(path) && post.player().equals(player))
                .toList();
    }

    List<Post> await(String path, String player, int count) {
        return Patience.await().until(() -> posts(path, player), found -> found.size() >= count);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, List<String>> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            Post post = new Post(exchange.getRequestURI().getPath(), headers, body, System.currentTimeMillis());
            posts.add(post);
            exchange.sendResponseHeaders(
                    scripts.getOrDefault(post.path(), (any, unused) -> 204).answer(post, exchange), -1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
