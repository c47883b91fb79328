package dev.flowband.runtime;

import dev.flowband.runtime.internal.DecisionWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a game is told. Values are absolute, so a repeated or missed Decision does no harm. Immutable. */
public final class Decision {
    private final String game;
    private final String player;
    private final @Nullable String group;
    private final @Nullable String session;
    private final String epoch;
    private final long version;
    private final long at;
    private final String revision;
    private final @Nullable String variant;
    private final Map<String, Object> set;
    private final Map<String, Object> attributes;
    private final List<Action> actions;
    private final List<Reason> because;

    /** Written when it is first asked for. Threads that race write the same. */
    private @Nullable String json;

    public Decision(
            String game,
            String player,
            @Nullable String group,
            @Nullable String session,
            String epoch,
            long version,
            long at,
            String revision,
            @Nullable String variant,
            Map<String, Object> set,
            Map<String, Object> attributes,
            List<Action> actions,
            List<Reason> because) {
        this.game = game;
        this.player = player;
        this.group = group;
        this.session = session;
        this.epoch = epoch;
        this.version = version;
        this.at = at;
        this.revision = revision;
        this.variant = variant;
        this.set = set;
        this.attributes = attributes;
        this.actions = actions;
        this.because = because;
    }

    /** The attributes that changed, each a Double, a Boolean or a String. */
    public Map<String, Object> set() {
        return set;
    }

    /** Every attribute. */
    public Map<String, Object> attributes() {
        return attributes;
    }

    public List<Action> actions() {
        return actions;
    }

    public List<Reason> because() {
        return because;
    }

    public String id() {
        return epoch + "-" + version;
    }

    public String game() {
        return game;
    }

    /** Who sent the Reading that caused it. */
    public String player() {
        return player;
    }

    /** Whose state it is, in a pack with {@code scope: group}. */
    public @Nullable String group() {
        return group;
    }

    /** The group if there is one, and otherwise the player. */
    public String subject() {
        return group == null ? player : group;
    }

    public @Nullable String session() {
        return session;
    }

    public String epoch() {
        return epoch;
    }

    public long version() {
        return version;
    }

    public long at() {
        return at;
    }

    public String revision() {
        return revision;
    }

    /** While the pack has an experiment: the variant that decided, "base" or "holdout". */
    public @Nullable String variant() {
        return variant;
    }

    /** One line, as the service's routes, topic and webhooks give it. */
    public String toJson() {
        String written = json;
        if (written == null) {
            written = DecisionWriter.write(this);
            json = written;
        }
        return written;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Decision && parts().equals(((Decision) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return toJson();
    }

    private List<@Nullable Object> parts() {
        return Arrays.<@Nullable Object>asList(
                game, player, group, session, epoch, version, at, revision, variant, set, attributes, actions, because);
    }

    /** Something for the game to do once. */
    public static final class Action {
        private final String name;
        private final Map<String, Object> args;
        private final long expiresIn;

        public Action(String name, Map<String, Object> args, long expiresIn) {
            this.name = name;
            this.args = args;
            this.expiresIn = expiresIn;
        }

        public String name() {
            return name;
        }

        public Map<String, Object> args() {
            return args;
        }

        /** Milliseconds from the Decision's {@code at}. */
        public long expiresIn() {
            return expiresIn;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Action
                    && name.equals(((Action) other).name)
                    && args.equals(((Action) other).args)
                    && expiresIn == ((Action) other).expiresIn;
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, args, expiresIn);
        }

        @Override
        public String toString() {
            return name + args;
        }
    }

    /** A Rule that had a part in the Decision. A cause that is no Rule has a trigger that starts with an @. */
    public static final class Reason {
        private final String rule;
        private final String trigger;
        private final @Nullable Object value;

        public Reason(String rule, String trigger, @Nullable Object value) {
            this.rule = rule;
            this.trigger = trigger;
            this.value = value;
        }

        public String rule() {
            return rule;
        }

        public String trigger() {
            return trigger;
        }

        /** The Trigger's value. */
        public @Nullable Object value() {
            return value;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Reason
                    && rule.equals(((Reason) other).rule)
                    && trigger.equals(((Reason) other).trigger)
                    && Objects.equals(value, ((Reason) other).value);
        }

        @Override
        public int hashCode() {
            return Objects.hash(rule, trigger, value);
        }

        @Override
        public String toString() {
            return rule + " on " + trigger;
        }
    }
}
