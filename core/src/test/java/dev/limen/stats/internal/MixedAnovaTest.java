package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.InvalidInputException;
import dev.limen.stats.MadeUpScores;
import dev.limen.stats.internal.MixedAnova.Case;
import dev.limen.stats.internal.MixedAnova.Effect;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Against {@code summary(Anova(lm(FORMULA, d), idata = data.frame(day = factor(1:4)), idesign = ~day, type = 3))}. */
class MixedAnovaTest {
    private static final List<String> BOTH = List.of("condition", "model");

    /** A row has the name, sum of squares, df, error, its df, F and p; within subjects, also epsilon and its p. */
    private static void assertTable(MixedAnova anova, String table) {
        List<String[]> rows = table.lines().map(line -> line.split(" ", -1)).toList();
        assertThat(anova.effects()).hasSameSizeAs(rows);
        for (int n = 0; n < rows.size(); n++) {
            Effect e = anova.effects().get(n);
            String[] row = rows.get(n);
            assertThat(e.name()).isEqualTo(row[0]);
            double[] found = {
                e.sumOfSquares(), e.df(), e.errorSumOfSquares(), e.errorDf(), e.f(), e.p(), e.epsilon(), e.correctedP()
            };
            for (int c = 1; c < row.length; c++) {
                assertThat(found[c - 1]).isCloseTo(Double.parseDouble(row[c]), withinPercentage(1e-7));
            }
            if (row.length == 7) {
                assertThat(List.of(e.epsilon(), e.correctedP())).containsExactly(1.0, e.p());
            }
        }
    }

    /** {@code y ~ condition * model} */
    @Test
    void twoFactorsBetween() {
        assertTable(MixedAnova.of(BOTH, "day", MadeUpScores.cases(2, 4)), """
                condition 330.3270833333 2 125.541666667 10 13.156073680717 1.58394588170e-03
                model 44.1839080460 1 125.541666667 10 3.519461643224 9.01113114177e-02
                condition:model 25.7056547619 2 125.541666667 10 1.023789768148 3.94004325214e-01
                day 280.5574712644 3 107.458333333 30 26.108488989317 1.66602066050e-08 0.779524367897 4.73831245611e-07
                condition:day 102.7979166667 6 107.458333333 30 4.783152384645 1.56959452021e-03 0.779524367897 4.26108277591e-03
                model:day 17.6609195402 3 107.458333333 30 1.643513256943 2.00221639408e-01 0.779524367897 2.12398337191e-01
                condition:model:day 13.4193452381 6 107.458333333 30 0.624397607046 7.09330622326e-01 0.779524367897 6.72927514531e-01
                """);
    }

    /** {@code y ~ condition} */
    @Test
    void aFactorWithOneLevelIsLeftOut() {
        List<Case> cases = MadeUpScores.cases(1, 4).stream()
                .map(one -> new Case(List.of("only", one.levels().get(0)), one.values()))
                .toList();
        MixedAnova anova = MixedAnova.of(List.of("model", "condition"), "day", cases);
        assertTable(anova, """
                condition 411.3375 2 193.1 13 13.84616131538 6.00897885044e-04
                day 327.550980392 3 139.966666667 39 30.42269167729 2.62605056909e-10 0.753417579392 2.93250755558e-08
                condition:day 138.720833333 6 139.966666667 39 6.44214396285 8.86130366588e-05 0.753417579392 5.16247284895e-04
                """);
        assertThat(anova.tukey("model")).isEmpty();
    }

    /** {@code y ~ 1} */
    @Test
    void repeatedMeasuresAlone() {
        assertTable(
                MixedAnova.of(List.of(), "day", MadeUpScores.cases(0, 4)),
                "day 361.8125 3 278.6875 45 19.4740973312 3.06957722402e-08 0.560361747593 1.78479671997e-05");
    }

    /** {@code Anova(lm(d1 ~ condition * model, d), type = 3)} */
    @Test
    void oneLevelWithinIsAPlainAnova() {
        assertTable(MixedAnova.of(BOTH, "day", MadeUpScores.cases(2, 1)), """
                condition 170.00595238095 2 92.08333333333 10 9.23109243697 5.35375907715e-03
                model 44.89942528736 1 92.08333333333 10 4.87595568731 5.17218872130e-02
                condition:model 2.54880952381 2 92.08333333333 10 0.13839689722 8.72392228021e-01
                """);
    }

    @Test
    void roundingErrorIsNotTested() {
        List<Case> flat = List.of(
                new Case(List.of(), List.of(0.1, 0.1, 0.1, 0.1)), new Case(List.of(), List.of(0.7, 0.7, 0.7, 0.7)));
        assertThat(MixedAnova.of(List.of(), "day", flat).effects().get(0).p()).isNaN();
        List<Case> parallel = List.of(new Case(List.of(), List.of(0.1, 0.4)), new Case(List.of(), List.of(0.7, 1.0)));
        assertThat(MixedAnova.of(List.of(), "day", parallel).effects().get(0).p())
                .isZero();
    }

    @Test
    void refusesWhatCannotBeTested() {
        List<Case> all = MadeUpScores.cases(2, 4);
        assertRefused(all.subList(0, 1), "at least 2 subjects");
        assertRefused(all.subList(2, 4), "each has 1");
        assertRefused(all.subList(0, 14), "c:y has none");
        assertRefused(List.of(all.get(0), MadeUpScores.cases(2, 3).get(1)), "4 finite values");
    }

    private static void assertRefused(List<Case> cases, String words) {
        assertThatThrownBy(() -> MixedAnova.of(BOTH, "day", cases))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words);
    }
}
