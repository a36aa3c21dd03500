package dev.limen.stats;

import dev.limen.stats.internal.MixedAnova;
import java.util.Arrays;
import java.util.List;

/**
 * Made-up numbers in unequal cells. The tests' expected values are from R 4.5.3 with car 3.1.5 and emmeans 2.0.4, under
 * {@code options(contrasts = c("contr.sum", "contr.poly"))}. There, d has the columns condition, model and d1 to d4, y
 * is the matrix of the last four, and m is their mean.
 */
public final class MadeUpScores {
    private static final String TABLE = """
            a x 12 9 8 8
            a x 15 13 9 10
            a x 11 11 7 4
            a y 18 14 13 9
            a y 16 15 10 11
            b x 21 17 18 12
            b x 19 20 14 15
            b y 25 19 15 9
            b y 22 21 13 12
            b y 28 20 17 10
            b y 20 18 16 13
            c x 14 15 13 14
            c x 10 12 11 9
            c x 17 14 16 15
            c y 13 12 14 11
            c y 19 16 15 17
            """;

    private MadeUpScores() {}

    /** With only the first factors and days. */
    public static List<MixedAnova.Case> cases(int factors, int days) {
        return TABLE.lines()
                .map(line -> Arrays.asList(line.split(" ", -1)))
                .map(row -> new MixedAnova.Case(
                        row.subList(0, factors),
                        row.subList(2, 2 + days).stream().map(Double::valueOf).toList()))
                .toList();
    }
}
