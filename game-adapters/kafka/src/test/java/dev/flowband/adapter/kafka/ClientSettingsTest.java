package dev.flowband.adapter.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ClientSettingsTest {
    @Test
    void noSettingLetsUncommittedDecisionsThroughOrSharesThemOut() {
        ClientSettings settings = new ClientSettings(Map.of(
                "bootstrap.servers", "unused",
                "isolation.level", "read_uncommitted",
                "group.id", "servers",
                "security.protocol", "SSL"));

        assertThat(settings.forConsumer())
                .containsEntry("isolation.level", "read_committed")
                .containsEntry("security.protocol", "SSL")
                .doesNotContainKey("group.id");
    }

    @Test
    void topicsTakeTheServicesPrefix() {
        ClientSettings settings =
                new ClientSettings(Map.of("bootstrap.servers", "unused", "flowband.topics.prefix", "eu."));

        assertThat(settings.topic("readings")).isEqualTo("eu.readings");
        assertThat(settings.forConsumer()).doesNotContainKey("flowband.topics.prefix");
    }

    @Test
    void theBrokersMustBeNamed() {
        assertThatThrownBy(() -> new ClientSettings(Map.of("bootstrap.server", "unused")))
                .hasMessage("Kafka's settings need bootstrap.servers, and have [bootstrap.server]");
    }
}
