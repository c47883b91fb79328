package example;

import java.awt.EventQueue;
import java.io.IOException;
import java.util.Arrays;
import javax.swing.Timer;

/**
 * A game as a stranger would write it, with no thought of being adapted. It plays itself badly, prints its settings
 * when they change, and ends when its input does. Give it an argument, and it loops on the main thread.
 */
public final class Moles {
    private final Timer timer = new Timer(20, event -> frame());
    private int[] patience = {30, 30, 30};
    private int holes = 9;
    private int misses;
    private int frames;
    private String shown = "";
    private volatile boolean quit;

    private Moles() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Moles game = new Moles();
        if (arguments.length == 0) {
            EventQueue.invokeLater(game.timer::start);
            game.awaitQuit();
            return;
        }
        new Thread(game::awaitQuit).start();
        while (!game.quit) {
            game.frame();
            Thread.sleep(game.timer.getDelay());
        }
    }

    private void awaitQuit() {
        try {
            System.in.readAllBytes();
        } catch (IOException e) {
            System.out.println(e);
        }
        quit = true;
        timer.stop();
    }

    private void frame() {
        frames++;
        if (frames % 5 == 0) {
            miss();
        }
        if (frames % 25 == 0) {
            nextLevel();
        }
        show("delay " + timer.getDelay() + ", patience " + Arrays.toString(patience) + ", holes " + holes);
    }

    private void miss() {
        misses++;
    }

    private void nextLevel() {
        patience = new int[] {30, 30, 30};
        System.out.println("a level with " + holes + " holes, after " + misses + " misses");
    }

    void setHoles(int holes) {
        System.out.println("holes set on " + Thread.currentThread().getName());
        this.holes = holes;
    }

    private void show(String line) {
        if (!line.equals(shown)) {
            shown = line;
            System.out.println(line);
        }
    }
}
