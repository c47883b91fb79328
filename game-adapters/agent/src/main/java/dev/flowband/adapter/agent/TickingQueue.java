package dev.flowband.adapter.agent;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;

/**
 * Ticks after each of Swing's events. A timer of the agent's own would keep the event thread alive, and a game that
 * had closed its window would never exit.
 */
final class TickingQueue extends EventQueue {
    private final Host host;

    private TickingQueue(Host host) {
        this.host = host;
    }

    static void install(Host host) {
        EventQueue.invokeLater(() -> {
            EventQueue present = Toolkit.getDefaultToolkit().getSystemEventQueue();
            if (present.getClass() == EventQueue.class) {
                present.push(new TickingQueue(host));
            } else {
                Agent.warn("the game has an event queue of its own, so name the method of its frame with loop=");
            }
        });
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        super.dispatchEvent(event);
        host.tick();
    }
}
