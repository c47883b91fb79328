package dev.flowband.adapter.play;

import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.FlowbandBuilder;

/**
 * Who plays, and where the service is.
 *
 * @param key the game's key; empty if the service needs none
 */
public record Launch(String url, String key, String player) {
    /** A connection with these settings, for the game to complete. */
    public FlowbandBuilder adapter(String game) {
        return Flowband.game(game).url(url).key(key).player(player);
    }

    @Override
    public String toString() {
        return player + " at " + url;
    }
}
