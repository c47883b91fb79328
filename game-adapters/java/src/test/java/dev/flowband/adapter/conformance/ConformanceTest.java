package dev.flowband.adapter.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.flowband.adapter.internal.wire.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the suite that all adapters share; a {@link Run} gives each step its meaning. */
class ConformanceTest {
    private static final Path SUITE = Path.of("..", "conformance");

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        String pack = Files.readString(SUITE.resolve("pack.json"));
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(SUITE.resolve("cases"))) {
            for (Path file : files.sorted().toList()) {
                Node cases = Node.parse(Files.readString(file));
                assertThat(cases.whole("format", 0)).isEqualTo(1);
                for (Node one : cases.get("cases").items()) {
                    tests.add(dynamicTest(one.text("name"), () -> {
                        Run run = new Run(pack, one.get("state"));
                        one.get("steps").items().forEach(run::take);
                    }));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }
}
