package dev.flowband.adapter.internal.wire;

import dev.flowband.adapter.Value;
import java.util.Map;

/** A player's or group's attributes as the service has them. The epoch is empty if it has no state for them. */
public record Snapshot(String epoch, long version, Map<String, Value> attributes) {}
