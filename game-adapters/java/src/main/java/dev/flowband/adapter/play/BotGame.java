package dev.flowband.adapter.play;

/** One bot playing round after round, a frame at a time, with no clock or thread of its own. */
public interface BotGame extends AutoCloseable {
    /** The game time that the next frame takes. The caller moves the adapter's clock, or sleeps, by this much. */
    int frameMillis();

    /** Plays one frame: the bot's input, the game's logic and the adapter's {@code tick()}. */
    void step();

    boolean roundOver();

    /** Whether the round that is over was won. */
    boolean won();

    /** Starts another round for the same player, on the same connection. */
    void nextRound();

    /** Closes the adapter. */
    @Override
    void close();
}
