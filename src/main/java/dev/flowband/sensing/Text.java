package dev.flowband.sensing;

import dev.flowband.encoding.ByteWriter;

/** The value of a Sensor of type text. */
record Text(String value) implements Memory {
    @Override
    public void write(ByteWriter out) {
        out.text(value);
    }
}
