package dev.flowband.adapter;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@link State} of any game. A timer or a {@code render()} callback calls {@link #pass}; a game with a thread of
 * its own calls {@link #loop}. Key and mouse listeners hand their work to {@link #input}.
 *
 * <p>Passes and input all run on the loop's thread, one at a time, so the game needs no locks of its own.
 */
public final class GameState implements State {
    private final RequestBuffer buffer = new RequestBuffer();

    // Guarded by this. The game's code is never called with the lock held.
    private Phase phase = Phase.ACTIVE;
    private boolean busy;
    private @Nullable Thread loopThread;
    private @Nullable Runnable whenInactive;

    /** Handles waiting input and runs one pass of the loop; returns false, having done neither, while held still. */
    public boolean pass(Runnable frame) {
        if (!begin()) {
            return false;
        }
        try {
            handleWaitingInput();
            frame.run();
        } finally {
            end();
        }
        return true;
    }

    /** Runs a pass every period on this thread, until the game stops running or the thread is interrupted. */
    public void loop(Duration period, BooleanSupplier running, Runnable frame) {
        long due = System.nanoTime();
        try {
            while (running.getAsBoolean()) {
                pass(frame);
                long now = System.nanoTime();
                // After a stall, carry on from now rather than race through the missed frames.
                due = now + Math.max(1, due + period.toNanos() - now);
                TimeUnit.NANOSECONDS.sleep(due - now);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Takes input from any thread. On the loop's thread, with the game ACTIVE and between passes, it is handled at
     * once. Otherwise it waits its turn in the RequestBuffer.
     */
    public void input(Runnable request) {
        buffer.add(request);
        if (beginInput()) {
            try {
                buffer.drain();
            } finally {
                end();
            }
        }
    }

    @Override
    public synchronized Phase phase() {
        return phase;
    }

    @Override
    public boolean requestInactive(Runnable whenInactive) {
        synchronized (this) {
            if (phase != Phase.ACTIVE) {
                return false;
            }
            if (busy) {
                phase = Phase.BEING_INACTIVE;
                this.whenInactive = whenInactive;
                return true;
            }
            phase = Phase.INACTIVE;
        }
        whenInactive.run();
        return true;
    }

    @Override
    public boolean requestActive() {
        synchronized (this) {
            if (phase != Phase.INACTIVE) {
                return false;
            }
            phase = Phase.BEING_ACTIVE;
            if (loopThread != null && !onLoopThread()) {
                return true; // The next pass empties the buffer.
            }
            busy = true;
        }
        try {
            handleWaitingInput();
        } finally {
            end();
        }
        return true;
    }

    private void handleWaitingInput() {
        buffer.drain();
        synchronized (this) {
            if (phase == Phase.BEING_ACTIVE) {
                phase = Phase.ACTIVE;
            }
        }
    }

    private synchronized boolean begin() {
        if (busy || phase == Phase.INACTIVE) {
            return false;
        }
        loopThread = Thread.currentThread();
        busy = true;
        return true;
    }

    private synchronized boolean beginInput() {
        return phase == Phase.ACTIVE && onLoopThread() && begin();
    }

    private boolean onLoopThread() {
        return Thread.currentThread().equals(loopThread);
    }

    private void end() {
        Runnable waiting;
        synchronized (this) {
            busy = false;
            waiting = whenInactive;
            if (waiting == null) {
                return;
            }
            whenInactive = null;
            phase = Phase.INACTIVE;
        }
        waiting.run();
    }
}
