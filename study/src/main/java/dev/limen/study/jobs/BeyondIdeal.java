package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Surprise;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.IdentityBalance;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Refuses trials on which someone clearly beats the ideal observer, which means that they were not shown what the study
 * says. Only pooled features count: with one feature, an observer who favours it can do better.
 */
final class BeyondIdeal {
    private static final String CAUSES = ". No observer can do that, so the study or the table misstates what was"
            + " shown. The likely causes: the contrast was higher than stated; noise_sd is too large, such as a"
            + " variance; the images were shown larger than the templates, or the same noise came again; a mask was"
            + " not shown; the feature was known (design.feature_known); wrong answers were left out; or the response"
            + " column holds the right answer";

    /** One trial of the block under one condition, with the ideal observer's curve for it. */
    private record TrialScore(Condition condition, int trial, long n, long correct, ScoreCurve.TrialCurve ideal) {}

    private record Pool(String name, int trial) {}

    /** Numbers of trials. {@code expected} are those that the ideal observer gets right. */
    private record Sums(long n, long correct, double expected) {
        Sums plus(Sums other) {
            return new Sums(n + other.n, correct + other.correct, expected + other.expected);
        }
    }

    private final ScoreCurveCache curves;
    private final VisualStudy study;
    private final List<TrialScore> cells = new ArrayList<>();
    private final Map<String, ScoreCurve> told = new HashMap<>();

    private BeyondIdeal(ScoreCurveCache curves) {
        this.curves = curves;
        study = curves.study();
    }

    static void check(ScoreCurveCache curves, Trials trials) {
        BeyondIdeal check = new BeyondIdeal(curves);
        Map<String, long[]> features = new HashMap<>();
        trials.blocks().forEach((condition, blocks) -> {
            long[] shown = features.computeIfAbsent(
                    condition.subject(), key -> new long[check.features().size()]);
            blocks.forEach(block -> shown[check.features().indexOf(block.feature())]++);
        });
        trials.blocks().forEach((condition, blocks) -> {
            if (condition.noiseSd() > 0) {
                long[] shown = features.getOrDefault(condition.subject(), new long[0]);
                check.add(condition, blocks, IdentityBalance.outlier(shown, 1).isEmpty());
            }
        });
        check.compare(trials.lapses().least());
    }

    private List<String> features() {
        return study.templates().features();
    }

    private void add(Condition condition, List<Block> blocks, boolean even) {
        int trials = study.task().trialsPerBlock();
        double[][] shown = new double[trials][features().size()];
        long[] correct = new long[trials];
        for (Block block : blocks) {
            int feature = features().indexOf(block.feature());
            for (Block.Trial trial : block.trials()) {
                shown[trial.number() - 1][feature]++;
                correct[trial.number() - 1] += trial.correct() ? 1 : 0;
            }
        }
        // Where some features come more often, only an observer who is told the feature cannot be beaten.
        ScoreCurve curve = even ? curves.ideal(condition.mask()) : told.computeIfAbsent(condition.mask(), this::told);
        for (int t = 0; t < trials; t++) {
            double n = Arrays.stream(shown[t]).sum();
            if (n > 0) {
                double[] shares =
                        Arrays.stream(shown[t]).map(count -> count / n).toArray();
                cells.add(new TrialScore(condition, t + 1, (long) n, correct[t], curve.cell(shares, t + 1)));
            }
        }
    }

    private ScoreCurve told(String mask) {
        Simulation ideal = curves.simulation(Observer.ideal(), mask);
        return ideal.withTask(ideal.task().withFeatureKnown(true)).curve(study.blocks());
    }

    /** In the study's noise, for which the curves are. */
    private double contrast(TrialScore cell) {
        return cell.condition().contrast()
                * study.task().noiseSd()
                / cell.condition().noiseSd();
    }

    private void compare(double lapse) {
        LearningTask task = study.task();
        // People are mostly far below the ideal observer, whose scores at their contrast then need no simulation.
        if (lapse == 0 && cells.stream().noneMatch(this::isAhead)) {
            return;
        }
        Map<Pool, Sums> pools = new LinkedHashMap<>();
        for (TrialScore cell : cells) {
            double score = (1 - lapse) * cell.ideal().scoreAt(contrast(cell)) + lapse * task.chance();
            Sums sums = new Sums(cell.n(), cell.correct(), (double) cell.n() * score);
            cell.condition().pools().forEach(name -> pools.merge(new Pool(name, cell.trial()), sums, Sums::plus));
        }
        pools.forEach((pool, sums) -> {
            double pc = (double) sums.correct() / (double) sums.n();
            double ideal = sums.expected() / (double) sums.n();
            // The ideal observer's score has the error of its simulation.
            double most = ideal + 3 * Math.sqrt(ideal * (1 - ideal) / (double) study.blocks());
            if (Surprise.isAbove(pc, most, sums.n(), pools.size())) {
                throw new InvalidInputException(pool.name() + ": the efficiency is clearly above 1. The proportion"
                        + " correct" + (task.trialsPerBlock() > 1 ? " on trial " + pool.trial() : "") + " is "
                        + Table.format(pc, 3) + " of " + sums.n() + " trials, and the ideal observer's is "
                        + Table.format(ideal, 3) + CAUSES
                        + (lapse > 0 ? ". Or " + parameter("lapse") + " is too high" : ""));
            }
        });
    }

    private boolean isAhead(TrialScore cell) {
        return cell.ideal()
                        .contrastFor((double) cell.correct() / (double) cell.n())
                        .orElse(Double.POSITIVE_INFINITY)
                > contrast(cell);
    }

    static void check(ContrastThresholds found) {
        found.thresholds()
                .forEach((key, threshold) -> check(
                        key,
                        "at threshold",
                        threshold.efficiency(),
                        found.thresholds().size()));
    }

    static void check(List<DetectionSeries> found) {
        long looks = found.stream()
                .mapToLong(own -> own.levels().size() + own.thresholds().size())
                .sum();
        for (DetectionSeries own : found) {
            own.thresholds().forEach(session -> check(own.condition(), "at threshold", session.efficiency(), looks));
            for (DetectionSeries.AtContrast level : own.levels()) {
                // A value that was moved off a rate of 1 is too close to its limit to tell the error from.
                Measure efficiency = level.efficiency();
                if (efficiency.upper().isPresent() || efficiency.isAbove(4)) {
                    check(
                            own.condition(),
                            "at contrast " + Table.format(level.condition().contrast(), 4),
                            efficiency,
                            looks);
                }
            }
        }
    }

    private static void check(Condition key, String where, Measure efficiency, long looks) {
        if (Surprise.isAbove(efficiency, 1, looks)) {
            throw new InvalidInputException(key.subject() + " at noise_sd " + Table.format(key.noiseSd(), 4)
                    + ": the efficiency " + where + " is clearly above 1, at " + CellFormats.shown(efficiency) + " ("
                    + CellFormats.interval(efficiency) + ")" + CAUSES);
        }
    }
}
