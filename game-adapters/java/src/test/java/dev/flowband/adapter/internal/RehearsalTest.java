package dev.flowband.adapter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RehearsalTest {
    @Test
    void goesAllTheWayToTheToyGame() {
        assertThat(Rehearsal.play()).containsExactly(3.5, 3.5);
    }
}
