package dev.flowband.midp;

import java.util.Hashtable;
import javax.microedition.lcdui.Display;

/**
 * A game's link to Flowband. Call it from the game's thread; no call waits for the network.
 *
 * <pre>
 * flowband = new Flowband("http://example.com:8080", "sudoku", null, key);
 * flowband.start(state, driver, Display.getDisplay(this));
 * flowband.put("mistakes", 3).put("solved", true).send();
 * flowband.stop(); // in destroyApp
 * </pre>
 */
public final class Flowband {
    private static final int LONGEST_PLAYER = 64;

    final Courier courier;

    private final Hashtable values = new Hashtable();
    private AdaptationDriver adaptation;

    /**
     * Begins a session, and takes up what earlier ones left unsent.
     *
     * @param url the service's address
     * @param player up to 64 characters, or null for an id that is made up once and kept on the phone
     * @param key the game's key or a player token, or null
     */
    public Flowband(String url, String game, String player, String key) {
        if (player != null && (player.length() == 0 || player.length() > LONGEST_PLAYER)) {
            throw new IllegalArgumentException("player needs 1 to 64 characters");
        }
        courier = new Courier(url, game, player, key);
    }

    /** Before {@link #start}: a batch goes at this many readings (20), or when its oldest is this old (30 s). */
    public Flowband batch(int readings, long millis) {
        courier.batchCount = readings;
        courier.batchAge = millis;
        return this;
    }

    /**
     * Applies the attributes that the phone last had, and asks the service for newer ones.
     *
     * @param display on whose event thread changes are applied; null in a game whose own loop calls {@link #tick}
     */
    public void start(State state, Driver driver, Display display) {
        if (adaptation == null) {
            adaptation = new AdaptationDriver(courier, state, driver, display);
            tick();
            courier.start(adaptation);
        }
    }

    public Flowband put(String sensor, long whole) {
        return put(sensor, Value.of(whole));
    }

    public Flowband put(String sensor, boolean truth) {
        return put(sensor, Value.of(truth));
    }

    public Flowband put(String sensor, Value value) {
        values.put(sensor, value);
        return this;
    }

    /** Makes one reading of the values put since the last. */
    public void send() {
        courier.add(values, 0, "");
        values.clear();
    }

    /** Sends what waits without filling a batch, and asks for changes even if nothing does. */
    public void flush() {
        courier.flush();
    }

    /** Applies what has arrived. */
    public void tick() {
        moment("");
    }

    /** Applies the attributes whose {@code apply_at} is this moment. */
    public void moment(String name) {
        if (adaptation != null) {
            adaptation.apply(name);
        }
    }

    /** Saves what is unsent for the next launch, and ends the adapter's thread. */
    public void stop() {
        courier.halt();
        courier.save(true);
    }

    public String player() {
        return courier.player;
    }

    /** How many readings this phone has lost in all, to a full spool or to the service's refusal. */
    public int dropped() {
        return courier.dropped;
    }

    /** What last went wrong, or null if a batch has gone well since. */
    public String problem() {
        return courier.problem;
    }
}
