package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KappaTest {
    private static List<Kappa.AnswerPair> trials(int n, int agreed, double expected) {
        return IntStream.range(0, n)
                .mapToObj(k -> new Kappa.AnswerPair(k < agreed, expected))
                .toList();
    }

    @Test
    void withOneChanceThroughoutTheIntervalIsWilsons() {
        // R's prop.test(70, 100, correct = FALSE) gives 0.6041515 to 0.7810511.
        Kappa kappa = Kappa.of(trials(100, 70, 0.4));
        assertThat(kappa.kappa().value()).hasValueCloseTo(0.5, within(1e-12));
        assertThat(kappa.kappa().lower()).hasValueCloseTo((0.6041515 - 0.4) / 0.6, within(1e-6));
        assertThat(kappa.kappa().upper()).hasValueCloseTo((0.7810511 - 0.4) / 0.6, within(1e-6));
    }

    @Test
    void answersThatWereNeverInDoubtGiveNoKappa() {
        Kappa kappa = Kappa.of(trials(100, 100, 0.999));
        assertThat(kappa.agreement()).isEqualTo(1);
        assertThat(kappa.kappa().value()).isEmpty();
    }
}
