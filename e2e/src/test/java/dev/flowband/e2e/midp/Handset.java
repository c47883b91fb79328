package dev.flowband.e2e.midp;

import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.midlets.Player;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.microedition.rms.RecordStore;

/** One player's phone, with a packaged game on it and storage that lasts from launch to launch. */
record Handset(String midlet, String game, String player, Path storage) {
    /** A service without keys pays it no heed. */
    static final String KEY = "a-key-that-ships-in-the-jad";

    Player launch(String url) throws IOException {
        var settings =
                Map.of("Flowband-URL", url, "Flowband-Game", game, "Flowband-Player", player, "Flowband-Key", KEY);
        return new Player(Product.HOME.resolve("games/midlets/" + midlet + ".jad"), settings, storage, 176, 208);
    }

    /** Waits until the running game has this Decision in its RecordStore. */
    void awaitVersion(long version) {
        Patience.await().ignoreExceptions().until(() -> {
            String store = "flowband" + (game + "/" + player).hashCode();
            var record = new DataInputStream(new ByteArrayInputStream(
                    RecordStore.openRecordStore(store, false).getRecord(1)));
            record.readInt();
            record.readUTF();
            record.readUTF();
            return record.readByte() >> 1 >= version;
        });
    }
}
