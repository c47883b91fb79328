package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.Service;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A reason not to start is one clear line. */
class StartupIT {
    private final Service running = Service.shared();

    @Test
    void aDataFolderThatAnotherProcessHolds() {
        assertRefused(
                Product.run("serve", "--data", running.data().toString(), "--port", "0", "--kafka-port", "0"),
                "another process is using the data folder");
        running.http().get("/q/health/ready").expect(200);
    }

    @Test
    void anHttpPortInUse() {
        String port = String.valueOf(URI.create(running.url()).getPort());
        assertRefused(Product.run("serve", "--port", port, "--kafka-port", "0"), "port " + port, "--port");
    }

    @Test
    void aKafkaPortInUse() {
        String port = running.kafka().substring(running.kafka().indexOf(':') + 1);
        assertRefused(Product.run("serve", "--port", "0", "--kafka-port", port), "port " + port, "--kafka-port");
    }

    @Test
    void aBadSetting() {
        assertRefused(
                Product.run(Map.of("FLOWBAND_IDLE_EXPIRY", "a while"), "serve", "--port", "0"),
                "FLOWBAND_IDLE_EXPIRY",
                "180d");
    }

    private static void assertRefused(Product.Result result, String... words) {
        assertThat(result.err()).startsWith("flowband: ").contains(words).hasLineCount(1);
        assertThat(result.exit()).isEqualTo(1);
    }
}
