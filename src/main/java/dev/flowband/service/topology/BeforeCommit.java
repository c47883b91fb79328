package dev.flowband.service.topology;

import java.util.Map;
import java.util.Objects;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.ProcessorNode;
import org.apache.kafka.streams.processor.internals.ProcessorRecordContext;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.jspecify.annotations.Nullable;

/**
 * Runs something last in each transaction of a task. Kafka Streams offers that moment only to the caches of its own
 * stores, so this is a store that holds nothing.
 */
final class BeforeCommit implements StateStore, CachedStateStore<Void, Void> {
    private final String name;
    private @Nullable InternalProcessorContext<?, ?> context;
    private @Nullable ProcessorNode<?, ?, ?, ?> node;
    private Runnable action = () -> {};

    private BeforeCommit(String name) {
        this.name = name;
    }

    /** Called from a step's {@code init}, and the action may forward as that step. What it returns ends this. */
    static Runnable run(ProcessorContext<?, ?> context, String step, Runnable action) {
        BeforeCommit store = context.getStateStore(new Builder(step).name());
        store.node = Objects.requireNonNull(store.context).currentNode();
        store.action = action;
        return () -> store.action = () -> {};
    }

    @Override
    public void flushCache() {
        InternalProcessorContext<?, ?> open = context;
        if (open != null) {
            // A changelog's record takes its time from here, and Kafka compacts by that time.
            ProcessorRecordContext last = open.recordContext();
            open.setRecordContext(
                    new ProcessorRecordContext(open.currentSystemTimeMs(), -1, -1, null, new RecordHeaders()));
            ProcessorNode<?, ?, ?, ?> current = open.currentNode();
            open.setCurrentNode(node);
            try {
                action.run();
            } finally {
                open.setCurrentNode(current);
                open.setRecordContext(last);
            }
        }
    }

    @Override
    public void init(StateStoreContext given, StateStore root) {
        context = (InternalProcessorContext<?, ?>) given;
        given.register(root, (key, value) -> {});
    }

    @Override
    public void close() {
        context = null;
        action = () -> {};
    }

    @Override
    public boolean isOpen() {
        return context != null;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean persistent() {
        return false;
    }

    @Override
    public void flush() {}

    @Override
    public void clearCache() {}

    @Override
    public boolean setFlushListener(CacheFlushListener<Void, Void> listener, boolean sendOldValues) {
        return false;
    }

    /** Each step has its own, or Kafka Streams would join their tasks. */
    record Builder(String step) implements StoreBuilder<BeforeCommit> {
        @Override
        public BeforeCommit build() {
            return new BeforeCommit(name());
        }

        @Override
        public String name() {
            return "before-commit-of-" + step;
        }

        @Override
        public boolean loggingEnabled() {
            return false;
        }

        @Override
        public Map<String, String> logConfig() {
            return Map.of();
        }

        @Override
        public Builder withCachingEnabled() {
            return this;
        }

        @Override
        public Builder withCachingDisabled() {
            return this;
        }

        @Override
        public Builder withLoggingEnabled(Map<String, String> config) {
            return this;
        }

        @Override
        public Builder withLoggingDisabled() {
            return this;
        }
    }
}
