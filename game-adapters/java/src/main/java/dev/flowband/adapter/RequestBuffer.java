package dev.flowband.adapter;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Input that waits for the game. Any thread adds; one at a time drains. */
public final class RequestBuffer {
    private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();

    public void add(Runnable request) {
        requests.add(request);
    }

    public boolean isEmpty() {
        return requests.isEmpty();
    }

    /** Handles requests in order of arrival until none is left. If one throws, those behind it keep their places. */
    public void drain() {
        for (Runnable request = requests.poll(); request != null; request = requests.poll()) {
            request.run();
        }
    }
}
