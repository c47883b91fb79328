package dev.flowband.service.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.readings.Item;
import dev.flowband.readings.Limits;
import dev.flowband.readings.RecordParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;

/** Takes Readings in from the public topic. Its producers key and hash as they please, so the key is taken from the payload. */
final class Rekeyer implements Processor<String, byte[], String, byte[]> {
    private final LivePacks packs;
    private final RecordParser parser;
    private final Counters counters;
    private final String step;

    @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
    private Output output;

    @SuppressWarnings("NullAway.Init")
    private Gathering gathering;

    private Runnable closing = () -> {};

    Rekeyer(LivePacks packs, Limits limits, Counters counters, String step) {
        this.packs = packs;
        this.parser = new RecordParser(limits);
        this.counters = counters;
        this.step = step;
    }

    /** Also called after a transaction has failed, whose Readings are then read again. */
    @Override
    public void init(ProcessorContext<String, byte[]> context) {
        output = new Output(context, step);
        gathering = new Gathering(output);
        closing = BeforeCommit.run(context, step, gathering::writeAll);
    }

    @Override
    public void process(Record<String, byte[]> record) {
        output.paceCommits();
        Map<String, LivePack> used = new HashMap<>();
        List<Item> items = parser.parse(
                record.value(),
                game -> {
                    LivePack live = used.computeIfAbsent(game, id -> packs.atLeast(id, 0));
                    return live == null ? null : live.pack();
                },
                record.timestamp());

        for (Item item : items) {
            if (item instanceof Item.Accepted good) {
                gathering.add(Objects.requireNonNull(used.get(good.game())), good.reading(), record.timestamp());
            } else if (item instanceof Item.Refused bad) {
                counters.rejected(bad.cause().toString());
                output.reject(
                        record.key(),
                        items.size() == 1 ? record.value() : bad.text().getBytes(UTF_8),
                        bad.reason(),
                        null);
            }
        }
    }

    @Override
    public void close() {
        closing.run();
    }
}
