package dev.flowband.adapter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SteadyClockTest {
    @Test
    void aDeviceThatBelievesItIs1970CountsFromTheSessionsStart() {
        long february1970 = 3_000_000_000L;

        assertThat(new SteadyClock(february1970).getAsLong()).isBetween(0L, 999_999_999L);
        assertThat(new SteadyClock(1_767_225_600_000L).getAsLong()).isGreaterThanOrEqualTo(1_767_225_600_000L);
    }
}
