package dev.flowband.benchmarks.service;

import dev.flowband.benchmarks.load.Heap;
import dev.flowband.benchmarks.load.LoadPack;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged service or the {@link Passthrough}, as a process with free ports and a folder of its own. */
public final class Server implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at (\\S+) \\(Kafka at (\\S+)\\)");
    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");
    private static final String HEAP = String.join(" ", Heap.of(2));

    private final Path folder;
    private final ProcessBuilder command;
    private Process process;
    private long launchedAt;
    private String url = "";
    private String kafka = "";

    private Server(Path folder, ProcessBuilder command) throws IOException {
        this.folder = folder;
        this.command = command.directory(folder.toFile()).redirectErrorStream(true);
        command.environment().merge("JDK_JAVA_OPTIONS", HEAP, (given, heap) -> heap + " " + given);
        this.process = launch();
    }

    public static Server flowband(boolean recording) throws IOException {
        Path folder = Files.createTempDirectory("flowband-bench");
        Path pack = Files.createDirectories(folder.resolve("rules").resolve(LoadPack.GAME));
        for (Map.Entry<String, String> file :
                LoadPack.files(LoadPack.RULES).files().entrySet()) {
            Files.writeString(pack.resolve(file.getKey()), file.getValue());
        }
        ProcessBuilder serve = new ProcessBuilder(
                System.getProperty("app.home") + "/bin/flowband", "serve", "--port", "0", "--kafka-port", "0");
        // Whatever this shell has set up, such as a studio's own cluster, is no place for this load.
        serve.environment().keySet().removeIf(name -> name.startsWith("FLOWBAND_"));
        serve.environment().remove("JAVA_OPTS");
        serve.environment().put("FLOWBAND_RECORDING_SAMPLE", recording ? "1" : "0");
        return new Server(folder, serve);
    }

    public static Server passthrough() throws IOException {
        return new Server(
                Files.createTempDirectory("flowband-bench"),
                new ProcessBuilder(
                        tool("java"),
                        "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Passthrough.class.getName()));
    }

    String url() {
        return url;
    }

    String kafka() {
        return kafka;
    }

    public double secondsSinceLaunch() {
        return (System.nanoTime() - launchedAt) / 1e9;
    }

    public void crashAndRestart() throws IOException {
        kill();
        process = launch();
    }

    /** After a full collection. */
    public long liveHeapBytes() throws IOException {
        Process jcmd = new ProcessBuilder(tool("jcmd"), String.valueOf(process.pid()), "GC.class_histogram").start();
        String histogram = new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return HISTOGRAM_TOTAL
                .matcher(histogram)
                .results()
                .mapToLong(total -> Long.parseLong(total.group(1)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() throws IOException {
        kill();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private Process launch() throws IOException {
        launchedAt = System.nanoTime();
        Process started = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(started::destroyForcibly));
        BufferedReader output = started.inputReader(StandardCharsets.UTF_8);
        StringBuilder log = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            Matcher ready = READY.matcher(line);
            if (ready.find()) {
                url = ready.group(1);
                kafka = ready.group(2);
                Thread relay = new Thread(() -> relay(output));
                relay.setDaemon(true);
                relay.start();
                return started;
            }
            log.append('\n').append(line);
        }
        throw new IOException(command.command().get(0) + " ended before it was ready:" + log);
    }

    private static void relay(BufferedReader output) {
        try {
            output.lines().forEach(System.err::println);
        } catch (UncheckedIOException killed) {
            // Its pipe closes with it.
        }
    }

    private void kill() {
        process.destroyForcibly().onExit().join();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
