package dev.limen.vision.analysis;

import dev.limen.Workers;
import dev.limen.fit.SecantFit;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Performance;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The inhomogeneous-priors observer, found by search. A point of the search holds a number for each feature's prior
 * and then one for the contrast, all logarithmic.
 *
 * <p>A resample is fitted with a far smaller simulation. That has the same draws throughout, so its error is nearly
 * constant, and is taken away by measuring it against the full simulation at the sample's own solution.
 */
final class PriorsModel extends Model {
    /** With these units, a step in any parameter moves a score about equally. */
    private static final double PRIOR_UNIT = 2;

    private static final double CONTRAST_UNIT = 0.4;

    /** No prior can then be below e^-12 of another. */
    private static final double BOUND = 3;

    private static final long SEARCH_BLOCKS_PER_FEATURE = 125_000;
    private static final long RESAMPLE_BLOCKS_PER_FEATURE = 2048;
    private static final int SEARCHES = 3;
    private static final double SEARCH_TOLERANCE = 3e-4;

    /** A fit that misses a score by more than this is reported as inexact. */
    private static final double NOTABLE_MISS = 0.005;

    private final Simulation simulation;
    private final long blocks;
    private final ScoreCurve ideal;
    private final List<String> features;

    PriorsModel(Simulation simulation, long blocks, ScoreCurve ideal) {
        super("inhomogeneous_priors");
        this.simulation = simulation;
        this.blocks = blocks;
        this.ideal = ideal;
        features = simulation.task().templates().features();
    }

    @Override
    Solver prepare(Sample sample, double lapse) {
        List<String> parameters = new ArrayList<>();
        features.forEach(feature -> parameters.add("prior." + feature));
        parameters.add("contrast");
        CurveLookup lookup = sample.against(ideal, lapse);
        String missing = Solver.missingFeature(sample);
        String obstacle = missing.isEmpty() ? lookup.obstacleOn(features.size(), 1) : missing;
        if (!obstacle.isEmpty()) {
            return Solver.blocked(parameters, obstacle);
        }
        PriorsSearch search = new PriorsSearch(sample, lapse, lookup.matched(sample.counts()));
        return new Solver(parameters, "", search::solve);
    }

    private double[] priors(double[] point) {
        double[] priors = Arrays.stream(point, 0, features.size())
                .map(x -> StrictMath.exp(PRIOR_UNIT * x))
                .toArray();
        double total = Arrays.stream(priors).sum();
        return Arrays.stream(priors).map(prior -> prior / total).toArray();
    }

    /** The fit to one sample, from which its resamples start. */
    private final class PriorsSearch {
        private final Sample sample;
        private final double lapse;
        private final double matchedContrast;
        private final SecantFit fit;
        private final Performance full;
        private final Performance small;
        private final double[] smallFirst;

        PriorsSearch(Sample sample, double lapse, double matchedContrast) {
            this.sample = sample;
            this.lapse = lapse;
            this.matchedContrast = matchedContrast;
            long size = Math.min(blocks, SEARCH_BLOCKS_PER_FEATURE * features.size());
            UnaryOperator<double[]> scores = point -> firstScores(run(point, 1, size, simulation.workers()));
            double[] target = targets(sample.counts());
            SecantFit found = SecantFit.at(new double[features.size() + 1], BOUND, scores);
            for (int n = 0; n < SEARCHES && (n == 0 || found.miss(target) > SEARCH_TOLERANCE); n++) {
                // Fresh slopes, for the next search and in the end for the resamples.
                found = SecantFit.at(
                        found.toward(target, SEARCH_TOLERANCE, 10, scores).point(), BOUND, scores);
            }
            fit = found;
            full = run(fit.point(), sample.task().trialsPerBlock(), blocks, simulation.workers());
            small = runSmall(fit.point(), sample.task().trialsPerBlock());
            smallFirst = firstScores(runSmall(fit.point(), 1));
        }

        Solver.Solution solve(Counts counts) {
            double[] target = targets(counts);
            if (Arrays.equals(target, targets(sample.counts()))) {
                return new FittedPriors(fit.point(), small, fit.miss(target));
            }
            // A tenth of the sample's own standard error is near enough.
            double tolerance = 0.05 / Math.sqrt((double) counts.shown(counts.all(), 1) / features.size());
            double[] atFit = fit.value();
            SecantFit refit = fit.toward(target, tolerance, 8, point -> {
                double[] scores = firstScores(runSmall(point, 1));
                Arrays.setAll(scores, j -> scores[j] - smallFirst[j] + atFit[j]);
                return scores;
            });
            return new FittedPriors(
                    refit.point(), runSmall(refit.point(), sample.task().trialsPerBlock()), refit.miss(target));
        }

        private double[] targets(Counts counts) {
            return IntStream.range(0, features.size())
                    .mapToDouble(j ->
                            Lapses.without(lapse, counts.pc(j, 1), sample.task().chance()))
                    .toArray();
        }

        private double contrast(double[] point) {
            return matchedContrast * StrictMath.exp(CONTRAST_UNIT * point[features.size()]);
        }

        private Performance runSmall(double[] point, int trials) {
            return run(
                    point,
                    trials,
                    RESAMPLE_BLOCKS_PER_FEATURE * features.size(),
                    new Workers(1, simulation.workers().progress()));
        }

        private Performance run(double[] point, int trials, long size, Workers workers) {
            double[] priors = priors(point);
            Map<String, Double> named = new HashMap<>();
            for (int j = 0; j < priors.length; j++) {
                named.put(features.get(j), priors[j]);
            }
            LearningTask task = sample.task().withContrast(contrast(point)).withTrialsPerBlock(trials);
            return new Simulation(task, Observer.ideal().withPriors(named), simulation.seed(), workers).run(size);
        }

        private double[] firstScores(Performance performance) {
            return features.stream()
                    .mapToDouble(feature -> performance.proportionCorrect(feature, 1))
                    .toArray();
        }

        private final class FittedPriors implements Solver.Solution {
            private final double[] point;
            private final double[][] predicted;
            private final double miss;

            FittedPriors(double[] point, Performance atPoint, double miss) {
                this.point = point;
                this.miss = miss;
                predicted = new double[features.size()][sample.task().trialsPerBlock()];
                for (int j = 0; j < predicted.length; j++) {
                    String feature = features.get(j);
                    Arrays.setAll(
                            predicted[j],
                            t -> full.proportionCorrect(feature, t + 1)
                                    + (atPoint.proportionCorrect(feature, t + 1)
                                            - small.proportionCorrect(feature, t + 1)));
                }
            }

            @Override
            public double parameter(int index) {
                return index < features.size() ? priors(point)[index] : contrast(point);
            }

            @Override
            public double predicted(int feature, int trial) {
                double score = Math.max(0, Math.min(1, predicted[feature][trial - 1]));
                return Lapses.with(lapse, score, sample.task().chance());
            }

            @Override
            public String note(int index) {
                return miss > NOTABLE_MISS ? "no priors give the scores on trial 1; these come closest" : "";
            }
        }
    }
}
