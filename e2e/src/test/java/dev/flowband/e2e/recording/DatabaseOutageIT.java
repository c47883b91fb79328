package dev.flowband.e2e.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Patience;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Needs FLOWBAND_TEST_DATABASE_URL to name a PostgreSQL in which it may create a database. */
@Tag("postgresql")
class DatabaseOutageIT {
    private static final String DATABASE =
            "flowband_outage_" + ProcessHandle.current().pid();

    private final URI cluster = URI.create(
            Objects.requireNonNull(System.getenv("FLOWBAND_TEST_DATABASE_URL"), "FLOWBAND_TEST_DATABASE_URL"));

    @Test
    void decisionsNeverWaitAndEveryReadingIsRecordedOnce() throws SQLException {
        try (Service service = new Service()
                        .env("FLOWBAND_DATABASE_URL", cluster.resolve(DATABASE))
                        .add(TestPack.counter("counter"))
                        .start();
                Connection admin = connect(cluster.getPath().substring(1));
                Statement command = admin.createStatement()) {
            Recorded recorded = new Recorded(service.http(), "counter");

            // Absent from the start.
            recorded.play("ann", 1, 20);
            Patience.await().untilAsserted(() -> {
                assertThat(service.http().metric("flowband_recording_paused")).isOne();
                assertThat(service.http()
                                .get(Recorded.ROOT)
                                .json()
                                .path("problem")
                                .asText())
                        .contains(DATABASE);
                assertThat(service.http().get(recorded.path("/players")).problem(503))
                        .contains(DATABASE);
            });
            service.http().get("/q/health/ready").expect(200);
            command.execute("CREATE DATABASE " + DATABASE);
            recorded.awaitExactly("ann", 20);

            try (Connection other = connect(DATABASE);
                    Statement lock = other.createStatement()) {
                // Slow: the recorder is held at the last table that it writes.
                other.setAutoCommit(false);
                lock.execute("LOCK TABLE activity IN SHARE MODE");
                recorded.play("ann", 21, 40);
                recorded.play("ann", 41, 60);

                // Cut off in the middle of that transaction, and then killed in the middle of its retry.
                Patience.await().until(() -> anyRow(command, "SELECT pg_terminate_backend(pid, 60000)" + held()));
                Patience.await().until(() -> anyRow(command, "SELECT pid" + held()));
                service.kill();
            }

            service.start();
            recorded.play("ann", 61, 80);
            recorded.awaitExactly("ann", 80);
            Patience.await()
                    .untilAsserted(
                            () -> assertThat(service.http().get(Recorded.ROOT).body())
                                    .startsWith("{\"database\":\"PostgreSQL\",\"available\":true,\"behind\":0,"));
            service.kill();
            command.execute("DROP DATABASE " + DATABASE + " WITH (FORCE)");
        }
    }

    private static String held() {
        return " FROM pg_stat_activity WHERE datname = '" + DATABASE
                + "' AND wait_event_type = 'Lock' AND query LIKE 'INSERT%'";
    }

    private static boolean anyRow(Statement command, String query) throws SQLException {
        try (ResultSet rows = command.executeQuery(query)) {
            return rows.next();
        }
    }

    private Connection connect(String database) throws SQLException {
        String[] user = cluster.getUserInfo().split(":", 2);
        return DriverManager.getConnection(
                "jdbc:postgresql://" + cluster.getHost() + ":" + cluster.getPort() + "/" + database, user[0], user[1]);
    }
}
