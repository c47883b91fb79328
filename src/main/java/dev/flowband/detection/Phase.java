package dev.flowband.detection;

/** Where a Threshold stands, if its test passed on the last Reading. Immutable. */
record Phase(boolean crossed, long since) {}
