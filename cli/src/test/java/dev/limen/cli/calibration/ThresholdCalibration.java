package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;

import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricFit.Outcome;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.psychophysics.Sigmoid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The intervals and outcomes of {@code psychometric}. */
class ThresholdCalibration {
    private static final PsychometricModel WEIBULL =
            PsychometricModel.of(Sigmoid.WEIBULL).withGuess(0.5).withResamples(400);
    private static final PsychometricModel NORMAL =
            PsychometricModel.of(Sigmoid.NORMAL).withGuess(0.5).withResamples(400);

    private record Case(Weibull truth, PsychometricFit fit) {}

    private static PsychometricFit fit(PsychometricModel model, List<Cell> cells, SplittableRandom random) {
        return PsychometricFit.of(model, Responses.of(cells), random.nextLong(), Sets.ONE);
    }

    static List<Cell> in(DoubleUnaryOperator unit, List<Cell> cells) {
        return cells.stream()
                .map(cell -> new Cell(unit.applyAsDouble(cell.level()), cell.time(), cell.yes(), cell.total()))
                .toList();
    }

    static double decibels(double contrast) {
        return 20 * Math.log10(contrast / 0.1);
    }

    private static double bias(List<Case> cases) {
        return cases.stream()
                .flatMapToDouble(one ->
                        one.fit.threshold().value().stream().map(value -> 100 * (value / one.truth.threshold() - 1)))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void thresholdsHoldHoweverTheLevelsWereChosen(Procedure procedure) {
        try (Figures figures = new Figures()) {
            List<Case> all = new ArrayList<>();
            for (int trials : new int[] {40, 100, 300, 1000}) {
                String kind = procedure.label + ", " + trials + " trials";
                List<Case> cases = Sets.of(kind, 800, random -> {
                    Weibull truth = Weibull.any(random);
                    return new Case(truth, fit(WEIBULL, procedure.run(0.1, trials, 0, truth, random), random));
                });
                all.addAll(cases);
                // QUEST settles on one level, so its slope stays unknown, and the prior is wider than these slopes.
                double most = procedure == Procedure.QUEST && trials == 1000 ? 99 : 98;
                figures.share(
                        kind + ": covers", cases, one -> covers(one.fit.threshold(), one.truth.threshold()), 92, most);
                // Six trials at each fixed level do not always show that the threshold is among them.
                double least = procedure == Procedure.FIXED && trials == 40 ? 90 : 99;
                figures.share(
                        kind + ": has a value",
                        cases,
                        one -> one.fit.threshold().value().isPresent(),
                        least,
                        100);
                figures.percent(kind + ": bias", cases.size(), bias(cases), -5, 5);
            }
            List<Case> fitted = all.stream()
                    .filter(one -> one.fit.outcome() == Outcome.FITTED)
                    .toList();
            figures.share(
                    procedure.label + ": alpha is covered",
                    fitted,
                    one -> covers(
                            one.fit.location(), one.truth.threshold() / Math.pow(Math.log(2), 1 / one.truth.beta())),
                    92,
                    98);
            figures.share(
                    procedure.label + ": beta is covered",
                    fitted,
                    one -> covers(one.fit.scale(), one.truth.beta()),
                    92,
                    100);
            figures.share(
                    procedure.label + ": the width is covered",
                    fitted,
                    one -> covers(one.fit.width(), width(one.truth)),
                    92,
                    100);
            figures.share(
                    procedure.label + ": a true function is a poor fit",
                    fitted,
                    one -> one.fit.goodnessOfFit() < 0.05,
                    0,
                    7);
        }
    }

    private static double width(Weibull truth) {
        double height = 1 - truth.guess() - truth.lapse();
        return truth.levelFor(truth.guess() + 0.95 * height) - truth.levelFor(truth.guess() + 0.05 * height);
    }

    /** The default sigmoid is not the true one here, and nothing tells it the units. */
    @ParameterizedTest
    @EnumSource
    void theDefaultSigmoidHoldsInContrastAndDecibels(Procedure procedure) {
        try (Figures figures = new Figures()) {
            for (boolean inDecibels : new boolean[] {false, true}) {
                DoubleUnaryOperator unit = inDecibels ? ThresholdCalibration::decibels : level -> level;
                for (int trials : new int[] {40, 300}) {
                    String kind = "normal sigmoid in " + (inDecibels ? "dB" : "contrast") + ", " + procedure.label
                            + ", " + trials + " trials";
                    List<Case> cases = Sets.of(kind, 600, random -> {
                        Weibull truth = Weibull.any(random);
                        return new Case(
                                truth, fit(NORMAL, in(unit, procedure.run(0.1, trials, 0, truth, random)), random));
                    });
                    figures.share(
                            kind + ": covers",
                            cases,
                            one -> covers(one.fit.threshold(), unit.applyAsDouble(one.truth.threshold())),
                            92,
                            98.5);
                    figures.share(
                            kind + ": has a value",
                            cases,
                            one -> one.fit.threshold().value().isPresent(),
                            procedure == Procedure.FIXED ? 90 : 98,
                            100);
                }
            }
        }
    }

    @Test
    void catchTrialsGiveTheGuessRate() {
        List<Case> cases = Sets.of("catch trials", 500, random -> {
            Weibull any = Weibull.any(random);
            Weibull truth = new Weibull(any.threshold(), any.beta(), 0.3 * random.nextDouble(), any.lapse());
            List<Cell> cells = new ArrayList<>(Procedure.STAIRCASE.run(0.1, 200, 0, truth, random));
            IntStream.range(0, 60)
                    .forEach(n -> cells.add(new Cell(0, 0, random.nextDouble() < truth.guess() ? 1 : 0, 1)));
            return new Case(truth, fit(PsychometricModel.of(Sigmoid.WEIBULL).withResamples(400), cells, random));
        });
        try (Figures figures = new Figures()) {
            figures.share(
                    "yes or no with catch trials: covers",
                    cases,
                    one -> covers(one.fit.threshold(), one.truth.threshold()),
                    92,
                    98);
            figures.share(
                    "yes or no with catch trials: has a value",
                    cases,
                    one -> one.fit.threshold().value().isPresent(),
                    99,
                    100);
            figures.percent("yes or no with catch trials: bias", cases.size(), bias(cases), -5, 5);
        }
    }

    @Test
    void groupsThatShareASlopeAndALapseRateKeepTheirCoverage() {
        List<Case> cases = Sets.of("shared", 200, random -> {
                    Weibull usual = Weibull.any(random);
                    Map<List<String>, Weibull> truths = new LinkedHashMap<>();
                    Map<List<String>, Responses> groups = new LinkedHashMap<>();
                    for (int n = 0; n < 6; n++) {
                        Weibull truth = usual.times(Math.exp(0.4 * random.nextGaussian()));
                        truths.put(List.of("" + n), truth);
                        groups.put(List.of("" + n), Responses.of(Procedure.QUEST.run(0.1, 40, 0, truth, random)));
                    }
                    return PsychometricFit.of(WEIBULL, groups, Set.of(PsychometricFit.Shared.values()), 1, Sets.ONE)
                            .entrySet()
                            .stream()
                            .map(fit -> new Case(truths.get(fit.getKey()), fit.getValue()))
                            .toList();
                })
                .stream()
                .flatMap(List::stream)
                .toList();
        try (Figures figures = new Figures()) {
            figures.share(
                    "six QUEST runs that share: covers",
                    cases,
                    one -> covers(one.fit.threshold(), one.truth.threshold()),
                    92,
                    98);
            figures.share(
                    "six QUEST runs that share: beta is covered",
                    cases,
                    one -> covers(one.fit.scale(), one.truth.beta()),
                    92,
                    100);
            figures.percent("six QUEST runs that share: bias", cases.size(), bias(cases), -5, 5);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STAIRCASE", "FIXED"})
    void guessingSeldomGetsAThreshold(Procedure procedure) {
        try (Figures figures = new Figures()) {
            for (int trials : new int[] {40, 300}) {
                String kind = "coin flips, " + procedure.label + ", " + trials + " trials";
                List<PsychometricFit> fits = Sets.of(
                        kind, 600, random -> fit(WEIBULL, procedure.run(0.1, trials, 0, level -> 0.5, random), random));
                figures.share(
                        kind + ": gets two limits",
                        fits,
                        fit -> fit.threshold().lower().isPresent()
                                && fit.threshold().upper().isPresent(),
                        0,
                        6);
                figures.share(kind + ": is at chance", fits, fit -> fit.outcome() == Outcome.AT_CHANCE, 80, 100);
            }
        }
    }
}
