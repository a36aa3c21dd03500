package dev.limen.vision.analysis;

import dev.limen.Workers;
import dev.limen.fit.QuadraticSurface;
import dev.limen.fit.SecantFit;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The inhomogeneous-priors observer, found by search. A point of the search holds a number for each feature's prior
 * and then one for the contrast, all logarithmic.
 *
 * <p>A resample is fitted with a far smaller simulation. That has the same draws throughout, so its error is nearly
 * constant, and is taken away by measuring it against the full simulation at the sample's own solution. Most
 * resamples lie so near that solution that a quadratic surface through a few such simulations serves instead.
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
    private static final double SURFACE_STEP = 0.25;

    /** With more features, a surface takes more simulations than it saves. */
    private static final int SURFACE_FEATURES = 8;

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
        private final double[] full;
        private final double[] small;
        private final double[] smallFirst;
        private final @Nullable QuadraticSurface surface;

        PriorsSearch(Sample sample, double lapse, double matchedContrast) {
            this.sample = sample;
            this.lapse = lapse;
            this.matchedContrast = matchedContrast;
            long least = Math.min(blocks, RESAMPLE_BLOCKS_PER_FEATURE * features.size());
            // A higher lapse rate gives no value, only limits, whose error from resampling is far larger.
            long share = lapse > sample.lapses().least() ? 4 : 1;
            long size = Math.max(least, Math.min(blocks, SEARCH_BLOCKS_PER_FEATURE * features.size()) / share);
            UnaryOperator<double[]> rough = point -> run(point, 1, Math.max(least, size / 8), simulation.workers());
            UnaryOperator<double[]> scores = point -> run(point, 1, size, simulation.workers());
            double[] target = targets(sample.counts());
            SecantFit found =
                    SecantFit.at(new double[features.size() + 1], BOUND, rough).toward(target, NOTABLE_MISS, 10, rough);
            for (int n = 0; n < SEARCHES && (n == 0 || found.miss(target) > SEARCH_TOLERANCE); n++) {
                // Fresh slopes, for this search and in the end for the resamples.
                found = n == 0
                        ? SecantFit.at(found.point(), BOUND, rough).on(scores)
                        : SecantFit.at(found.point(), BOUND, scores);
                found = found.toward(target, SEARCH_TOLERANCE, 10, scores);
            }
            fit = found;
            int trials = sample.task().trialsPerBlock();
            full = run(fit.point(), trials, Math.max(least, blocks / share), simulation.workers());
            small = runSmall(fit.point(), trials);
            smallFirst = runSmall(fit.point(), 1);
            surface = features.size() > SURFACE_FEATURES
                    ? null
                    : new QuadraticSurface(
                            fit.point(),
                            SURFACE_STEP,
                            point -> run(
                                    point,
                                    trials,
                                    2 * RESAMPLE_BLOCKS_PER_FEATURE * features.size(),
                                    simulation.workers()));
        }

        Solver.Solution solve(Counts counts) {
            double[] target = targets(counts);
            if (Arrays.equals(target, targets(sample.counts()))) {
                return new FittedPriors(fit.point(), full, fit.miss(target));
            }
            // A tenth of the sample's own standard error is near enough.
            double tolerance = 0.05 / Math.sqrt((double) counts.shown(counts.all(), 1) / features.size());
            SecantFit refit = fit.toward(target, tolerance, 8, point -> moved(fit.value(), point, smallFirst));
            return new FittedPriors(refit.point(), moved(full, refit.point(), small), refit.miss(target));
        }

        /** Scores at the sample's solution, moved to another point. {@code before} is the small simulation of them. */
        private double[] moved(double[] scores, double[] point, double[] before) {
            boolean near = surface != null && surface.covers(point);
            double[] after =
                    surface != null && near ? surface.change(point) : runSmall(point, scores.length / features.size());
            double[] moved = new double[scores.length];
            Arrays.setAll(moved, n -> scores[n] + after[n] - (near ? 0 : before[n]));
            return moved;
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

        private double[] runSmall(double[] point, int trials) {
            return run(
                    point,
                    trials,
                    RESAMPLE_BLOCKS_PER_FEATURE * features.size(),
                    new Workers(1, simulation.workers().progress()));
        }

        /** The scores, trial by trial and feature by feature within each. */
        private double[] run(double[] point, int trials, long size, Workers workers) {
            double[] priors = priors(point);
            Map<String, Double> named = new HashMap<>();
            for (int j = 0; j < priors.length; j++) {
                named.put(features.get(j), priors[j]);
            }
            LearningTask task = sample.task().withContrast(contrast(point)).withTrialsPerBlock(trials);
            return new Simulation(task, Observer.ideal().withPriors(named), simulation.seed(), workers).scores(size);
        }

        private final class FittedPriors implements Solver.Solution {
            private final double[] point;
            private final double[] predicted;
            private final double miss;

            FittedPriors(double[] point, double[] predicted, double miss) {
                this.point = point;
                this.predicted = predicted;
                this.miss = miss;
            }

            @Override
            public double parameter(int index) {
                return index < features.size() ? priors(point)[index] : contrast(point);
            }

            @Override
            public double predicted(int feature, int trial) {
                double score = Math.max(0, Math.min(1, predicted[(trial - 1) * features.size() + feature]));
                return Lapses.with(lapse, score, sample.task().chance());
            }

            @Override
            public String note(int index) {
                return miss > NOTABLE_MISS ? "no priors give the scores on trial 1; these come closest" : "";
            }
        }
    }
}
