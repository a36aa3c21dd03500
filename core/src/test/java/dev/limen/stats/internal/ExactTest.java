package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.stats.Measure;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactTest {
    @Test
    void batchesOfOneTryGiveTheBinomialInterval() {
        assertThat(Exact.ofShares(8, 8, 32, 32)).isEqualTo(Exact.proportion(8, 32));
        assertThat(Exact.ofShares(32, 32, 32, 32)).isEqualTo(Exact.proportion(32, 32));
    }

    /** A power of a uniform number is a skewed share, with a mean of 1 / (power + 1). */
    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.25, 1, 4})
    void theIntervalCoversTheMeanShareOfBatchesThatVaryMuch(double power) {
        SplittableRandom random = new SplittableRandom(1);
        int covered = 0;
        for (int run = 0; run < 500; run++) {
            double sum = 0;
            double squares = 0;
            for (int batch = 0; batch < 17; batch++) {
                double share = StrictMath.pow(random.nextDouble(), power);
                sum += share;
                squares += share * share;
            }
            Measure found = Exact.ofShares(sum, squares, 17, 100);
            covered += found.excludes(1 / (power + 1)) ? 0 : 1;
        }
        assertThat(covered).isGreaterThanOrEqualTo(465);
    }
}
