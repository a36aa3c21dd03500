package dev.limen.fit;

import dev.limen.stats.internal.ChiSquared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The least deviance at each position of one coordinate from 0 to 1, with the other coordinates fitted again. */
public record Profile(List<ProfilePoint> steps) {
    private static final int COARSE = 24;
    private static final int FINE = 16;
    private static final Simplex MINIMISER = new Simplex(0.03, 0.003, 150);

    /** {@code excess} is the deviance above the best fit's. */
    public record ProfilePoint(double position, double excess) {}

    /** Positions that the data allow. It ends at exactly 0 or 1 where they set no limit. */
    public record Allowed(double from, double to) {}

    public Profile {
        steps = List.copyOf(steps);
    }

    /** Each position's search starts from the likeliest of some points, so that it can move to another peak. */
    static Profile of(ToDoubleFunction<double[]> deviance, double[] best, int coordinate, List<double[]> starts) {
        double least = deviance.applyAsDouble(best);
        List<double[]> pool = new ArrayList<>(starts);
        pool.add(best);
        SortedMap<Double, Double> excess = new TreeMap<>();
        excess.put(best[coordinate], 0.0);
        double from = 0;
        double to = 1;
        for (int count : new int[] {COARSE, FINE}) {
            for (int n = 0; n <= count; n++) {
                double position = from + (to - from) * n / count;
                double[] found =
                        MINIMISER.minimise(deviance, likeliest(deviance, pool, coordinate, position), coordinate);
                pool.add(found);
                excess.merge(position, Math.max(0, deviance.applyAsDouble(found) - least), Math::min);
            }
            List<Allowed> ranges = of(excess).ranges();
            double margin = (ranges.get(ranges.size() - 1).to() - ranges.get(0).from()) / 2;
            from = Math.max(0, ranges.get(0).from() - margin);
            to = Math.min(1, ranges.get(ranges.size() - 1).to() + margin);
        }
        return of(excess);
    }

    private static Profile of(SortedMap<Double, Double> excess) {
        return new Profile(excess.entrySet().stream()
                .map(entry -> new ProfilePoint(entry.getKey(), entry.getValue()))
                .toList());
    }

    private static double[] likeliest(
            ToDoubleFunction<double[]> deviance, List<double[]> pool, int coordinate, double position) {
        return Simplex.ranked(
                        deviance,
                        pool.stream()
                                .sorted(Comparator.comparingDouble(point -> Math.abs(point[coordinate] - position)))
                                .limit(pool.size() / 3 + 1)
                                .map(point -> {
                                    double[] moved = point.clone();
                                    moved[coordinate] = position;
                                    return moved;
                                })
                                .toList())
                .get(0);
    }

    /** The 95% confidence set, in order. It has more than one range where the likelihood has two peaks. */
    public List<Allowed> ranges() {
        List<Allowed> ranges = new ArrayList<>();
        double from = 0;
        for (int n = 1; n < steps.size(); n++) {
            ProfilePoint before = steps.get(n - 1);
            ProfilePoint after = steps.get(n);
            if (isAllowed(before) != isAllowed(after)) {
                // The root of the excess is nearly linear.
                double low = Math.sqrt(before.excess());
                double share = (Math.sqrt(ChiSquared.ONE_DF) - low) / (Math.sqrt(after.excess()) - low);
                double crossing = before.position() + share * (after.position() - before.position());
                if (isAllowed(after)) {
                    from = crossing;
                } else {
                    ranges.add(new Allowed(from, crossing));
                }
            }
        }
        if (isAllowed(steps.get(steps.size() - 1))) {
            ranges.add(new Allowed(from, 1));
        }
        return ranges;
    }

    private static boolean isAllowed(ProfilePoint step) {
        return step.excess() <= ChiSquared.ONE_DF;
    }
}
