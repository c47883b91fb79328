package dev.flowband.guardrails;

/** What one player has been granted: each attribute's value, and when each action last went out. Immutable. */
public final class Grants {
    static final long NEVER = -1;

    final Setting[] settings;
    final long[] actedAt;

    Grants(Setting[] settings, long[] actedAt) {
        this.settings = settings;
        this.actedAt = actedAt;
    }

    /** By the attribute's place in game.yaml. */
    public Object value(int index) {
        return settings[index].value();
    }

    public boolean isPinned(int index) {
        return settings[index].pinned();
    }

    Grants with(int index, Setting setting) {
        Setting[] next = settings.clone();
        next[index] = setting;
        return new Grants(next, actedAt);
    }

    Grants withAction(int index, long now) {
        long[] next = actedAt.clone();
        next[index] = now;
        return new Grants(settings, next);
    }
}
