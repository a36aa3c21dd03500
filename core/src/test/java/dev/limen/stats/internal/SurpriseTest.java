package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.stats.Measure;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SurpriseTest {
    @Test
    void theLeastSurprisingCountIsRarerThanTheRiskOverTheLooks() {
        for (int n : new int[] {30, 200, 2500}) {
            int least = IntStream.rangeClosed(0, n)
                    .filter(k -> Surprise.isAbove((double) k / n, 0.6, n, 100))
                    .findFirst()
                    .orElseThrow();
            assertThat(Exact.atLeast(least, n, 0.6)).isBetween(1e-8, 1e-5);
        }
    }

    @Test
    void aMeasureMustBeFarBeyondItsIntervalsReach() {
        assertThat(Surprise.isAbove(Measure.of(1.5, 1.1, 2), 1, 1)).isFalse();
        assertThat(Surprise.isAbove(Measure.of(3, 2.2, 4), 1, 100)).isTrue();
    }
}
