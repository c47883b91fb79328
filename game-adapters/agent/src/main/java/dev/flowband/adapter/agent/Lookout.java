package dev.flowband.adapter.agent;

import java.util.Arrays;
import java.util.List;

/** Waits for the game to start: joins Swing's event thread once there is one, and says so if nothing ever ticks. */
final class Lookout {
    private static final long LOOK_EVERY_MILLIS = 100;
    private static final int LOOKS_BEFORE_WARNING = 100;

    private final Host host;
    private final Weaver weaver;
    private boolean swingAwaited;

    Lookout(Host host, Weaver weaver, boolean ticksOnSwing) {
        this.host = host;
        this.weaver = weaver;
        swingAwaited = ticksOnSwing;
    }

    void start() {
        Thread thread = new Thread(this::watch, "flowband-lookout");
        thread.setDaemon(true);
        thread.start();
    }

    private void watch() {
        try {
            for (int looks = 1; looks <= LOOKS_BEFORE_WARNING || swingAwaited; looks++) {
                Thread.sleep(LOOK_EVERY_MILLIS);
                if (swingAwaited && host.hasRoot() && swingIsRunning()) {
                    swingAwaited = false;
                    TickingQueue.install(host);
                } else if (looks == LOOKS_BEFORE_WARNING) {
                    explainSilence();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void explainSilence() {
        List<String> missing = weaver.classesNotLoaded();
        if (!missing.isEmpty()) {
            Agent.warn("the game has not loaded " + String.join(" or ", missing)
                    + " yet; a class is named in full, and a nested one as com.example.Game$Board");
        } else if (!host.hasRoot()) {
            Agent.warn("the game has not made an instance of its root yet");
        } else if (!host.hasTicked()) {
            Agent.warn("no frame has been seen yet; name the method that runs once a frame with loop=");
        }
    }

    /** Asking AWT would start it, in a game that may not want it. */
    private static boolean swingIsRunning() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"));
    }
}
