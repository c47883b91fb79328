package dev.flowband.service.kafka;

import dev.flowband.service.settings.CannotStart;
import dev.flowband.service.settings.ServiceSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** The Kafka that this service uses, embedded or not: the one source of its clients and of its topics' names. */
@Singleton
public final class Cluster {
    private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(3);

    private final ServiceSettings settings;
    private final Map<String, Object> common = new ConcurrentHashMap<>();
    private final Map<Topic, TopicDescription> topics = new ConcurrentHashMap<>();
    private volatile @Nullable FolderLock dataFolder;
    private volatile @Nullable EmbeddedBroker broker;
    private volatile @Nullable Admin admin;

    Cluster(ServiceSettings settings) {
        this.settings = settings;
    }

    /** Takes the data folder, if the embedded broker needs it. */
    public void lockData() {
        if (settings.kafka().embedded()) {
            dataFolder = FolderLock.take(settings.data())
                    .orElseThrow(() -> new CannotStart("another process is using the data folder " + settings.data()
                            + ". Stop it, or name another folder with --data."));
        }
    }

    /** Starts the embedded broker or waits for the cluster, then creates the topics that are missing. */
    public void connect() throws InterruptedException {
        Tuning.preferNativeCompression();
        common.putAll(settings.kafka().clients());
        // Any start but the earliest would skip packs, and Readings that were accepted.
        common.keySet().removeIf(name -> name.endsWith("auto.offset.reset"));
        if (settings.kafka().embedded()) {
            EmbeddedBroker started = EmbeddedBroker.start(
                    settings.data().resolve("kafka"), settings.kafka().brokerPort());
            broker = started;
            common.put("bootstrap.servers", started.address());
        }
        common.putIfAbsent("enable.metrics.push", "false");
        try {
            admin = Admin.create(common);
        } catch (KafkaException e) {
            throw new CannotStart("cannot use Kafka at " + servers() + ": " + Throwables.rootMessage(e), e);
        }
        StartupChecks checks = new StartupChecks(admin(), settings.kafka());
        TopicSetup setup = new TopicSetup(admin(), settings.kafka(), servers());
        checks.ofBrokers(setup.brokers());
        topics.putAll(setup.ensureOwn());
        checks.ofTopics();
    }

    public String servers() {
        return String.valueOf(common.get("bootstrap.servers"));
    }

    public String name(Topic topic) {
        return topic.named(settings.kafka().prefix());
    }

    /** A name for a further topic or a consumer group, which no Flowband with another prefix shares. */
    public String prefixed(String name) {
        return settings.kafka().prefix() + name;
    }

    /** Creates a further topic, with the configured partitions and replication, unless it exists. */
    public void ensure(String fullName, Map<String, String> config) throws InterruptedException {
        new TopicSetup(admin(), settings.kafka(), servers()).ensure(fullName, config);
    }

    /** How many copies a new topic gets. */
    public int replication() throws InterruptedException {
        return new TopicSetup(admin(), settings.kafka(), servers()).replication();
    }

    public int partitions(Topic topic) {
        return description(topic).partitions().size();
    }

    /** Kafka's own ids, which tell these topics from others that had their names. */
    public String ids(Topic... some) {
        return Stream.of(some)
                .map(topic -> description(topic).topicId().toString())
                .collect(Collectors.joining(" "));
    }

    private TopicDescription description(Topic topic) {
        TopicDescription found = topics.get(topic);
        if (found == null) {
            throw new Unavailable("The service is starting.");
        }
        return found;
    }

    public Admin admin() {
        Admin connected = admin;
        if (connected == null) {
            throw new Unavailable("The service is starting.");
        }
        return connected;
    }

    /** Whether a broker answers now. */
    public CompletableFuture<Boolean> answers() {
        var options = new DescribeClusterOptions().timeoutMs((int) PROBE_TIMEOUT.toMillis());
        return admin().describeCluster(options)
                .nodes()
                .toCompletionStage()
                .handle((nodes, failure) -> failure == null)
                .toCompletableFuture();
    }

    /** A consumer of committed records only, which starts at the beginning and commits nothing by itself. */
    public KafkaConsumer<String, byte[]> consumer(Map<String, Object> own) {
        Map<String, Object> config = config(Map.of("auto.offset.reset", "earliest", "allow.auto.create.topics", false));
        config.putAll(Map.of("isolation.level", "read_committed", "enable.auto.commit", false));
        config.putAll(own);
        return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
    }

    /**
     * A consumer that only ever polls the same partitions. Its fetches wait longer, which spares an idle broker, and
     * would hold up any other request.
     *
     * @param start "earliest" or "latest"
     */
    public KafkaConsumer<String, byte[]> follower(String start) {
        int patience = millis(config(Map.of("request.timeout.ms", 30_000)), "request.timeout.ms");
        return consumer(Map.of("auto.offset.reset", start, "fetch.max.wait.ms", patience / 3));
    }

    /** An idempotent producer that gives up on a record after ten seconds, so that its caller can answer. */
    public KafkaProducer<String, byte[]> producer() {
        Map<String, Object> defaults = Tuning.producer();
        defaults.put("max.block.ms", 5_000);
        defaults.put("request.timeout.ms", 8_000);
        defaults.put("metadata.max.idle.ms", Topic.WEEK);
        Map<String, Object> config = config(defaults);
        // Kafka wants time for one whole request, however long the operator lets that be.
        config.putIfAbsent(
                "delivery.timeout.ms", millis(config, "request.timeout.ms") + millis(config, "linger.ms") + 2_000);
        config.putAll(Map.of("acks", "all", "enable.idempotence", true));
        return new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
    }

    private static int millis(Map<String, Object> config, String name) {
        return Integer.parseInt(String.valueOf(config.get(name)).strip());
    }

    /** These defaults, under the operator's Kafka settings. */
    public Map<String, Object> config(Map<String, Object> defaults) {
        Map<String, Object> config = new HashMap<>(defaults);
        config.putAll(common);
        return config;
    }

    public void close() {
        Optional.ofNullable(admin).ifPresent(client -> client.close(Duration.ZERO));
        Optional.ofNullable(broker).ifPresent(EmbeddedBroker::close);
        Optional.ofNullable(dataFolder).ifPresent(FolderLock::close);
    }
}
