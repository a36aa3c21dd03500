package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.inference.ChiSquareTest;
import org.hipparchus.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Statistical tolerances are 4.5 standard errors, on fixed seeds. */
class LaneRandomTest {
    private static final NormalDistribution NORMAL = new NormalDistribution();
    private static final float[] SAMPLE = draw(1, 1 << 24);

    private static float[] draw(long seed, int count) {
        LaneRandom random = new LaneRandom(new SplittableRandom(seed));
        float[] all = new float[count];
        float[][] rows = Lanes.rows(2);
        for (int at = 0; at < count; at += 2 * COUNT) {
            random.normals(1, rows[0], rows[1]);
            System.arraycopy(rows[0], 0, all, at, COUNT);
            System.arraycopy(rows[1], 0, all, at + COUNT, COUNT);
        }
        return all;
    }

    private static double mean(DoubleUnaryOperator f) {
        double sum = 0;
        for (float z : SAMPLE) {
            sum += f.applyAsDouble(z);
        }
        return sum / SAMPLE.length;
    }

    private static double tolerance(double variance) {
        return 4.5 * Math.sqrt(variance / SAMPLE.length);
    }

    @Test
    void hasTheMomentsOfANormal() {
        assertThat(mean(z -> z)).isCloseTo(0, within(tolerance(1)));
        assertThat(mean(z -> z * z)).isCloseTo(1, within(tolerance(2)));
        assertThat(mean(z -> z * z * z)).isCloseTo(0, within(tolerance(15)));
        assertThat(mean(z -> z * z * z * z)).isCloseTo(3, within(tolerance(96)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 3, 4, 4.5})
    void hasBothTailsOfANormal(double cut) {
        double tail = NORMAL.cumulativeProbability(-cut);
        assertThat(mean(z -> z > cut ? 1 : 0)).isCloseTo(tail, within(tolerance(tail)));
        assertThat(mean(z -> z < -cut ? 1 : 0)).isCloseTo(tail, within(tolerance(tail)));
    }

    @Test
    void passesKolmogorovSmirnov() {
        double[] sample =
                IntStream.range(0, 50_000).mapToDouble(n -> SAMPLE[n]).sorted().toArray();
        assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovStatistic(NORMAL, sample))
                .isLessThan(1.95 / Math.sqrt(sample.length));
    }

    /** Neighbouring lanes, one generator's consecutive draws, the two rows of a pair, and consecutive pairs. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8, 16, 32, COUNT, 2 * COUNT, 8 * COUNT})
    void isIndependentAcrossLanesAndRows(int lag) {
        assertIndependent(SAMPLE, Arrays.copyOfRange(SAMPLE, lag, SAMPLE.length));
    }

    @Test
    void isIndependentAcrossSeeds() {
        assertIndependent(SAMPLE, draw(2, 1 << 22));
    }

    private static void assertIndependent(float[] a, float[] b) {
        double products = 0;
        double squareProducts = 0;
        for (int n = 0; n < b.length; n++) {
            products += a[n] * b[n];
            squareProducts += (a[n] * a[n] - 1) * (b[n] * b[n] - 1);
        }
        assertThat(products / Math.sqrt(b.length)).isBetween(-4.5, 4.5);
        assertThat(squareProducts / (2 * Math.sqrt(b.length))).isBetween(-4.5, 4.5);
    }

    @Test
    void followsThePlainGeneratorAndBoxMuller() {
        SplittableRandom seeds = new SplittableRandom(1);
        int[][] s = new int[4][16];
        for (int[] part : s) {
            Arrays.setAll(part, stream -> (int) (seeds.nextLong() >>> 32));
        }
        int[] words = new int[1 << 16];
        for (int n = 0; n < words.length; n++) {
            int k = n % 16;
            words[n] = s[0][k] + s[3][k];
            int shifted = s[1][k] << 9;
            s[2][k] ^= s[0][k];
            s[3][k] ^= s[1][k];
            s[1][k] ^= s[2][k];
            s[0][k] ^= s[3][k];
            s[2][k] ^= shifted;
            s[3][k] = Integer.rotateLeft(s[3][k], 11);
        }
        for (int at = 0; at < words.length; at += 2 * COUNT) {
            for (int n = at; n < at + COUNT; n++) {
                float u = (float) ((words[n] >>> 1) | 1) * 0x1p-31f;
                double radius = Math.sqrt(-2 * Math.log(u)) * ((words[n + COUNT] & 32) == 0 ? 1 : -1);
                double angle = Math.PI * words[n + COUNT] * 0x1p-32;
                assertThat((double) SAMPLE[n]).isCloseTo(radius * Math.cos(angle), within(5e-6 * Math.abs(radius)));
                assertThat((double) SAMPLE[n + COUNT])
                        .isCloseTo(radius * Math.sin(angle), within(5e-6 * Math.abs(radius)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 26, 500, LaneRandom.MAX_BOUND})
    void drawsIndicesEvenly(int bound) {
        LaneRandom random = new LaneRandom(new SplittableRandom(bound));
        long[] counts = new long[bound];
        float[] row = Lanes.row();
        float[] other = Lanes.row();
        for (int n = 0; n < 500; n++) {
            random.indices(bound, row);
            random.uniforms(other);
            Rows.bin(other, 0, (float) bound, 0, (float) (bound - 1), other);
            Totals.addToHistogram(row, other, COUNT, counts);
        }
        double[] even = new double[bound];
        Arrays.fill(even, 1);
        assertThat(new ChiSquareTest().chiSquareTest(even, counts)).isGreaterThan(1e-4);
    }
}
