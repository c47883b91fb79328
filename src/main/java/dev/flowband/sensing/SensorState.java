package dev.flowband.sensing;

import org.jspecify.annotations.Nullable;

/** One player's Sensors, by slot. Never changed once its Reading has been taken in. */
public final class SensorState {
    /** NaN where a Sensor has no value; 0 for a text, which is in its memory. */
    final double[] numbers;

    final @Nullable Memory[] memories;

    SensorState(double[] numbers, @Nullable Memory[] memories) {
        this.numbers = numbers;
        this.memories = memories;
    }

    public boolean hasValue(int slot) {
        return !Double.isNaN(numbers[slot]);
    }

    public double number(int slot) {
        return numbers[slot];
    }

    public @Nullable String text(int slot) {
        return memories[slot] instanceof Text text ? text.value() : null;
    }
}
