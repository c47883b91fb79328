package dev.flowband.service.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flowband.service.settings.CannotStart;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A real Kafka broker, and its own controller, inside this process and on loopback only. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String CONTROLLER = "CONTROLLER";

    private final KafkaRaftServer server;
    private final String address;

    private EmbeddedBroker(KafkaRaftServer server, String address) {
        this.server = server;
        this.address = address;
    }

    /** Port 0 picks a free one. The caller holds the lock on the folder. */
    public static EmbeddedBroker start(Path folder, int port) {
        String logs = folder.toAbsolutePath().toString();
        if (logs.contains(",")) {
            throw new CannotStart(
                    "Kafka cannot keep data in a path with a comma: " + logs + ". Name another folder with --data.");
        }
        if (!Files.exists(folder.resolve("meta.properties"))) {
            format(logs);
        }
        String address;
        String controller;
        try (ServerSocket forClients = reserve(port);
                ServerSocket forController = reserve(0)) {
            address = HOST + ":" + forClients.getLocalPort();
            controller = HOST + ":" + forController.getLocalPort();
        } catch (IOException e) {
            throw new CannotStart(
                    "the embedded Kafka broker cannot listen on port " + port + " (" + e.getMessage()
                            + "). Choose another with --kafka-port, or use a running broker with --kafka.",
                    e);
        }
        KafkaRaftServer server =
                new KafkaRaftServer(new KafkaConfig(config(logs, address, controller), false), Time.SYSTEM);
        server.startup();
        return new EmbeddedBroker(server, address);
    }

    private static ServerSocket reserve(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }

    private static void format(String logs) {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setNodeId(1)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setControllerListenerName(CONTROLLER)
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .setMetadataLogDirectory(logs)
                    .addDirectory(logs)
                    .run();
        } catch (Exception e) {
            throw new CannotStart("cannot prepare " + logs + " for Kafka: " + e.getMessage(), e);
        }
    }

    private static Map<String, String> config(String logs, String address, String controller) {
        Map<String, String> config = new HashMap<>();
        config.put("process.roles", "broker,controller");
        config.put("node.id", "1");
        config.put("log.dirs", logs);
        config.put("listeners", "PLAINTEXT://" + address + "," + CONTROLLER + "://" + controller);
        config.put("controller.listener.names", CONTROLLER);
        config.put("controller.quorum.voters", "1@" + controller);
        config.put("auto.create.topics.enable", "false");

        // One node, sized for a laptop.
        config.put("offsets.topic.num.partitions", "1");
        config.put("offsets.topic.replication.factor", "1");
        config.put("transaction.state.log.num.partitions", "1");
        config.put("transaction.state.log.replication.factor", "1");
        config.put("transaction.state.log.min.isr", "1");
        config.put("num.network.threads", "2");
        config.put("num.io.threads", "4");
        config.put("metadata.max.idle.interval.ms", "0");

        // Compaction rewrites a topic once for each bufferful of its keys, which is about a million at the most.
        long keyBuffer = Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);
        config.put("log.cleaner.dedupe.buffer.size", String.valueOf(keyBuffer));

        // A transaction often starts while the last is being marked, and a game waits for that pause.
        config.put("add.partitions.to.txn.retry.backoff.ms", "2");

        // A start after a crash replays the newest segments, then waits for what the dead process held to expire.
        config.put("log.segment.bytes", "67108864");
        config.put("offsets.topic.segment.bytes", "8388608");
        config.put("transaction.state.log.segment.bytes", "8388608");
        config.put("group.initial.rebalance.delay.ms", "0");
        config.put("broker.session.timeout.ms", "2000");
        config.put("broker.heartbeat.interval.ms", "500");
        config.put("transaction.abort.timed.out.transaction.cleanup.interval.ms", "1000");

        // Forgotten offsets would make every retained Reading count again after a long holiday.
        config.put("offsets.retention.minutes", String.valueOf(Integer.MAX_VALUE));
        return config;
    }

    public String address() {
        return address;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }
}
