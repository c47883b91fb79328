import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.adapter.play.BotGame;
import dev.flowband.adapter.play.Game;
import dev.flowband.adapter.play.Launch;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicLong;

/** Plays Pac-Man with bots named bot-1 and up, strongest first, at eight times its speed. Only bot-1 is discovered. */
final class Bots {
    private static final int SPEED = 8;

    private Bots() {}

    public static void main(String[] args) throws InterruptedException {
        Game pacman = ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(game -> game.id().equals("pacman"))
                .findFirst()
                .orElseThrow();
        List<String> skills = pacman.skills();
        AtomicLong clock = new AtomicLong(System.currentTimeMillis());
        List<BotGame> bots = new ArrayList<>();
        for (int i = 0; i < Integer.parseInt(args[3]); i++) {
            FlowbandBuilder adapter = new Launch(args[0], args[2], "bot-" + (i + 1))
                    .adapter(args[1])
                    .clock(clock::get)
                    .followNewPaths();
            bots.add(pacman.start(
                    skills.get(skills.size() - 1 - i % skills.size()), i, i == 0 ? adapter.discover() : adapter));
        }
        while (true) {
            for (int frame = 0; frame < SPEED; frame++) {
                clock.addAndGet(bots.get(0).frameMillis());
                bots.forEach(Bots::step);
            }
            Thread.sleep(bots.get(0).frameMillis());
        }
    }

    private static void step(BotGame bot) {
        bot.step();
        if (bot.roundOver()) {
            bot.nextRound();
        }
    }
}
