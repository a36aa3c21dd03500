package dev.limen.training;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.internal.Weibull;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.hipparchus.stat.StatUtils;

/**
 * How near a rule's thresholds are to the truth after some trials, in simulated runs. An error is 20 log10 of a run's
 * threshold over the true one. All but the counts are of the runs that have a threshold, and NaN if fewer than two do.
 *
 * @param stopped the runs that have ended by now, which keep their last threshold
 * @param low the 2.5th percentile of the thresholds, as {@code high} is the 97.5th
 */
public record TrackAccuracy(
        int trials,
        int stopped,
        int without,
        double median,
        double low,
        double high,
        double bias,
        double se,
        double sd,
        double rms) {
    /** The numbers of trials that are looked at. No run goes past the last. */
    private static final List<Integer> LENGTHS =
            List.of(10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000, 2000);

    /** A simulated person, with a Weibull function that gives the rule's target at {@code threshold}. */
    public record KnownFunction(double threshold, double slope, double guess, double lapse) {
        private Weibull at(double target) {
            if (!(guess + 1e-6 < target && target < 1 - lapse)) {
                throw new InvalidInputException(String.format(
                        Locale.ROOT,
                        "the track aims at %.3f correct, but the scores run from %.3f by guessing to %.3f with lapses, so there is no threshold to find; change the rule or the lapse rate",
                        target,
                        guess,
                        1 - lapse));
            }
            double ratio = StrictMath.exp(new Weibull(1, slope, guess, lapse).logLevel(target));
            return new Weibull(threshold / ratio, slope, guess, lapse);
        }
    }

    private record SimulatedTrack(int trials, boolean done, List<Double> thresholds) {}

    /** The middle, by ratio, of the top two decades of a rule's levels. */
    public static double usualThreshold(TrackRule rule) {
        return Math.sqrt(Math.max(rule.lowest(), rule.highest() / 100) * rule.highest());
    }

    /** At rising numbers of trials, up to the longest run's. */
    public static List<TrackAccuracy> of(TrackRule rule, KnownFunction person, int runs, long seed, Workers workers) {
        Weibull function = person.at(rule.target());
        List<SimulatedTrack> all = workers.map(runs, run -> run(rule, function, Seeds.stream(seed, "track", run)));
        int longest = all.stream().mapToInt(SimulatedTrack::trials).max().orElseThrow();
        List<TrackAccuracy> rows = new ArrayList<>();
        for (int n = 0; n == 0 || LENGTHS.get(n - 1) < longest; n++) {
            rows.add(after(all, n, Math.min(LENGTHS.get(n), longest), person.threshold()));
        }
        return List.copyOf(rows);
    }

    private static SimulatedTrack run(TrackRule rule, Weibull function, SplittableRandom random) {
        Track track = rule.start();
        List<Double> thresholds = new ArrayList<>();
        int trials = 0;
        for (int length : LENGTHS) {
            for (; trials < length && !track.isDone(); trials++) {
                track.answer(random.nextDouble() >= function.wrong(track.level()));
            }
            thresholds.add(track.threshold().orElse(Double.NaN));
        }
        return new SimulatedTrack(trials, track.isDone(), thresholds);
    }

    private static TrackAccuracy after(List<SimulatedTrack> runs, int n, int trials, double truth) {
        double[] found = runs.stream()
                .mapToDouble(run -> run.thresholds().get(n))
                .filter(value -> value > 0)
                .toArray();
        double[] used = found.length > 1 ? found : new double[0];
        double[] errors = Arrays.stream(used)
                .map(value -> 20 * StrictMath.log10(value / truth))
                .toArray();
        double sd = Math.sqrt(StatUtils.variance(errors));
        return new TrackAccuracy(
                trials,
                (int) runs.stream()
                        .filter(run -> run.done() && run.trials() <= trials)
                        .count(),
                runs.size() - found.length,
                StatUtils.percentile(used, 50),
                StatUtils.percentile(used, 2.5),
                StatUtils.percentile(used, 97.5),
                StatUtils.mean(errors),
                sd / Math.sqrt(errors.length),
                sd,
                Math.sqrt(StatUtils.sumSq(errors) / errors.length));
    }
}
