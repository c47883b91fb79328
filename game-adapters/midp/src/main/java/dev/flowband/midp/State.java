package dev.flowband.midp;

import java.util.Vector;

/**
 * Holds a game's input back while a Decision changes the game.
 *
 * <pre>
 * ACTIVE   --request--&gt; BEING_INACTIVE --the input in hand is handled--&gt; INACTIVE
 * INACTIVE --request--&gt; BEING_ACTIVE   --the request buffer is empty---&gt; ACTIVE
 * </pre>
 */
public abstract class State {
    public static final int ACTIVE = 0;
    public static final int BEING_INACTIVE = 1;
    public static final int INACTIVE = 2;
    public static final int BEING_ACTIVE = 3;

    /** Its monitor guards each change of phase; this object's is held while the game is being changed or played. */
    private final Vector requestBuffer = new Vector();

    private volatile int phase = ACTIVE;
    private boolean handling;

    /** Acts on a key code, or on whatever number the game gave to {@link #input}. */
    protected abstract void handle(int request);

    /** From any thread. Handled at once in an ACTIVE game; otherwise later, in order, with none lost. */
    public final void input(int request) {
        synchronized (requestBuffer) {
            requestBuffer.addElement(new int[] {request});
            if (phase != ACTIVE) {
                return;
            }
        }
        handleWaiting();
    }

    public final int phase() {
        return phase;
    }

    /** Makes the game inactive, has it changed, and makes it active again. */
    final void hold(AdaptationDriver driver, String moment) {
        enter(BEING_INACTIVE);
        synchronized (this) {
            enter(INACTIVE);
            driver.whileInactive(moment);
            enter(BEING_ACTIVE);
            handleWaiting();
        }
    }

    private void enter(int next) {
        synchronized (requestBuffer) {
            phase = next;
        }
    }

    private synchronized void handleWaiting() {
        if (handling) {
            return; // Called from handle(), whose caller will carry on with the buffer.
        }
        handling = true;
        try {
            for (int[] request = nextRequest(); request != null; request = nextRequest()) {
                handle(request[0]);
            }
        } finally {
            handling = false;
            if (phase == BEING_ACTIVE) {
                enter(ACTIVE); // A handler threw. What still waits goes first at the next input.
            }
        }
    }

    /** Goes ACTIVE under the buffer's lock, so that no request slips in behind the last. */
    private int[] nextRequest() {
        synchronized (requestBuffer) {
            if (phase == BEING_INACTIVE) {
                return null;
            }
            if (requestBuffer.isEmpty()) {
                phase = ACTIVE;
                return null;
            }
            int[] request = (int[]) requestBuffer.firstElement();
            requestBuffer.removeElementAt(0);
            return request;
        }
    }
}
