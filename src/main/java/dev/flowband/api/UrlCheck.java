package dev.flowband.api;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Refuses a URL that is not well formed, and says where. Ids such as {@code auth0|12} make it a common mistake. */
@Singleton
public final class UrlCheck {
    /** Quarkus makes the same check, but answers with an empty body. It reads this once, as it starts. */
    public static void takeOverFromQuarkus() {
        System.setProperty("vertx.disableURIValidation", "true");
    }

    void register(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(UrlCheck::check);
    }

    private static void check(RoutingContext context) {
        try {
            String url = context.request().uri();
            // After two slashes URI would read a host, where the router reads a path.
            var unused = new URI(url.startsWith("//") ? "/_" + url.substring(2) : url);
        } catch (URISyntaxException malformed) {
            new HttpProblem(400, explain(malformed)).refuse(context.request());
            return;
        }
        context.next();
    }

    private static String explain(URISyntaxException malformed) {
        String url = malformed.getInput();
        int index = malformed.getIndex();
        if (index < 0 || index >= url.length()) {
            return "The URL is not well formed: " + malformed.getReason() + ".";
        }
        char found = url.charAt(index);
        // Outside ASCII it is one byte of a character, whose escape alone would mislead.
        String advice = found > ' ' && found <= '~'
                ? String.format(Locale.ROOT, "write %c as %%%02X", found, (int) found)
                : "encode each byte of its UTF-8";
        return "The URL's character " + (index + 1) + " must be percent-encoded: " + advice + ".";
    }
}
