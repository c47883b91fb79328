package dev.flowband.readings;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An input in one format, taken an item at a time. */
interface Items {
    /** The next item's text, or null at the end. */
    @Nullable
    Frame next() throws IOException;

    /** What the latest frame says, or a {@link BadItem}. */
    Draft read(Frame frame);
}
