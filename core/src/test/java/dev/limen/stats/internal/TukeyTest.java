package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.MadeUpScores;
import java.util.List;
import org.junit.jupiter.api.Test;

/** R's own range distribution is good to about six digits, which sets the tolerance. */
class TukeyTest {
    private static final MixedAnova ANOVA =
            MixedAnova.of(List.of("condition", "model"), "day", MadeUpScores.cases(2, 4));

    private static void assertPair(List<Tukey.Comparison> pairs, String first, String second, double... expected) {
        assertThat(pairs)
                .filteredOn(pair -> pair.first().equals(first) && pair.second().equals(second))
                .singleElement()
                .satisfies(pair -> assertThat(new double[] {pair.difference(), pair.lower(), pair.upper(), pair.p()})
                        .containsExactly(expected, within(1e-5)));
    }

    /** SciPy 1.17.1: groups, df, q, {@code studentized_range.sf(q, groups, df)} and {@code .ppf(0.95, groups, df)}. */
    @Test
    void theStudentizedRange() {
        double[][] rows = {
            {2, 1, 3, 0.2804377980075434, 17.969287064187434},
            {3, 1, 30, 0.044970036755706655, 26.97552986950002},
            {3, 2, 8, 0.053991000276919054, 8.330782645637044},
            {3, 10, 3.5, 0.07710331083841038, 3.876776750013158},
            {6, 174, 5, 0.00681072352256773, 4.075400300952694},
            {10, 5, 1, 0.997665066667331, 6.994697767888188},
            {20, 30, 7, 0.0033727601143386243, 5.474956973448658},
            {100, 1000, 6, 0.06602546183311508, 6.107689149656873},
            {4, 20000, 4, 0.02420413384977005, 3.6334649991117955}
        };
        for (double[] row : rows) {
            StudentizedRange range = new StudentizedRange((int) row[0], row[1]);
            assertThat(range.upperTail(row[2])).isCloseTo(row[3], within(1e-9));
            assertThat(range.critical(0.05)).isCloseTo(row[4], within(1e-7));
        }
    }

    @Test
    void twoGroupsGiveTheAnovasP() {
        assertThat(ANOVA.tukey("model").get(0).p())
                .isCloseTo(ANOVA.effect("model").orElseThrow().p(), within(1e-10));
    }

    /** {@code TukeyHSD(aov(d1 ~ condition, d))} */
    @Test
    void groupsOfUnequalSize() {
        List<MixedAnova.Case> cases = MadeUpScores.cases(1, 1);
        List<Tukey.Comparison> pairs =
                MixedAnova.of(List.of("condition"), "", cases).tukey("condition");
        assertPair(pairs, "a", "b", 8.1, 2.85496095155, 13.34503904845, 0.00347903963387);
        assertPair(pairs, "a", "c", 0.2, -5.27826461770, 5.67826461770, 0.99489208181366);
        assertPair(pairs, "b", "c", -7.9, -13.14503904845, -2.65496095155, 0.00418999916969);
    }

    /** {@code pairs(emmeans(lm(m ~ condition * model, d), ~condition), reverse = TRUE)} */
    @Test
    void theLevelsOfAFactor() {
        List<Tukey.Comparison> pairs = ANOVA.tukey("condition");
        assertPair(pairs, "a", "b", 5.6875, 2.632044764366, 8.74295523563, 0.00121759528915);
        assertPair(pairs, "b", "c", -3.20833333333, -6.263788568967, -0.15287809770, 0.03993321176324);
    }

    /** {@code TukeyHSD(aov(m ~ condition * model, d))} */
    @Test
    void theCells() {
        List<Tukey.Comparison> pairs = ANOVA.tukey("condition", "model");
        assertThat(pairs).hasSize(15);
        assertPair(pairs, "a:x", "b:x", 7.25, 1.63282337984, 12.86717662016, 0.0109518086854);
        assertPair(pairs, "a:x", "a:y", 3.5, -2.11717662016, 9.11717662016, 0.3304930213388);
    }
}
