package dev.flowband.adapter.agent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the game's woven methods call. Public for them alone. */
public final class Hooks {
    private static volatile @Nullable Host host;
    private static volatile List<Hook> hooks = List.of();

    private Hooks() {}

    static void install(Host installed, List<Hook> numbered) {
        hooks = List.copyOf(numbered);
        host = installed;
    }

    /** A root's constructor is returning. */
    public static void constructed(Object root, int number) {
        Host present = host;
        if (present != null) {
            present.found(hooks.get(number), root);
        }
    }

    /** The game has come to a loop, a moment or an event. */
    public static void reached(int number) {
        Host present = host;
        if (present != null) {
            present.reached(hooks.get(number));
        }
    }
}
