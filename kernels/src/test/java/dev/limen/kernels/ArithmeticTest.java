package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kernel against a plain loop, at sizes that do not fill its tiles. */
class ArithmeticTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private float[][] randomRows(int rows, int length) {
        float[][] values = new float[rows][length];
        for (float[] row : values) {
            for (int n = 0; n < length; n++) {
                row[n] = (float) random.nextDouble(-1, 1);
            }
        }
        return values;
    }

    @Test
    void exp2IsAccurateOverItsWholeRange() {
        float[] exponent = Lanes.row();
        float[] result = Lanes.row();
        float[] zero = Lanes.row();
        double worst = 0;
        for (int round = 0; round < 2000; round++) {
            for (int lane = 0; lane < COUNT; lane++) {
                exponent[lane] = (float) random.nextDouble(-100, 0);
            }
            Exp2.add(exponent, zero, zero, result);
            for (int lane = 0; lane < COUNT; lane++) {
                worst = Math.max(worst, Math.abs(result[lane] / Math.pow(2, exponent[lane]) - 1));
            }
        }
        assertThat(worst).isLessThan(3.2e-6);
    }

    @Test
    void exp2IsExactAtTheTopAndNegligibleFarBelowIt() {
        float[] exponent = Lanes.row();
        exponent[1] = -1e30f;
        float[] result = Lanes.row();
        Exp2.add(exponent, Lanes.row(), Lanes.row(), result);
        assertThat(result[0]).isEqualTo(1f);
        assertThat(result[1]).isBetween(0f, 1e-29f);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 16, 17, 37})
    void multipliesARaggedMatrix(int size) {
        float[][] entries = randomRows(size, size);
        for (float[] row : entries) {
            Arrays.fill(row, random.nextInt(size + 1), size, 0);
        }
        LaneMatrix matrix = new LaneMatrix(entries);
        float[][] input = randomRows(size + 3, COUNT);
        float[][] product = randomRows(size, COUNT);
        matrix.multiply(input, matrix.panel(), product);
        for (int r = 0; r < size; r++) {
            for (int lane = 0; lane < COUNT; lane++) {
                float expected = 0;
                for (int c = 0; c < size; c++) {
                    expected = Math.fma(entries[r][c], input[c][lane], expected);
                }
                assertThat(product[r][lane]).isCloseTo(expected, within(0f));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 6, 7, 40})
    void looksUpColumnsAndSelectsRows(int columns) {
        float[][] table = randomRows(3, columns);
        float[][] rows = randomRows(columns, COUNT);
        float[] index = Lanes.row();
        new LaneRandom(random).indices(columns, index);
        float[][] found = randomRows(3, COUNT);
        LaneTable lookup = new LaneTable(table);
        lookup.column(index, 2, lookup.new Scratch(), found);
        float[] selected = Lanes.row();
        Rows.select(rows, index, selected);
        for (int lane = 0; lane < COUNT; lane++) {
            assertThat(found[2][lane]).isEqualTo(2 * table[2][(int) index[lane]]);
            assertThat(selected[lane]).isEqualTo(rows[(int) index[lane]][lane]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 1024})
    void findsTheLargestRow(int count) {
        float[][] rows = randomRows(count, COUNT);
        float[] found = Lanes.row();
        new ArgMax(random).find(rows, found);
        for (int lane = 0; lane < COUNT; lane++) {
            float largest = -1;
            for (float[] row : rows) {
                largest = Math.max(largest, row[lane]);
            }
            assertThat(rows[(int) found[lane]][lane]).isEqualTo(largest);
        }
    }

    @Test
    void log2IsAccurate() {
        float[] value = Lanes.row();
        float[] result = Lanes.row();
        for (int lane = 0; lane < COUNT; lane++) {
            value[lane] = (float) Math.pow(2, random.nextDouble(-3, 10));
        }
        Log2.add(value, 0.3f, Lanes.numbers(2)[1], Lanes.row(), result);
        for (int lane = 0; lane < COUNT; lane++) {
            assertThat((double) result[lane]).isCloseTo(1 + Math.log(0.3 * value[lane]) / Math.log(2), within(2e-6));
        }
    }

    @Test
    void sharesTiesEvenly() {
        float[][] rows = Lanes.rows(5);
        Arrays.fill(rows[2], -1);
        Arrays.fill(rows[3], -1);
        ArgMax argMax = new ArgMax(random);
        long[] counts = new long[5];
        float[] found = Lanes.row();
        for (int round = 0; round < 300; round++) {
            argMax.find(rows, found);
            for (float row : found) {
                counts[(int) row]++;
            }
        }
        assertThat(counts[2] + counts[3]).isZero();
        assertThat(new long[] {counts[0], counts[1], counts[4]}).satisfies(tied -> {
            for (long count : tied) {
                assertThat(count).isCloseTo(100L * COUNT, within(600L));
            }
        });
    }

    @Test
    void sumsAFullRowOfOnesWithoutOverflow() {
        float[] ones = Lanes.numbers(2)[1];
        long[] sums = new long[2];
        Totals.addMoments(ones, Lanes.row(), ones, sums, 0);
        assertThat(sums).containsOnly(Math.round(COUNT / Totals.UNIT));
    }

    @Test
    void sumsOuterProducts() {
        GramSum sum = new GramSum(2);
        for (int n = 1; n <= 11; n++) {
            sum.add(new double[] {1, n});
        }
        assertThat(sum.lowerTriangle()).isDeepEqualTo(new double[][] {{11}, {66, 506}});
    }
}
