package dev.flowband.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdsTest {
    /** A Reading a second; ^ marks each that raises the Trigger, and _ is a heartbeat. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            below: 5;                       5 4 3 5 4;         . ^ . . ^
            at_most: 5;                     6 5 4 6;           . ^ . .
            above: 5;                       5 6 7 5 6;         . ^ . . ^
            at_least: 5;                    4 5 6;             . ^ .
            equals: 5;                      4 5 5 6 5;         . ^ . . ^
            not_equals: 5;                  _ 5 6 7 5 4;       . . ^ . . ^
            between: [2, 4];                1 2 5 4;           . ^ . ^
            outside: [2, 4];                2 1 4 5;           . ^ . ^
            changes: true;                  1 1 2 3 _ 3 1;     . . ^ ^ . . ^
            below: 5, clear: 8;             4 7 4 8 7 4;       ^ . . . . ^
            below: 5, for: 2s;              4 4 9 4 _ 4 4;     . . . . . ^ .
            below: 5, clear: 8, for: 2s;    4 7 4 4 4 7 4;     . . . . ^ . .
            below: 5, repeat: 2s;           4 4 _ 4 4;         ^ . ^ . ^
            below: 5, repeat: 1h;           4 9 4;             ^ . ^
            below: 5, repeat: each;         4 4 _ 3 9;         ^ ^ . ^ .
            below: 5, for: 1s, repeat: 2s;  4 4 4 4;           . ^ . ^
            repeat: 2s;                     _ 1 9 _;           . ^ . ^
            """)
    void raises(String test, String values, String raised) {
        TestPlayer player = TestPlayer.of("sensors: {x: {}}\nthresholds: {t: {sensor: x, " + test + "}}");

        String seen = Arrays.stream(values.split(" "))
                .map(value -> value.equals("_")
                        ? player.waits(1).sends()
                        : player.waits(1).sends("x", Double.valueOf(value)))
                .map(after -> after.triggers().isEmpty() ? "." : "^")
                .collect(Collectors.joining(" "));

        assertThat(seen).isEqualTo(raised);
    }

    @Test
    void aResetUncrossesSoEachEventRaises() {
        TestPlayer player = TestPlayer.of("""
                sensors: {died: {type: boolean, reset_on: reading}}
                thresholds: {death: {sensor: died, equals: true}}
                """);

        assertThat(player.sends("died", true).triggers()).containsExactly("death");
        assertThat(player.sends("died", true).triggers()).containsExactly("death");
        assertThat(player.sends("died", false).triggers()).isEmpty();
    }

    @Test
    void textIsTestedInTheFilesOrder() {
        TestPlayer player = TestPlayer.of("""
                sensors: {zone: {type: text}}
                thresholds: {moved: {sensor: zone, changes: true}, caving: {sensor: zone, equals: cave}}
                """);

        assertThat(player.sends("zone", "hill").sends("zone", "cave").triggers())
                .containsExactly("moved", "caving");
    }

    @Test
    void anAttributeIsTestedAsItWasBeforeTheReading() {
        TestPlayer player =
                TestPlayer.of("""
                sensors: {x: {}}
                thresholds: {go: {sensor: x}, fast: {sensor: speed, above: 5}, moved: {sensor: speed, changes: true}}
                attributes: {speed: {default: 5, min: 0, max: 9}}
                """, TestPlayer.rule("Up", "Trigger(name == \"go\")", "game.increase(\"speed\", 1);"));

        assertThat(player.sends("x", 1).triggers()).containsExactly("go");
        assertThat(player.sends().triggers()).containsExactly("fast", "moved");
        assertThat(player.sends().triggers()).isEmpty();
    }

    @Test
    void saysWhyNotWithTheActualValues() {
        TestPlayer player = TestPlayer.of(
                "sensors: {x: {}}\nthresholds: {low: {sensor: x, below: 5, clear: 8, for: 30s, repeat: 1m}}");

        assertThat(status(player.sends())).isEqualTo("low is not crossed: x has no value.");
        assertThat(status(player.sends("x", 6))).isEqualTo("low is not crossed: x is 6, and it needs below 5.");
        assertThat(status(player.sends("x", 4).waits(10).sends()))
                .isEqualTo("low is not crossed yet: x is 4, and has been below 5 for 10s of the 30s needed.");
        assertThat(player.waits(20).sends().sentences())
                .containsExactly("low was raised, with x at 4, but no rule matched.");
        assertThat(status(player.waits(15).sends("x", 7)))
                .isEqualTo(
                        "low is crossed: x is 7, and it stays crossed while that is below 8. It may raise again in 45s.");
    }

    private static String status(TestPlayer player) {
        return player.engine().inspect(player.state()).thresholds().get(0).sentence();
    }
}
