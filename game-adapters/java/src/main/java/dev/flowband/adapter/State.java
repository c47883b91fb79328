package dev.flowband.adapter;

/**
 * A game that can be held still between two passes of its loop. {@link GameState} is a complete one.
 *
 * <pre>
 * ACTIVE   --request--&gt; BEING_INACTIVE --the loop ends its pass-----&gt; INACTIVE
 * INACTIVE --request--&gt; BEING_ACTIVE   --the RequestBuffer is empty--&gt; ACTIVE
 * </pre>
 */
public interface State {
    /** Where the game is in the cycle. */
    enum Phase {
        ACTIVE,
        BEING_INACTIVE,
        INACTIVE,
        BEING_ACTIVE
    }

    Phase phase();

    /**
     * Asks an ACTIVE game to go INACTIVE, and never waits for it.
     *
     * @param whenInactive runs as the present pass ends, or at once if none is running
     * @return false, with nothing changed, if the game is not ACTIVE
     */
    boolean requestInactive(Runnable whenInactive);

    /**
     * Asks an INACTIVE game to handle the input that waited and go ACTIVE.
     *
     * @return false, with nothing changed, if the game is not INACTIVE
     */
    boolean requestActive();
}
