package dev.limen.vision.detection;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.ChiSquared;
import dev.limen.stats.internal.ProfileLikelihood;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/**
 * The receiver operating characteristic of a yes-or-no task with ratings.
 *
 * @param points from the highest rating down; none unless trials with and without a signal were rated
 * @param area under the straight lines between them
 */
public record RatingRoc(List<RocPoint> points, Measure area) {
    /** The shares of trials with and without a signal that got at least a rating. */
    public record RocPoint(int rating, double hitRate, double falseAlarmRate) {}

    public static RatingRoc of(List<Block> blocks) {
        NavigableMap<Integer, double[]> counts = new TreeMap<>();
        double[] all = new double[2];
        for (Block block : blocks) {
            for (Block.Trial trial : block.trials()) {
                if (trial.rating() > 0) {
                    int signal = TemplateSet.ABSENT_PRESENT.indexOf(trial.identity());
                    counts.computeIfAbsent(trial.rating(), rating -> new double[2])[signal]++;
                    all[signal]++;
                }
            }
        }
        if (all[0] == 0 || all[1] == 0) {
            return new RatingRoc(List.of(), Measure.missing(""));
        }
        List<RocPoint> points = new ArrayList<>();
        double hits = 0;
        double falseAlarms = 0;
        double ordered = 0;
        for (var rated : counts.descendingMap().entrySet()) {
            ordered += rated.getValue()[0] * (hits + rated.getValue()[1] / 2);
            falseAlarms += rated.getValue()[0];
            hits += rated.getValue()[1];
            points.add(new RocPoint(rated.getKey(), hits / all[1], falseAlarms / all[0]));
        }
        return new RatingRoc(List.copyOf(points), interval(ordered / (all[0] * all[1]), all[0], all[1]));
    }

    /** Newcombe's (2006) score interval, which has a width even at an area of 1. */
    private static Measure interval(double area, double blanks, double signals) {
        double others = (blanks + signals) / 2 - 1;
        DoubleUnaryOperator inside = a -> {
            double variance = a * (1 - a) * (1 + others * ((1 - a) / (2 - a) + a / (1 + a))) / (blanks * signals);
            return Math.sqrt(ChiSquared.ONE_DF * variance) - Math.abs(a - area);
        };
        return Measure.of(
                area,
                area == 0 ? 0 : ProfileLikelihood.crossing(inside, area - 1e-8, 0),
                area == 1 ? 1 : ProfileLikelihood.crossing(inside, area + 1e-8, 1));
    }
}
