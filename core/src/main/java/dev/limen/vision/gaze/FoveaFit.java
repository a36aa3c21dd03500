package dev.limen.vision.gaze;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.ChiSquared;
import dev.limen.stats.internal.ProfileLikelihood;
import dev.limen.vision.analysis.Lapses;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.hipparchus.util.FastMath;

/**
 * One person's internal noise and factor on the fall-off, by maximum likelihood from first trials, with 95% profile
 * likelihood intervals. The lapse rate is free within its range.
 */
public final class FoveaFit {
    private static final int LAPSE_STEPS = 4;
    private static final double SURE = 1 - 1e-6;

    /** First trials that were alike. */
    public record HeldTrials(FoveaScores.Viewing viewing, int correct, int n) {}

    private final FoveaScores scores;
    private final List<HeldTrials> cells;
    private final List<DoubleBinaryOperator> surfaces;
    private final double[] rates;
    private final double factor;
    private final double noise;
    private final double lapse;

    public FoveaFit(FoveaScores scores, List<HeldTrials> cells, Lapses lapses) {
        this.scores = scores;
        this.cells = cells;
        surfaces = cells.stream().map(cell -> scores.score(cell.viewing())).toList();
        rates = IntStream.rangeClosed(0, lapses.isKnown() ? 0 : LAPSE_STEPS)
                .mapToDouble(n -> lapses.least() + (lapses.most() - lapses.least()) * n / LAPSE_STEPS)
                .toArray();
        factor = peak(this::atFactor, FoveaScores.FACTORS);
        noise = peak(s -> best(factor, s), FoveaScores.NOISES);
        List<Double> byRate =
                Arrays.stream(logLikelihoods(factor, noise)).boxed().toList();
        lapse = rates[byRate.indexOf(Collections.max(byRate))];
    }

    private double lapsing(double pc, double rate) {
        return Math.min(SURE, pc + rate * (scores.chance() - pc));
    }

    /** For each lapse rate. */
    private double[] logLikelihoods(double f, double s) {
        double[] sums = new double[rates.length];
        for (int n = 0; n < cells.size(); n++) {
            HeldTrials cell = cells.get(n);
            double pc = surfaces.get(n).applyAsDouble(f, s);
            for (int r = 0; r < rates.length; r++) {
                double p = lapsing(pc, rates[r]);
                sums[r] += cell.correct() * FastMath.log(p) + (cell.n() - cell.correct()) * FastMath.log(1 - p);
            }
        }
        return sums;
    }

    private double best(double f, double s) {
        return Arrays.stream(logLikelihoods(f, s)).max().orElseThrow();
    }

    private double atFactor(double f) {
        return best(f, peak(s -> best(f, s), FoveaScores.NOISES));
    }

    private double atNoise(double s) {
        return best(peak(f -> best(f, s), FoveaScores.FACTORS), s);
    }

    /** The likelihood has long flat stretches, so the search starts from the best of the inner nodes. */
    private static double peak(DoubleUnaryOperator log, List<Double> nodes) {
        List<Double> inner = nodes.subList(1, nodes.size() - 1);
        List<Double> values = inner.stream().map(log::applyAsDouble).toList();
        int top = values.indexOf(Collections.max(values));
        double found = ProfileLikelihood.peak(
                log, inner.get(Math.max(0, top - 1)), inner.get(Math.min(inner.size() - 1, top + 1)));
        return log.applyAsDouble(found) > values.get(top) ? found : inner.get(top);
    }

    public Measure falloffFactor() {
        return interval(this::atFactor, factor, FoveaScores.FACTORS);
    }

    /** In grey levels. */
    public Measure internalNoiseSd() {
        return interval(this::atNoise, noise, FoveaScores.NOISES);
    }

    /** It reaches the outermost values that the data allow, and has no value unless both limits are in the range. */
    private Measure interval(DoubleUnaryOperator profile, double peak, List<Double> nodes) {
        double cut = best(factor, noise) - ChiSquared.ONE_DF / 2;
        DoubleUnaryOperator above = x -> x == peak ? 1 : profile.applyAsDouble(x) - cut;
        TreeSet<Double> tried = new TreeSet<>(nodes.subList(1, nodes.size() - 1));
        tried.add(peak);
        List<Double> allowed =
                tried.stream().filter(x -> above.applyAsDouble(x) >= 0).toList();
        double low = allowed.get(0);
        double high = allowed.get(allowed.size() - 1);
        Measure found = Measure.of(
                        peak,
                        ProfileLikelihood.crossing(above, low, Objects.requireNonNullElse(tried.lower(low), low)),
                        ProfileLikelihood.crossing(above, high, Objects.requireNonNullElse(tried.higher(high), high)))
                .map(x -> StrictMath.pow(10, x));
        if (found.lower().isPresent() && found.upper().isPresent()) {
            return found;
        }
        boolean limited = found.lower().isPresent() || found.upper().isPresent();
        return found.withoutValue().noting(limited ? "not determined: the scores give only a limit" : "not determined");
    }

    /** The fitted observer's proportion correct on some of the trials, with lapses. */
    public double predicted(List<HeldTrials> some) {
        return some.stream().mapToDouble(cell -> cell.n() * chanceOf(cell)).sum()
                / some.stream().mapToInt(HeldTrials::n).sum();
    }

    private double chanceOf(HeldTrials cell) {
        return lapsing(scores.score(cell.viewing()).applyAsDouble(factor, noise), lapse);
    }

    /** Pearson's test of the fit to each fixation's each feature in each noise. It is NaN if those are fewer than three. */
    public double goodnessOfFit() {
        Map<List<Object>, double[]> sums = new LinkedHashMap<>();
        for (HeldTrials cell : cells) {
            FoveaScores.Viewing view = cell.viewing();
            double[] own =
                    sums.computeIfAbsent(List.of(view.point(), view.feature(), view.noiseSd()), key -> new double[2]);
            double p = chanceOf(cell);
            own[0] += cell.correct() - cell.n() * p;
            own[1] += cell.n() * p * (1 - p);
        }
        double statistic = sums.values().stream()
                .mapToDouble(own -> own[0] * own[0] / own[1])
                .sum();
        // A parameter that is not determined takes up less than a degree of freedom, so only one is counted.
        return sums.size() < 3
                ? Double.NaN
                : 1 - new ChiSquaredDistribution(sums.size() - 1).cumulativeProbability(statistic);
    }
}
