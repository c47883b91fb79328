package dev.flowband.midp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueTest {
    @ParameterizedTest
    @CsvSource({"3499, 3", "3500, 4", "-3500, -4", "-1, 0", "-7000, -7", "9000000000000, 2147483647"})
    void thousandthsAreKeptAndRoundAwayFromZero(long thousandths, int whole) {
        assertThat(Value.ofThousandths(thousandths).thousandths()).isEqualTo(thousandths);
        assertThat(Value.ofThousandths(thousandths).whole()).isEqualTo(whole);
    }
}
