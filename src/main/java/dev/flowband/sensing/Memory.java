package dev.flowband.sensing;

import dev.flowband.encoding.ByteWriter;

/** What a Sensor keeps besides a number: samples, totals, members, a skill or a text. Immutable. */
interface Memory {
    void write(ByteWriter out);
}
