package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.training.curves.CurveEstimates;
import dev.limen.training.curves.CurveForm;
import dev.limen.training.curves.PooledCurves;
import dev.limen.training.curves.SessionPoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fitted curves of {@code learning}, on simulated log thresholds. */
class PooledCurvesCalibration {
    private static final int SESSIONS = 8;
    private static final double RATE_SD = 0.5;

    /** A curve's true values, and what was fitted to it. */
    private record Case(double start, double end, double rate, CurveEstimates fit) {}

    /** The first person has few trials, unless alone. */
    private record Study(CurveForm form, Case group, List<Case> people, PooledCurves curves) {}

    private static double left(CurveForm form, double rate, int session) {
        return form == CurveForm.POWER ? Math.pow(session, -rate) : Math.exp(-rate * (session - 1));
    }

    /**
     * People differ in start, gain, rate, standard error and the size of their good and bad days, and those who start
     * worse gain more. One session in ten after the first is missed, and a threshold past the floor or ceiling is a bound.
     */
    private static Study study(
            int count, double gain, double noise, double floor, double ceiling, SplittableRandom random) {
        CurveForm form = random.nextBoolean() ? CurveForm.POWER : CurveForm.EXPONENTIAL;
        double typicalRate = (form == CurveForm.POWER ? 0.8 : 0.5) * Math.exp(random.nextDouble(-0.4, 0.4));
        Map<String, List<SessionPoint>> data = new LinkedHashMap<>();
        List<double[]> truths = new ArrayList<>();
        for (int person = 0; person < count; person++) {
            double start = 0.3 * random.nextGaussian();
            double ownGain = gain * (1 + 0.5 * start + 0.2 * random.nextGaussian());
            double rate = typicalRate * Math.exp(RATE_SD * random.nextGaussian());
            double se = noise * (person == 0 && count > 1 ? 5 : Math.exp(0.4 * random.nextGaussian()));
            double daySd = noise * Math.exp(0.3 * random.nextGaussian());
            List<SessionPoint> points = new ArrayList<>();
            for (int session = 1; session <= SESSIONS; session++) {
                double value = start
                        - ownGain * (1 - left(form, rate, session))
                        + Math.hypot(se, daySd) * random.nextGaussian();
                if (session == 1 || count == 1 || random.nextDouble() > 0.1) {
                    Bounded seen = value > ceiling
                            ? new Bounded(ceiling, Bound.AT_LEAST)
                            : value < floor ? new Bounded(floor, Bound.AT_MOST) : Bounded.measured(value);
                    points.add(new SessionPoint(session, seen, se * Math.exp(0.2 * random.nextGaussian())));
                }
            }
            data.put("p" + person, points);
            truths.add(new double[] {start, start - ownGain * (1 - left(form, rate, SESSIONS)), rate});
        }
        PooledCurves curves = PooledCurves.of(data, random.nextLong(), Sets.ONE);
        List<Case> people = new ArrayList<>();
        for (CurveEstimates fit : curves.people(form).values()) {
            double[] truth = truths.get(people.size());
            people.add(new Case(truth[0], truth[1], truth[2], fit));
        }
        double meanEnd = 0;
        for (int n = -50; n <= 50; n++) {
            double z = n / 10.0;
            double weight = 0.1 * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
            meanEnd -= weight * gain * (1 - left(form, typicalRate * Math.exp(RATE_SD * z), SESSIONS));
        }
        return new Study(form, new Case(0, meanEnd, typicalRate, curves.group(form)), people, curves);
    }

    private static boolean hasLimit(Measure measure) {
        return measure.lower().isPresent() || measure.upper().isPresent();
    }

    private static void coverage(Figures figures, String whose, List<Case> cases, double leastGiven, double most) {
        // 92%, less two standard errors of this many cases.
        double least = 92 - 200 * Math.sqrt(0.05 * 0.95 / cases.size());
        figures.share(whose + " start covered", cases, one -> covers(one.fit.start(), one.start), least, most);
        figures.share(whose + " end covered", cases, one -> covers(one.fit.end(), one.end), least, most);
        figures.share(whose + " rate has a limit", cases, one -> hasLimit(one.fit.rate()), leastGiven, 100);
        List<Case> given =
                cases.stream().filter(one -> hasLimit(one.fit.rate())).toList();
        figures.share(
                whose + " rate covered, where it has", given, one -> covers(one.fit.rate(), one.rate), least, most);
    }

    /** With one person or five the priors of the SDs still count, and they err on the wide side. */
    @ParameterizedTest
    @CsvSource({
        "1 person, 1, 400, 0.02, -9, 9, 10, 99.5",
        "5 people, 5, 200, 0.06, -9, 9, 2, 100",
        "20 people, 20, 150, 0.06, -9, 9, 40, 99",
        "12 people with bounds, 12, 150, 0.06, -1, 0.1, 10, 99"
    })
    void intervalsCoverAndTheWrongFormIsSeldomNamed(
            String kind,
            int count,
            int sets,
            double noise,
            double floor,
            double ceiling,
            double leastNamed,
            double most) {
        List<Study> studies = Sets.of(kind, sets, random -> study(count, 1, noise, floor, ceiling, random));
        String label = "Fitted curves, " + kind + ": ";
        try (Figures figures = new Figures()) {
            if (count > 1) {
                coverage(
                        figures,
                        label + "group's",
                        studies.stream().map(Study::group).toList(),
                        90,
                        most);
                List<Case> few = studies.stream().map(one -> one.people.get(0)).toList();
                coverage(figures, label + "few-trial person's", few, 60, most);
            }
            List<Case> all =
                    studies.stream().flatMap(one -> one.people.stream()).toList();
            coverage(figures, label + "each person's", all, 85, most);
            List<Study> named = studies.stream()
                    .filter(one -> one.curves.better().isPresent())
                    .toList();
            long right = named.stream()
                    .filter(one -> one.curves.better().orElseThrow() == one.form)
                    .count();
            figures.percent(label + "right form named", sets, 100.0 * right / sets, leastNamed, 100);
            figures.percent(label + "wrong form named", sets, 100.0 * (named.size() - right) / sets, 0, 5);
        }
    }

    @ParameterizedTest
    @CsvSource({"1 person, 1, 200", "8 people, 8, 100"})
    void noLearningGetsNoRate(String kind, int count, int sets) {
        List<Study> studies = Sets.of("flat " + kind, sets, random -> study(count, 0, 0.06, -9, 9, random));
        String label = "Fitted curves, no learning, " + kind + ": ";
        try (Figures figures = new Figures()) {
            figures.share(label + "rate has a limit", studies, one -> hasLimit(one.group.fit.rate()), 0, 6);
            figures.share(
                    label + "a form named", studies, one -> one.curves.better().isPresent(), 0, 5);
        }
    }
}
