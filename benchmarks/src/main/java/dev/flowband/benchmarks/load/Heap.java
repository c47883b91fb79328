package dev.flowband.benchmarks.load;

import java.util.List;

/** The heap of a JVM that is measured. */
public final class Heap {
    private Heap() {}

    /** Touched at the start, since in a virtual machine the first use of each page can cost more than the work. */
    public static List<String> of(int gigabytes) {
        return List.of(
                "-Xms" + gigabytes + "g",
                "-Xmx" + gigabytes + "g",
                "-XX:+AlwaysPreTouch",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages");
    }
}
