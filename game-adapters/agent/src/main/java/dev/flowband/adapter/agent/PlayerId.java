package dev.flowband.adapter.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Names a player when the command line does not: at random, once, so that the account's name stays on the machine. */
final class PlayerId {
    private PlayerId() {}

    static String keptIn(Path home) {
        Path file = home.resolve(".flowband").resolve("player");
        String id = UUID.randomUUID().toString();
        try {
            String kept = Files.exists(file) ? Files.readString(file).strip() : "";
            if (!kept.isEmpty()) {
                return kept;
            }
            Files.createDirectories(file.getParent());
            Files.writeString(file, id + "\n");
        } catch (IOException e) {
            Agent.warn("cannot keep the player's id in " + file + " (" + e + "), so each launch is a new player");
        }
        return id;
    }
}
