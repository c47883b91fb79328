package dev.flowband.benchmarks.service;

import dev.flowband.benchmarks.load.LoadPack;
import dev.flowband.compiler.pack.PackFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** The packaged service or the {@link Passthrough}, as a process with free ports and a folder of its own. */
public final class Server implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at (\\S+) \\(Kafka at (\\S+)\\)");
    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");
    private static final Pattern JVM_FLAG = Pattern.compile("-XX:[+\\w=]+(?=[\\s\"])");
    private static final Pattern PEAK_RESIDENT = Pattern.compile("VmHWM:\\s+(\\d+) kB");

    private final Path folder;
    private final ProcessBuilder command;
    private Process process;
    private long launchedAt;
    private String url = "";
    private String kafka = "";

    private Server(Path folder, ProcessBuilder command) throws IOException {
        this.folder = folder;
        this.command = command.directory(folder.toFile()).redirectErrorStream(true);
        this.process = start();
    }

    /** With no JVM flag but those of bin/flowband. */
    public static Server flowband(boolean recording) throws IOException {
        return flowband(recording, "");
    }

    public static Server flowband(boolean recording, String javaOptions, PackFiles... morePacks) throws IOException {
        Path folder = Files.createTempDirectory("flowband-bench");
        for (PackFiles pack : Stream.concat(Stream.of(LoadPack.files(LoadPack.RULES)), Stream.of(morePacks))
                .toList()) {
            for (Map.Entry<String, String> file : pack.files().entrySet()) {
                FileUtils.writeStringToFile(
                        folder.resolve(Path.of("rules", pack.game(), file.getKey()))
                                .toFile(),
                        file.getValue(),
                        StandardCharsets.UTF_8);
            }
        }
        ProcessBuilder serve = new ProcessBuilder(launcher().toString(), "serve", "--port", "0", "--kafka-port", "0");
        // Whatever this shell has set up, such as a studio's own cluster, is no place for this load.
        serve.environment().keySet().removeIf(name -> name.startsWith("FLOWBAND_"));
        serve.environment().put("JAVA_OPTS", javaOptions);
        serve.environment().put("FLOWBAND_RECORDING_SAMPLE", recording ? "1" : "0");
        return new Server(folder, serve);
    }

    public static Server passthrough() throws IOException {
        return baseline(Passthrough.Job.COPY);
    }

    public static Server counter() throws IOException {
        return baseline(Passthrough.Job.COUNT);
    }

    /** With the flags of bin/flowband too. */
    private static Server baseline(Passthrough.Job job) throws IOException {
        ProcessBuilder java = new ProcessBuilder(tool("java"));
        JVM_FLAG.matcher(Files.readString(launcher()))
                .results()
                .forEach(flag -> java.command().add(flag.group()));
        java.command()
                .addAll(List.of(
                        "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Passthrough.class.getName(),
                        job.name()));
        return new Server(Files.createTempDirectory("flowband-bench"), java);
    }

    private static Path launcher() {
        return Path.of(System.getProperty("app.home"), "bin", "flowband");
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

    /** Starts it again, after {@link #stop} or {@link #kill}. */
    public void launch() throws IOException {
        process = start();
    }

    /** SIGTERM. */
    public void stop() {
        process.toHandle().destroy();
        process.onExit().join();
    }

    public Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Of a file or folder in the data folder, without the room that Kafka reserves for its indexes. */
    public long diskBytes(String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("data").resolve(name))) {
            return files.filter(file -> !file.toString().endsWith("index"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    /** As Linux counts it. */
    public long peakResidentBytes() throws IOException {
        return 1024 * first(PEAK_RESIDENT, Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status")));
    }

    /** The sum of the samples whose lines start like this. */
    public double metric(String start) throws IOException {
        return IOUtils.toString(URI.create(url + "/q/metrics"), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** After a full collection. */
    public long liveHeapBytes() throws IOException {
        return first(HISTOGRAM_TOTAL, jcmd("GC.class_histogram"));
    }

    String jcmd(String... arguments) throws IOException {
        ProcessBuilder jcmd = new ProcessBuilder(tool("jcmd"), String.valueOf(process.pid()));
        jcmd.command().addAll(List.of(arguments));
        return new String(
                jcmd.redirectErrorStream(true).start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static long first(Pattern number, String text) {
        return number.matcher(text)
                .results()
                .mapToLong(total -> Long.parseLong(total.group(1)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() throws IOException {
        kill();
        FileUtils.deleteDirectory(folder.toFile());
    }

    private Process start() throws IOException {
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

    /** SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
