package dev.limen.training.curves;

import static dev.limen.training.curves.CurveForm.EXPONENTIAL;
import static dev.limen.training.curves.CurveForm.POWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PooledCurvesTest {
    /** Noise with an SD of 1, which R can make too. */
    private static double wobble(double n) {
        return Math.sqrt(2) * Math.sin(n * n);
    }

    /** Simulated people, from the curve of a person's number and the time. */
    private static Map<String, List<SessionPoint>> people(
            int count, int sessions, double sd, DoubleBinaryOperator curve) {
        Map<String, List<SessionPoint>> people = new LinkedHashMap<>();
        IntStream.rangeClosed(1, count)
                .forEach(p -> people.put(
                        "p" + p,
                        IntStream.range(0, sessions)
                                .mapToObj(t -> new SessionPoint(
                                        t,
                                        Bounded.measured(curve.applyAsDouble(p, t) + sd * wobble(200 + 15 * p + t)),
                                        Double.NaN))
                                .toList()));
        return people;
    }

    private static DoubleBinaryOperator learners(CurveForm form) {
        return (p, t) -> {
            double pace = Math.exp(0.4 * wobble(p + 50));
            double start = 2 + 0.3 * wobble(p + 100);
            double asymptote = 1 + 0.2 * wobble(p + 150);
            return asymptote
                    + (start - asymptote) * (form == POWER ? Math.pow(1 + t, -0.8 * pace) : Math.exp(-0.4 * pace * t));
        };
    }

    private static Map<String, List<SessionPoint>> changed(
            Map<String, List<SessionPoint>> people, UnaryOperator<SessionPoint> change) {
        Map<String, List<SessionPoint>> changed = new LinkedHashMap<>();
        people.forEach(
                (name, points) -> changed.put(name, points.stream().map(change).toList()));
        return changed;
    }

    private static PooledCurves fit(Map<String, List<SessionPoint>> people) {
        return PooledCurves.of(people, 1, Workers.of(1));
    }

    private static CurveEstimates person(PooledCurves curves, CurveForm form, String name) {
        return Objects.requireNonNull(curves.people(form).get(name));
    }

    private static double value(Measure measure) {
        return measure.value().orElseThrow();
    }

    private static double width(Measure measure) {
        return measure.upper().orElseThrow() - measure.lower().orElseThrow();
    }

    /** The priors make the intervals a little wider than R's. */
    private static void agrees(Measure measure, double value, double lower, double upper) {
        assertThat(value(measure)).isCloseTo(value, within(0.08 * (upper - lower)));
        assertThat(width(measure) / (upper - lower)).isBetween(0.9, 1.3);
    }

    /** R's nls, with t intervals, and the rate fitted as its log. */
    @Test
    void onePersonAgreesWithLeastSquares() {
        CurveEstimates exponential =
                fit(people(1, 15, 0.01, learners(EXPONENTIAL))).group(EXPONENTIAL);
        agrees(exponential.start(), 1.89072, 1.86876, 1.91268);
        agrees(exponential.asymptote(), 0.82459, 0.81255, 0.83663);
        agrees(exponential.rate(), 0.34913, 0.33215, 0.36697);
        assertThat(value(exponential.halfTime())).isCloseTo(Math.log(2) / 0.34913, within(0.02));
        CurveEstimates power = fit(people(1, 15, 0.01, learners(POWER))).group(POWER);
        agrees(power.start(), 1.89043, 1.86661, 1.91426);
        agrees(power.asymptote(), 0.82789, 0.78476, 0.87102);
        agrees(power.rate(), 0.70206, 0.63557, 0.77550);
        assertThat(value(power.halfTime())).isCloseTo(Math.pow(2, 1 / 0.70206) - 1, within(0.03));
        assertThat(power.path())
                .allSatisfy(point -> assertThat(point[1])
                        .isCloseTo(0.82789 + (1.89043 - 0.82789) * Math.pow(1 + point[0], -0.70206), within(0.003)));
    }

    /** R's nlme, with random = pdBlocked(list(asymptote + start ~ 1, logRate ~ 1)). */
    @Test
    void aGroupAgreesWithAMixedModel() {
        PooledCurves exponential = fit(people(20, 15, 0.02, learners(EXPONENTIAL)));
        agrees(exponential.group(EXPONENTIAL).start(), 1.95834, 1.82383, 2.09285);
        agrees(exponential.group(EXPONENTIAL).asymptote(), 0.93454, 0.85856, 1.01052);
        agrees(exponential.group(EXPONENTIAL).rate(), 0.42393, 0.35967, 0.49967);
        assertThat(value(person(exponential, EXPONENTIAL, "p2").rate())).isCloseTo(0.62436, within(0.01));
        assertThat(exponential.better()).contains(EXPONENTIAL);
        PooledCurves power = fit(people(20, 15, 0.02, learners(POWER)));
        agrees(power.group(POWER).start(), 1.96135, 1.82717, 2.09552);
        agrees(power.group(POWER).rate(), 0.87244, 0.74618, 1.02007);
        assertThat(power.evidence()).isCloseTo(-144.29, within(20.0));
        assertThat(power.better()).contains(POWER);
    }

    @Test
    void unitsOriginsSignAndThreadsChangeNothing() {
        Map<String, List<SessionPoint>> people = changed(
                people(4, 7, 0.05, learners(EXPONENTIAL)),
                point -> new SessionPoint(
                        point.time(),
                        point.value().value() > 2 ? new Bounded(2, Bound.AT_LEAST) : point.value(),
                        0.03));
        PooledCurves plain = fit(people);
        PooledCurves other = PooledCurves.of(
                changed(
                        people,
                        point -> new SessionPoint(
                                20_000 + 7 * point.time(),
                                new Bounded(
                                                50 * point.value().value() + 3,
                                                point.value().bound())
                                        .negated(),
                                50 * point.se())),
                1,
                Workers.of(2));
        assertThat(other.evidence()).isCloseTo(plain.evidence(), within(1e-6));
        assertThat(value(other.group(EXPONENTIAL).rate()) * 7)
                .isCloseTo(value(plain.group(EXPONENTIAL).rate()), within(1e-6));
        assertThat(value(other.group(EXPONENTIAL).halfTime()) / 7)
                .isCloseTo(value(plain.group(EXPONENTIAL).halfTime()), within(1e-6));
        assertThat(other.group(POWER).start().lower().orElseThrow())
                .isCloseTo(-3 - 50 * plain.group(POWER).start().upper().orElseThrow(), within(1e-6));
        assertThat(other.group(POWER).path().get(0)[0]).isEqualTo(20_000);
    }

    @Test
    void aPersonWithFewTrialsLeansOnTheGroup() {
        Map<String, List<SessionPoint>> people = people(10, 8, 0.03, learners(EXPONENTIAL));
        people.put(
                "few",
                List.of(
                        new SessionPoint(0, Bounded.measured(2.1), 0.2),
                        new SessionPoint(5, Bounded.measured(1), 0.2)));
        people.put("none", List.of(new SessionPoint(0, new Bounded(1, Bound.EITHER_WAY), Double.NaN)));
        PooledCurves curves = fit(people);
        Measure rate = person(curves, EXPONENTIAL, "few").rate();
        assertThat(value(rate)).isCloseTo(value(curves.group(EXPONENTIAL).rate()), within(0.08));
        assertThat(width(rate))
                .isGreaterThan(width(person(curves, EXPONENTIAL, "p1").rate()))
                .isGreaterThan(width(curves.group(EXPONENTIAL).rate()));
        assertThat(person(curves, POWER, "none").start().note()).isEqualTo("no usable session");
        assertThat(curves.people(POWER).keySet()).containsExactlyElementsOf(people.keySet());
    }

    @Test
    void boundsAreCensoredValues() {
        Map<String, List<SessionPoint>> people = people(8, 8, 0.03, (p, t) -> 0.05 * wobble(p) + Math.exp(-0.5 * t));
        PooledCurves floored = fit(changed(
                people,
                point -> point.value().value() < 0.15
                        ? new SessionPoint(point.time(), new Bounded(0.15, Bound.AT_MOST), Double.NaN)
                        : point));
        assertThat(value(floored.group(EXPONENTIAL).end())).isCloseTo(Math.exp(-3.5), within(0.05));
        assertThat(floored.evidence()).isPositive();
        Measure start = fit(changed(
                        people,
                        point -> point.time() == 0
                                ? new SessionPoint(0, new Bounded(0.8, Bound.AT_LEAST), Double.NaN)
                                : point))
                .group(EXPONENTIAL)
                .start();
        assertThat(start.upper()).isEmpty();
        assertThat(start.isAbove(0.8)).isTrue();
    }

    @Test
    void whatTheDataDoNotDetermineIsWithheld() {
        PooledCurves flat = fit(people(5, 7, 0.05, (p, t) -> p));
        assertThat(flat.group(EXPONENTIAL).rate()).isEqualTo(Measure.missing("no clear change"));
        assertThat(flat.better()).isEmpty();

        CurveEstimates line = fit(people(5, 7, 0.05, (p, t) -> p - 0.2 * t)).group(EXPONENTIAL);
        assertThat(List.of(
                        line.rate().value(),
                        line.rate().lower(),
                        line.halfTime().upper(),
                        line.asymptote().lower()))
                .allMatch(part -> part.isEmpty());
        assertThat(line.rate().isBelow(0.15)).isTrue();
        assertThat(line.asymptote().note()).isEqualTo("no clear levelling off");

        CurveEstimates step = fit(people(5, 7, 0.05, (p, t) -> t > 0 ? 1 : 0)).group(EXPONENTIAL);
        assertThat(step.rate().upper()).isEmpty();
        assertThat(step.rate().isAbove(1.5)).isTrue();
        assertThat(value(step.asymptote())).isCloseTo(1, within(0.03));
    }

    @Test
    void aRefusalNamesItsCause() {
        PooledCurves three = fit(people(5, 3, 0.05, learners(POWER)));
        assertThat(three.refusal().orElseThrow()).contains("4 sessions", "the most here is 3");
        assertThat(three.better()).isEmpty();
        assertThat(person(three, POWER, "p1").path()).isEmpty();
        assertThat(fit(Map.of()).refusal()).isPresent();
        assertThat(fit(people(2, 5, 0, (p, t) -> 0.1)).refusal()).contains("every session has the same value");
        assertThatThrownBy(() -> new SessionPoint(1, Bounded.measured(Double.NaN), 1))
                .isInstanceOf(InvalidInputException.class);
    }
}
