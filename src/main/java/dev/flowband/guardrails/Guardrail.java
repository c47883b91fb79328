package dev.flowband.guardrails;

import java.util.Locale;

/** A limit that can cut a request short. */
public enum Guardrail {
    PINNED,
    COOLDOWN,
    MAX_STEP,
    MIN,
    MAX,
    ONE_OF,
    ROUNDING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
