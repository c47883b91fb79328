package dev.flowband.adapter.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void readsSettingsHooksAndTheKeyFromTheEnvironment() {
        Options options = Options.parse(
                "game=g, root=a.B$C,discover,hold=FALSE,event.died=a.B.die,player=a=b,", Map.of("FLOWBAND_KEY", "k"));

        assertThat(options.hooks())
                .containsExactly(Hook.root("a.B$C"), new Hook(Hook.Kind.EVENT, "a.B", "die", "died"));
        assertThat(options.get("player")).isEqualTo("a=b");
        assertThat(options.get("key")).isEqualTo("k");
        assertThat(options.is("discover", false)).isTrue();
        assertThat(options.is("follow", false)).isFalse();
        assertThat(options.is("hold", true)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            game=g                       | game and root are required
            game=g,root=                 | root has nothing after it
            game=g,root=B,ulr=x          | 'ulr' is not an option; they are game, root, url
            game=g,root=B,loop=update    | 'update' is not a method
            game=g,root=B,discover=maybe | discover is true or false
            game=g,root=B,event.=B.die   | event. has nothing after it
            """)
    void namesTheMistake(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Options.parse(text, Map.of()))
                .withMessageContaining(message);
    }

    @Test
    void anUnnamedPlayerIsTheSameAtEachLaunch(@TempDir Path home) throws IOException {
        String first = PlayerId.keptIn(home);
        assertThat(PlayerId.keptIn(home)).isEqualTo(first).hasSize(36);

        Files.writeString(home.resolve(".flowband/player"), "kim\r\n");
        assertThat(PlayerId.keptIn(home)).isEqualTo("kim");
    }
}
