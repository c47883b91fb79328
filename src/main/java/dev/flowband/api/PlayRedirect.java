package dev.flowband.api;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The browser game finds its files relative to {@code /play/}, and people type {@code /play}. */
@Singleton
final class PlayRedirect {
    void route(@Observes Router router) {
        router.getWithRegex("/play").handler(context -> {
            String query = context.request().query();
            context.redirect(query == null ? "play/" : "play/?" + query);
        });
    }
}
