package dev.flowband.service.topology;

import dev.flowband.engine.Engine;
import dev.flowband.engine.Outcome;
import dev.flowband.readings.Reading;
import dev.flowband.service.formats.Subject;
import dev.flowband.service.kafka.Topic;
import org.jspecify.annotations.Nullable;

/**
 * Says what the recorder is told. Each record goes to {@link Topic#JOURNAL} in the engine's own transaction, keyed by
 * its {@link Subject}. Methods run on the stream's threads, so they do no I/O; null writes nothing.
 */
public interface Journal {

    /** A Reading of a sampled player, whatever the engine made of it. */
    byte @Nullable [] reading(Engine engine, Subject subject, Reading reading, Outcome outcome);

    /** Some of them, for the recorder to explain. */
    byte @Nullable [] served(Engine engine, Subject subject, Served served);

    /** An operator's pin, unpin or reset of a sampled player. */
    byte @Nullable [] intervention(Engine engine, Subject subject, Outcome outcome, long at);

    /** What a sampled player's game read and decided for itself. */
    byte @Nullable [] uploaded(Subject subject, Uploaded uploaded);

    /** A deletion, sampled or not. {@code group} says whether the subject's id is a group's or a player's. */
    byte @Nullable [] deletion(Subject subject, boolean group, long at);

    /** A game's removal, once from each partition. */
    byte @Nullable [] removal(String game);
}
