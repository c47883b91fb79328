package dev.flowband.e2e.midp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import dev.flowband.midlets.Player;
import dev.flowband.midlets.SavedGame;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jars in MicroEmulator, against the packaged service. */
class MidletsIT {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    /** The bundled pack, with a count of every move that reaches the engine. */
    private static final TestPack SUDOKU = TestPack.bundled("sudoku")
            .named("midp-sudoku")
            .replacing("game.yaml", "sensors:", "sensors:\n  moves_taken: {count: move_seconds}");

    private static final TestPack NPUZZLE = TestPack.bundled("npuzzle").named("midp-npuzzle");
    private static final TestPack FOUR = TestPack.bundled("fourinarow").named("midp-fourinarow");

    @TempDir
    Path storage;

    @Test
    void aPlayerWhoStrugglesGetsAHintAndThenAnEasierPuzzle() throws IOException {
        Service service = Service.shared().add(SUDOKU);
        var handset = new Handset("sudoku", SUDOKU.game(), "struggler", storage);
        try (Player player = handset.launch(service.url())) {
            player.choose("Standard 9x9");
            SavedGame first = player.look();
            blunder(player, first, 0, 4);
            assertThat(service.http()
                            .decision(SUDOKU.game(), "struggler", 2)
                            .at("/set/grade")
                            .asInt())
                    .isOne();
            blunder(player, first, 4, 5);
            handset.awaitVersion(2);

            int cell = first.emptyCells().get(4);
            Patience.await().until(() -> {
                player.phone.type("#");
                return player.look().cells().get(cell).equals(first.solution().get(cell));
            });

            player.giveUp();
            assertEasier(player, first);
        }
    }

    @Test
    void nothingIsLostOrDoubledAcrossAnOutageAProxysPageAndRestarts() throws IOException {
        Service service = Service.shared().add(SUDOKU);
        var handset = new Handset("sudoku", SUDOKU.game(), "traveller", storage);
        SavedGame first;
        try (var nowhere = new Socket()) {
            nowhere.bind(ANY_PORT);
            first = struggleAndExit(handset, "http://127.0.0.1:" + nowhere.getLocalPort());
        }

        var swallowed = new AtomicInteger();
        HttpServer carrier = carrierThatSwallowsReplies(service, swallowed);
        try (Player player =
                handset.launch("http://127.0.0.1:" + carrier.getAddress().getPort())) {
            player.choose("Resume");
            blunder(player, first, 4, 6);
            Patience.await().until(() -> swallowed.get() > 0);
        } finally {
            carrier.stop(0);
        }

        assertAllArrivesOnce(service, handset, first, 6);
    }

    @Test
    @Tag("long")
    void nothingIsLostOrDoubledWhenAServiceWithKeysIsKilled() throws IOException {
        try (Service service = new Service()
                .env("FLOWBAND_ADMIN_KEY", "an-admin-key-for-this-test-alone")
                .env("FLOWBAND_GAME_KEYS", SUDOKU.game() + "=" + Handset.KEY)
                .add(SUDOKU)
                .start()) {
            var handset = new Handset("sudoku", SUDOKU.game(), "patient", storage);
            service.kill();
            SavedGame first = struggleAndExit(handset, service.url());
            service.start();

            assertAllArrivesOnce(service, handset, first, 4);
        }
    }

    @Test
    void aDirectSolutionDeepensTheShuffle() throws IOException {
        Service service = Service.shared().add(NPUZZLE);
        var handset = new Handset("npuzzle", NPUZZLE.game(), "slider", storage);
        try (Player player = handset.launch(service.url())) {
            player.choose("New puzzle");
            assertThat(player.look().level()).isEqualTo(12);
            player.slideHome();
            service.http().decision(NPUZZLE.game(), "slider", 1);
        }

        assertThat(levelOnceOffline(service, handset, "New puzzle")).isEqualTo(18);
    }

    @Test
    void twoLossesShortenThePhonesLookAhead() throws IOException {
        Service service = Service.shared().add(FOUR);
        var handset = new Handset("fourinarow", FOUR.game(), "loser", storage);
        try (Player player = handset.launch(service.url())) {
            for (int game = 0; game < 2; game++) {
                player.choose("Play the phone");
                player.dropAndAwaitAnswer(0);
                assertThat(player.look().level()).isEqualTo(3);
                player.giveUp();
            }
            service.http().decision(FOUR.game(), "loser", 1);
        }

        assertThat(levelOnceOffline(service, handset, "Play the phone")).isEqualTo(2);
    }

    /** Fetches a Decision at one launch, and deals at the next with no network. */
    private static int levelOnceOffline(Service service, Handset handset, String mode) throws IOException {
        try (Player player = handset.launch(service.url())) {
            handset.awaitVersion(1);
            assertThat(player.menu()).contains(mode);
        }
        try (var nowhere = new Socket()) {
            nowhere.bind(ANY_PORT);
            try (Player player = handset.launch("http://127.0.0.1:" + nowhere.getLocalPort())) {
                player.choose(mode);
                return player.look().level();
            }
        }
    }

    private static SavedGame struggleAndExit(Handset handset, String url) throws IOException {
        try (Player player = handset.launch(url)) {
            player.choose("Standard 9x9");
            SavedGame dealt = player.look();
            blunder(player, dealt, 0, 4);
            player.exit();
            assertThat(player.phone.hasExited()).isTrue();
            return dealt;
        }
    }

    private static void assertAllArrivesOnce(Service service, Handset handset, SavedGame first, int moves)
            throws IOException {
        try (Player player = handset.launch(service.url())) {
            Patience.await()
                    .until(() -> sensors(service, handset).path("mistakes").asInt() == moves);
            assertThat(sensors(service, handset).path("moves_taken").asInt()).isEqualTo(moves);

            player.choose("Resume");
            player.giveUp();
            handset.awaitVersion(2);
            assertEasier(player, first);
        }
    }

    private static void assertEasier(Player player, SavedGame first) {
        player.choose("Standard 9x9");
        SavedGame next = player.look();
        assertThat(next.level()).isEqualTo(first.level() - 1);
        assertThat(next.emptyCells().size()).isLessThan(first.emptyCells().size());
    }

    private static void blunder(Player player, SavedGame puzzle, int from, int to) {
        puzzle.emptyCells().subList(from, to).forEach(cell -> player.write(puzzle, cell, false));
    }

    private static JsonNode sensors(Service service, Handset handset) {
        return service.http()
                .get("/v1/admin/games/" + handset.game() + "/players/" + handset.player())
                .json()
                .path("sensors");
    }

    /** Hands each batch to the service, and shows the phone a page of its own with status 200. */
    private static HttpServer carrierThatSwallowsReplies(Service service, AtomicInteger swallowed) throws IOException {
        HttpServer carrier = HttpServer.create(ANY_PORT, 0);
        carrier.createContext("/", exchange -> {
            try (exchange) {
                byte[] batch = exchange.getRequestBody().readAllBytes();
                int status = service.http()
                        .send("POST", exchange.getRequestURI().getPath(), batch)
                        .status();
                byte[] page = "<html><body>Top up your credit</body></html>".getBytes(UTF_8);
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
                swallowed.addAndGet(status == 200 ? 1 : 0);
            }
        });
        carrier.start();
        return carrier;
    }
}
