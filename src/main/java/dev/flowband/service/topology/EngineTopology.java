package dev.flowband.service.topology;

import dev.flowband.service.kafka.Topic;
import dev.flowband.service.settings.ServiceSettings;
import dev.flowband.service.storage.WriteBehindStore;
import java.util.function.Function;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.TimestampExtractor;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.Stores;

/**
 * Two steps, both over bytes, so that no record can fail before Flowband's own code sees it.
 *
 * <pre>
 * readings -> rekey -> inputs -> engine -> decisions, inboxes, replies, journal
 *               \-> rejected <-----/
 * </pre>
 *
 * The order of the steps and the stores' names are stored: Kafka Streams names its tasks and changelogs after them.
 */
record EngineTopology(
        ServiceSettings settings, LivePacks packs, JournalSampler sampler, Counters counters, HeapBudget budget) {
    static final String PLAYERS = "players";
    static final String EXPIRY = "expiry";

    private static final String REKEY = "rekey";
    private static final String ENGINE = "engine";

    /** Only the broker's stamp is a time of receipt. A producer's own may be missing, or years out. */
    private static final TimestampExtractor RECEIPT = (record, previous) ->
            record.timestampType() == TimestampType.LOG_APPEND_TIME ? record.timestamp() : System.currentTimeMillis();

    Topology onDisk() {
        return build(name -> name.equals(PLAYERS)
                ? new WriteBehindStore.Supplier(name, budget::shareForWrites)
                : Stores.persistentKeyValueStore(name));
    }

    Topology build(Function<String, KeyValueBytesStoreSupplier> stores) {
        Topology topology = new Topology();
        source(topology, Topic.READINGS);
        topology.addProcessor(
                REKEY, () -> new Rekeyer(packs, settings.limits().parsing(), counters, REKEY), Topic.READINGS.name());
        topology.addStateStore(new BeforeCommit.Builder(REKEY), REKEY);
        sinks(topology, REKEY, Topic.INPUTS, Topic.REJECTED);

        source(topology, Topic.INPUTS);
        topology.addProcessor(
                ENGINE,
                () -> new Decider(packs, settings.idleExpiry(), sampler, counters, budget, ENGINE),
                Topic.INPUTS.name());
        topology.addStateStore(
                Stores.keyValueStoreBuilder(stores.apply(PLAYERS), Serdes.String(), Serdes.ByteArray()), ENGINE);
        topology.addStateStore(
                Stores.keyValueStoreBuilder(stores.apply(EXPIRY), Serdes.Bytes(), Serdes.ByteArray()), ENGINE);
        topology.addStateStore(new BeforeCommit.Builder(ENGINE), ENGINE);
        sinks(topology, ENGINE, Topic.DECISIONS, Topic.INBOXES, Topic.REPLIES, Topic.JOURNAL, Topic.REJECTED);
        return topology;
    }

    private void source(Topology topology, Topic topic) {
        topology.addSource(
                (AutoOffsetReset) null,
                topic.name(),
                RECEIPT,
                new StringDeserializer(),
                new ByteArrayDeserializer(),
                name(topic));
    }

    private void sinks(Topology topology, String step, Topic... topics) {
        for (Topic topic : topics) {
            topology.addSink(
                    Output.sink(step, topic), name(topic), new StringSerializer(), new ByteArraySerializer(), step);
        }
    }

    private String name(Topic topic) {
        return topic.named(settings.kafka().prefix());
    }
}
