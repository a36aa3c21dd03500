package dev.limen.cli.calibration;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.vision.Fovea;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Performance;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.gaze.FoveaFit;
import dev.limen.vision.gaze.FoveaScores;
import dev.limen.vision.stimuli.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The fit at forced fixations. Each person is simulated at their own values, off the fit's grid, and lapses. */
class FoveaFitCalibration {
    private static final int PEOPLE = 300;
    private static final Fovea.Falloff STATED = new Fovea.Falloff(0.02, 0.0075, 0.015, 2);
    private static final LearningTask TASK = LearningTask.of(TemplateSet.of(
                    List.of(TemplateSet.ALL),
                    List.of("0", "45", "90", "135"),
                    128,
                    (feature, identity) -> new Patterns(24, 24, 128)
                            .cosine(
                                    new Patterns.Window(0, 0, 2, Double.POSITIVE_INFINITY),
                                    0.2,
                                    Double.parseDouble(identity),
                                    30)))
            .withTrialsPerBlock(1)
            .withNoiseSd(15)
            .withContrast(0.25);

    private record Found(double factor, double noise, Measure fittedFactor, Measure fittedNoise, double p) {}

    private static Observer observer(Fovea.Gaze point, double factor, double noise) {
        return Observer.ideal().withSight(new Fovea(0.2, Optional.of(point), STATED.times(factor), noise));
    }

    private static List<Found> people(List<Integer> heights, int trials, double usualFactor) {
        List<FoveaScores.Viewing> views = heights.stream()
                .map(y -> new FoveaScores.Viewing(new Fovea.Gaze(12, y), 15, TASK.contrast(), TemplateSet.ALL))
                .toList();
        FoveaScores scores = new FoveaScores(
                new Simulation(TASK, observer(views.get(0).point(), 1, 0), 1, Workers.all()), 100_000, views);
        return Sets.of("fovea" + heights + trials, PEOPLE, random -> {
            double factor = usualFactor * Math.exp(0.5 * random.nextGaussian());
            double noise = 20 * Math.exp(0.3 * random.nextGaussian());
            double lapse = 0.05 * random.nextDouble();
            List<FoveaFit.HeldTrials> cells = new ArrayList<>();
            for (FoveaScores.Viewing view : views) {
                Performance own = new Simulation(
                                TASK, observer(view.point(), factor, noise), random.nextLong(), Sets.ONE)
                        .run(20_000);
                double pc = lapse / 4 + (1 - lapse) * own.proportionCorrect(TemplateSet.ALL, 1);
                cells.add(new FoveaFit.HeldTrials(view, correct(pc, trials, random), trials));
            }
            FoveaFit fit = new FoveaFit(scores, cells, Lapses.ORDINARY);
            return new Found(factor, noise, fit.falloffFactor(), fit.internalNoiseSd(), fit.goodnessOfFit());
        });
    }

    private static int correct(double pc, int trials, SplittableRandom random) {
        return (int) random.doubles(trials).filter(draw -> draw < pc).count();
    }

    private static boolean isDetermined(Found found) {
        return found.fittedFactor().value().isPresent();
    }

    private static double medianError(List<Found> all, ToDoubleFunction<Found> ratio) {
        double[] errors = all.stream()
                .mapToDouble(ratio)
                .filter(Double::isFinite)
                .map(each -> Math.abs(each - 1))
                .sorted()
                .toArray();
        return 100 * errors[errors.length / 2];
    }

    @Test
    void intervalsCover() {
        try (Figures figures = new Figures()) {
            for (List<Integer> heights : List.of(List.of(-12, 0, 12, 24, 36), List.of(12, 32))) {
                for (int trials : List.of(150, 2000)) {
                    List<Found> all = people(heights, trials, 2);
                    String name = heights.size() + " fixations, " + trials + " trials each: ";
                    figures.share(
                            name + "factor covered", all, f -> Sets.covers(f.fittedFactor(), f.factor()), 91, 100);
                    figures.share(name + "noise covered", all, f -> Sets.covers(f.fittedNoise(), f.noise()), 91, 100);
                    figures.share(name + "factor determined", all, FoveaFitCalibration::isDetermined, 60, 100);
                    figures.share(name + "poor fit", all, f -> f.p() < 0.01, 0, 3);
                    double factor =
                            medianError(all, f -> f.fittedFactor().value().orElse(Double.NaN) / f.factor());
                    double noise = medianError(all, f -> f.fittedNoise().value().orElse(Double.NaN) / f.noise());
                    figures.percent(name + "median error of the factor", PEOPLE, factor, 0, 40);
                    figures.percent(name + "median error of the noise", PEOPLE, noise, 0, 25);
                }
            }
        }
    }

    @Test
    void saysWhenTheFallOffIsNotDetermined() {
        try (Figures figures = new Figures()) {
            figures.share(
                    "One fixation: determined", people(List.of(24), 1000, 2), FoveaFitCalibration::isDetermined, 0, 0);
            List<Found> slight = people(List.of(0, 12, 24), 1000, 0.03);
            figures.share("A slight fall-off: determined", slight, FoveaFitCalibration::isDetermined, 0, 10);
            figures.share(
                    "A slight fall-off: covered", slight, f -> Sets.covers(f.fittedFactor(), f.factor()), 91, 100);
        }
    }
}
