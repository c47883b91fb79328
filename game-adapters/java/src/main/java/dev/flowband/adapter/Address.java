package dev.flowband.adapter;

import org.jspecify.annotations.Nullable;

/** Whose Readings and Decisions a {@link Transport} carries. With a group, the state is the group's. */
public record Address(String game, String player, @Nullable String group) {}
