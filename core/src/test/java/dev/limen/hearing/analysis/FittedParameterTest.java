package dev.limen.hearing.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.fit.Profile;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.Task;
import dev.limen.hearing.internal.Spread;
import dev.limen.stats.Bound;
import dev.limen.stats.Measure;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FittedParameterTest {
    private static FittedParameter fitted(Parameter parameter, double... excess) {
        List<Profile.ProfilePoint> steps = IntStream.range(0, excess.length)
                .mapToObj(n -> new Profile.ProfilePoint(n / (excess.length - 1.0), excess[n]))
                .toList();
        return new FittedParameter(FreeParameter.of(parameter), 0.3, new Profile(steps));
    }

    @ParameterizedTest
    @EnumSource
    void positionsAndValuesAreInverse(Parameter parameter) {
        FreeParameter free = FreeParameter.of(parameter);
        assertThat(free.value(0)).isEqualTo(free.lower());
        assertThat(free.value(1)).isEqualTo(free.upper());
        assertThat(free.range().position(free.value(0.37))).isCloseTo(0.37, within(1e-12));
    }

    @Test
    void onlyOneNarrowClosedRangeGivesAValue() {
        assertThat(fitted(Parameter.SIGMA_T, 90, 20, 0, 20, 90).measure().value())
                .hasValue(0.3);
        assertThat(fitted(Parameter.SIGMA_T, 9, 0, 0, 0, 0, 0, 9).measure().value())
                .isEmpty();
        assertThat(fitted(Parameter.N_T, 90, 90, 1, 20, 0, 90, 90).measure().note())
                .contains("not determined", ", or from");
        Measure open = fitted(Parameter.N_T, 90, 90, 90, 0, 1).measure();
        assertThat(open.value()).isEmpty();
        assertThat(open.upper()).isEmpty();
        Measure fromZero = fitted(Parameter.DECAY, 1, 0, 20, 90).measure();
        assertThat(fromZero.value()).isEmpty();
        assertThat(fromZero.lower()).hasValue(0);
    }

    @Test
    void aFurtherParameterMustEarnItsPlace() {
        AuditoryModel any = AuditoryModel.daily(1, 1, 1, 1);
        FittedParameter one = fitted(Parameter.N_T, 9, 0, 9);
        ThresholdFit simple = new ThresholdFit(any, Collections.nCopies(2, one), 30, 1);
        ThresholdFit slightly = new ThresholdFit(any, Collections.nCopies(3, one), 20, 1);
        ThresholdFit decisively = new ThresholdFit(any, Collections.nCopies(3, one), 15, 1);
        assertThat(ThresholdFit.preferred(List.of(slightly, simple))).isSameAs(simple);
        assertThat(ThresholdFit.preferred(List.of(simple, decisively))).isSameAs(decisively);
    }

    @Test
    void aSpreadIsAssumedOnlyWhereNoDayHasOne() {
        GroupCurve.DayMean bare = new GroupCurve.DayMean(1, 20, Double.NaN, 4, Bound.NONE);
        GroupCurve.DayMean known = new GroupCurve.DayMean(2, 10, 1, 4, Bound.NONE);
        assertThat(firstError(List.of(bare))).isCloseTo(0.3 * 20 / 2, within(1e-12));
        assertThat(firstError(List.of(bare, known))).isCloseTo(0.1 * 20 / 2, within(1e-12));
    }

    @Test
    void anErrorFromFewPeopleIsWidenedToStudents() {
        // In R, qt(0.975, 7) / qnorm(0.975).
        assertThat(firstError(List.of(new GroupCurve.DayMean(1, 10, 2, 4, Bound.NONE))))
                .isCloseTo(2.364624 / 1.959964, within(1e-6));
    }

    private static double firstError(List<GroupCurve.DayMean> days) {
        return Spread.observations(List.of(new GroupCurve("a", Task.INTERVAL, days, 0)), 0.3)
                .means()
                .get(0)
                .se();
    }
}
