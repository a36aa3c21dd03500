package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;

import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.psychophysics.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The intervals and verdicts of {@code psychometric --over}. */
class LearningCurveCalibration {
    private static final int SETS = 400;

    private record Case(double first, double last, LearningCurve curve) {}

    private static LearningCurve curve(PsychometricModel model, Responses responses, SplittableRandom random) {
        return LearningCurve.of(model.withResamples(400), responses, random.nextLong(), Sets.ONE);
    }

    private static boolean changed(LearningCurve curve) {
        return curve.verdict() == Verdict.LEARNED || curve.verdict() == Verdict.GOT_WORSE;
    }

    /** The share of the change that is left at a time from 0 to 1, for a half-life of a quarter of the whole. */
    private static double left(double time) {
        return (Math.pow(0.5, 4 * time) - 1 / 16.0) / (1 - 1 / 16.0);
    }

    /** Five staircases of 60 trials a day, on days whose thresholds vary about the curve. */
    private static Case days(
            int days, double daySd, double ratio, String unit, boolean byTrial, SplittableRandom random) {
        Weibull first = Weibull.any(random);
        List<Cell> cells = new ArrayList<>();
        for (int day = 0; day < days; day++) {
            Weibull today = first.times(
                    (ratio + (1 - ratio) * left(day / (days - 1.0))) * Math.exp(daySd * random.nextGaussian()));
            for (int block = 0; block < 5; block++) {
                for (Cell cell : Procedure.STAIRCASE.run(0.1, 60, day + 1, today, random)) {
                    cells.add(byTrial ? new Cell(cell.level(), cells.size(), cell.yes(), 1) : cell);
                }
            }
        }
        DoubleUnaryOperator to = switch (unit) {
            case "dB" -> ThresholdCalibration::decibels;
            case "dB SPL" -> level -> 60 + ThresholdCalibration.decibels(level);
            default -> level -> level;
        };
        Responses responses = Responses.of(ThresholdCalibration.in(to, cells));
        PsychometricModel model = PsychometricModel.of(unit.equals("Weibull") ? Sigmoid.WEIBULL : Sigmoid.NORMAL);
        return new Case(
                to.applyAsDouble(first.threshold()),
                to.applyAsDouble(first.threshold() * ratio),
                curve(model.withGuess(0.5), byTrial ? responses : responses.withDays(days), random));
    }

    @ParameterizedTest
    @CsvSource({
        "6, 0.15, Weibull, false, 80",
        "6, 0.15, contrast, false, 80",
        "6, 0.15, dB, false, 80",
        "6, 0.15, dB SPL, false, 80",
        "6, 0, Weibull, false, 90",
        "6, 0.3, Weibull, false, 30",
        "2, 0.15, Weibull, false, 40",
        "20, 0.15, Weibull, false, 95",
        "6, 0.15, Weibull, true, 50",
        "3, 0.15, Weibull, true, 50"
    })
    void goodAndBadDaysAreNotLearning(int days, double daySd, String unit, boolean byTrial, double power) {
        String kind = days + " days of SD " + Math.round(100 * daySd) + "%, " + unit + (byTrial ? ", over trials" : "");
        List<Case> steady = Sets.of(kind, SETS, random -> days(days, daySd, 1, unit, byTrial, random));
        List<Case> halved = Sets.of(kind + " halved", SETS, random -> days(days, daySd, 0.5, unit, byTrial, random));
        // The known weak spots: few days that vary twice as much as usual, or that the table does not tell apart.
        double least = daySd > 0.2 ? 86 : byTrial && days < 6 ? 89 : 92;
        try (Figures figures = new Figures()) {
            figures.share(kind + ": false alarms", steady, one -> changed(one.curve), 0, 100 - least);
            figures.share(
                    kind + ": finds a halving", halved, one -> one.curve.verdict() == Verdict.LEARNED, power, 100);
            figures.share(
                    kind + ": covers the change",
                    halved,
                    one -> covers(one.curve.change(), one.last - one.first),
                    least,
                    100);
            figures.share(kind + ": covers the first", halved, one -> covers(one.curve.first(), one.first), least, 100);
            figures.share(
                    kind + ": covers the last", halved, one -> covers(one.curve.last(), one.last), least - 2, 100);
        }
    }

    @Test
    void aCurveOverTrialsHasItsHalfLifeAndAsymptote() {
        List<Case> cases = Sets.of("half-life", SETS, random -> {
            Weibull first = Weibull.any(random).times(2);
            List<Cell> cells = IntStream.range(0, 4000)
                    .mapToObj(n -> {
                        double level = 0.02 * Math.pow(1.6, n % 8);
                        double p = first.times(0.25 + 0.75 * Math.pow(0.5, n / 400.0))
                                .applyAsDouble(level);
                        return new Cell(level, n, random.nextDouble() < p ? 1 : 0, 1);
                    })
                    .toList();
            PsychometricModel model = PsychometricModel.of(Sigmoid.WEIBULL).withGuess(0.5);
            return new Case(first.threshold(), first.threshold() / 4, curve(model, Responses.of(cells), random));
        });
        try (Figures figures = new Figures()) {
            figures.share("4,000 trials: covers the ratio", cases, one -> covers(one.curve.ratio(), 0.25), 92, 100);
            figures.share(
                    "4,000 trials: covers the half-life", cases, one -> covers(one.curve.halfLife(), 400), 92, 100);
            figures.share(
                    "4,000 trials: covers the asymptote",
                    cases,
                    one -> covers(one.curve.asymptote(), one.last),
                    92,
                    100);
            figures.share(
                    "4,000 trials: covers the curve at its half-life",
                    cases,
                    one -> covers(one.curve.threshold(400), 0.625 * one.first),
                    92,
                    100);
        }
    }

    /** One session of 300 trials, in which the answer is "left" or "right". */
    private static LearningCurve limen(double ratio, SplittableRandom random) {
        double bias = 0.5 * random.nextGaussian();
        double sd = 1.5 * Math.exp(0.3 * random.nextGaussian());
        List<Cell> cells = IntStream.range(0, 300)
                .mapToObj(n -> {
                    double level = n % 9 - 4;
                    double noise = sd * (ratio + (1 - ratio) * left(n / 299.0)) * random.nextGaussian();
                    boolean right = random.nextDouble() < 0.02 ? random.nextBoolean() : level - bias + noise > 0;
                    return new Cell(level, n, right ? 1 : 0, 1);
                })
                .toList();
        return curve(PsychometricModel.of(Sigmoid.NORMAL), Responses.of(cells), random);
    }

    @Test
    void aDifferenceLimenWithinASession() {
        List<LearningCurve> steady = Sets.of("limen", SETS, random -> limen(1, random));
        List<LearningCurve> halved = Sets.of("limen halved", SETS, random -> limen(0.5, random));
        try (Figures figures = new Figures()) {
            figures.share("a limen over 300 trials: false alarms", steady, LearningCurveCalibration::changed, 0, 8);
            figures.share(
                    "a limen over 300 trials: is taken for one", halved, LearningCurve::isDifferenceLimen, 99, 100);
            figures.share(
                    "a limen over 300 trials: does not exclude a true halving",
                    halved,
                    curve -> !curve.ratio().excludes(0.5),
                    92,
                    100);
        }
    }
}
