package dev.flowband.adapter.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.adapter.Address;
import dev.flowband.adapter.Transport;
import dev.flowband.adapter.internal.wire.Decoder;
import dev.flowband.adapter.internal.wire.Node;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The service's game routes, over the JDK's own client. */
public final class HttpTransport implements Transport {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    /** 401 is among them because the token is asked for again and may have been renewed. */
    private static final Set<Integer> TEMPORARY = Set.of(401, 408, 429);

    private final String url;
    private final Supplier<String> token;

    /** One client for the process, made by the first request so that the game's thread does not pay for it. */
    private static final class Shared {
        static final HttpClient CLIENT =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    public HttpTransport(String url, Supplier<String> token) {
        if (!url.matches("(?i)https?://[^/?#\\s]+[^?#\\s]*") || URI.create(url).getHost() == null) {
            throw new IllegalArgumentException("'" + url + "' is not a service's address, like http://127.0.0.1:8080");
        }
        this.url = url.replaceFirst("/+$", "");
        this.token = token;
    }

    @Override
    public String pack(Address address) throws IOException {
        return exchange(request(game(address)), Duration.ZERO);
    }

    @Override
    public String attributes(Address address) throws IOException {
        return exchange(request(owner(address)), Duration.ZERO);
    }

    @Override
    public List<String> send(Address address, List<String> readings) throws IOException {
        return Decoder.refusals(post(game(address) + "/readings", "[" + String.join(",", readings) + "]"));
    }

    @Override
    public String decisions(Address address, String epoch, long after, Duration wait) throws IOException {
        String query = "?after=" + after + "&epoch=" + escape(epoch) + "&wait=" + wait.toMillis() + "ms";
        return exchange(request(owner(address) + "/decisions" + query), wait);
    }

    @Override
    public void discovered(Address address, String found) throws IOException {
        post(game(address) + "/discovered", found);
    }

    private static String game(Address address) {
        return "/v1/games/" + escape(address.game());
    }

    private static String owner(Address address) {
        String group = address.group();
        return game(address) + (group == null ? "/players/" + escape(address.player()) : "/groups/" + escape(group));
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private String post(String route, String json) throws IOException {
        HttpRequest.Builder request = request(route).header("Content-Type", "application/json");
        return exchange(request.POST(HttpRequest.BodyPublishers.ofString(json)), Duration.ZERO);
    }

    private HttpRequest.Builder request(String route) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + route));
        String bearer = Objects.requireNonNullElse(token.get(), "").strip();
        if (!bearer.matches("[ -~]*")) {
            // The client's own message would print the key.
            throw new IOException("the key or token has a character that HTTP cannot carry");
        }
        if (!bearer.isEmpty()) {
            request.header("Authorization", "Bearer " + bearer);
        }
        return request.header("Accept", "application/json");
    }

    private String exchange(HttpRequest.Builder request, Duration wait) throws IOException {
        // Waiting on the future bounds a stalled body too, which the request's own timeout does not.
        Future<HttpResponse<String>> answer =
                Shared.CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            return body(answer.get(wait.plus(PATIENCE).toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException e) {
            throw new IOException("cannot reach " + url + " (" + e.getCause() + ")", e);
        } catch (TimeoutException e) {
            throw new IOException(url + " did not answer in time", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("stopped while waiting for " + url);
        } finally {
            answer.cancel(true);
        }
    }

    private String body(HttpResponse<String> response) throws IOException {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return response.body();
        }
        String reason = url + " answered " + status + detail(response.body());
        if (status / 100 == 4 && !TEMPORARY.contains(status)) {
            throw new RefusedException(reason);
        }
        String seconds = response.headers().firstValue("Retry-After").orElse("");
        throw new BusyException(reason, Duration.ofSeconds(seconds.matches("\\d{1,9}") ? Long.parseLong(seconds) : 0));
    }

    private static String detail(String body) {
        try {
            String detail = Node.parse(body).text("detail");
            return detail.isEmpty() ? "" : ": " + detail;
        } catch (IllegalArgumentException notFromTheService) {
            return "";
        }
    }
}
