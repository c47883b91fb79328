package dev.flowband.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.api.HttpProblem;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Tells from a request's {@code Authorization} header who is calling. */
final class Credentials {
    private static final Logger LOG = Logger.getLogger(Credentials.class);
    private static final String SCHEME = "Bearer ";

    private final AccessSettings settings;
    private final Map<String, TokenVerifier> verifiers = new HashMap<>();

    Credentials(AccessSettings settings) {
        this.settings = settings;
        settings.tokenKeys().forEach((game, keys) -> {
            verifiers.put(game, new TokenVerifier(game, keys));
            if (settings.gameKeys().containsKey(game)) {
                LOG.warnf("%s requires player tokens, so its keys in FLOWBAND_GAME_KEYS open nothing.", game);
            }
        });
    }

    static HttpProblem unauthorized(String detail) {
        return new HttpProblem(401, detail).header("WWW-Authenticate", "Bearer realm=\"Flowband\"");
    }

    /** What follows {@code Bearer}, or nothing. */
    static String bearer(@Nullable String header) {
        boolean bears = header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        return header != null && bears ? header.substring(SCHEME.length()).strip() : "";
    }

    boolean required() {
        return settings.adminKey().isPresent();
    }

    boolean isAdmin(String bearer) {
        return settings.adminKey().filter(key -> same(bearer, key)).isPresent();
    }

    /** For a caller without the admin key. Throws a 401 or a 403 unless the route is open to it. */
    Caller admit(Route route, String bearer) {
        if (!required()) {
            return Caller.Trusted.GAME;
        }
        if (route.kind() != Route.Kind.GAME) {
            throw unauthorized("This route needs the admin key, as \"Authorization: Bearer <key>\".");
        }
        TokenVerifier verifier = verifiers.get(route.game());
        if (verifier != null && !bearer.isEmpty()) {
            PlayerToken token = verifier.verify(bearer);
            token.objection(route).ifPresent(why -> {
                throw new HttpProblem(403, why);
            });
            return token;
        }
        if (settings.gameKeys().getOrDefault(route.game(), List.of()).stream().noneMatch(key -> same(bearer, key))) {
            throw unauthorized(
                    bearer.isEmpty()
                            ? "This route needs its game's key or a player token, as \"Authorization: Bearer <key>\"."
                            : "That is not one of this game's keys in FLOWBAND_GAME_KEYS.");
        }
        return Caller.Trusted.GAME;
    }

    /** Takes a time that depends on the guess's length alone. */
    private static boolean same(String guess, String key) {
        return MessageDigest.isEqual(guess.getBytes(UTF_8), key.getBytes(UTF_8));
    }
}
