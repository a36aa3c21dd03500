package dev.limen.vision.detection;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.Normal;
import dev.limen.stats.internal.ProfileLikelihood;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/**
 * What two passes through the same noise say of internal noise (Burgess and Colborne 1988). The decision variables of
 * the two passes are bivariate normal, and their correlation is the external noise's share of the variance.
 */
public final class TwoPasses {
    /** With fewer pairs at each contrast, its own rate of answers would take up some of the agreement. */
    private static final int ENOUGH = 40;

    /** One trial, answered twice. Identities and responses are numbered from 0. */
    public record AnsweredTwice(double contrast, int identity, int first, int second) {}

    /** The pairs of one signal at one contrast, by how many of their two answers were the second response. */
    private record Stratum(double contrast, double never, double once, double twice) {
        double pairs() {
            return never + once + twice;
        }

        double rate() {
            return (once / 2 + twice) / pairs();
        }
    }

    private TwoPasses() {}

    public static Measure agreement(List<AnsweredTwice> pairs) {
        return Exact.proportion(
                (double)
                        pairs.stream().filter(pair -> pair.first == pair.second).count(),
                pairs.size());
    }

    /** Over both passes. A pair counts as between one trial and two, by how alike its answers are. */
    public static Measure proportionCorrect(List<AnsweredTwice> pairs) {
        double[] right = new double[3];
        pairs.forEach(pair -> right[(pair.first == pair.identity ? 1 : 0) + (pair.second == pair.identity ? 1 : 0)]++);
        double pc = (right[1] / 2 + right[2]) / pairs.size();
        double correlation = pc * (1 - pc) > 0 ? 1 - right[1] / pairs.size() / (2 * pc * (1 - pc)) : 1;
        double trials = 2.0 * pairs.size() / (1 + Math.max(0, correlation));
        return Exact.proportion(pc * trials, trials);
    }

    /** The SD of the internal noise over that of the external, in a task with two responses and one image of each. */
    public static Measure noiseRatio(List<AnsweredTwice> pairs) {
        List<Stratum> strata = new ArrayList<>();
        List<Double> means = new ArrayList<>();
        for (int identity = 0; identity < 2; identity++) {
            Map<Double, double[]> counts = new TreeMap<>();
            for (AnsweredTwice pair : pairs) {
                if ((pair.contrast == 0 ? 0 : pair.identity) == identity) {
                    counts.computeIfAbsent(pair.contrast, contrast -> new double[3])[pair.first + pair.second]++;
                }
            }
            List<Stratum> own = new ArrayList<>();
            counts.forEach((contrast, n) -> own.add(new Stratum(contrast, n[0], n[1], n[2])));
            strata.addAll(own);
            means.addAll(means(own));
        }
        // The angle whose sine is the correlation.
        DoubleUnaryOperator log = angle -> {
            double sum = 0;
            for (int n = 0; n < strata.size(); n++) {
                sum += logLikelihood(strata.get(n), means.get(n), angle);
            }
            return sum;
        };
        double most = Math.PI / 2;
        Measure angle = ProfileLikelihood.interval(log, ProfileLikelihood.peak(log, 0, most), 0, most);
        if (angle.lower().isEmpty() && angle.upper().isEmpty()) {
            return Measure.missing("too few pairs, or answers that hardly vary");
        }
        Measure ratio = Measure.of(
                ratio(angle.value().orElseThrow()),
                ratio(angle.upper().orElse(most)),
                ratio(angle.lower().orElse(0)));
        return angle.value().orElseThrow() < 1e-5
                ? ratio.withoutValue().noting("the passes agree no more than independent answers would")
                : ratio;
    }

    private static double ratio(double angle) {
        return Math.sqrt(1 / StrictMath.sin(angle) - 1);
    }

    /** The mean of the decision variable in each stratum, in SDs from the criterion. */
    private static List<Double> means(List<Stratum> strata) {
        if (strata.size() <= 2 || strata.stream().mapToDouble(Stratum::pairs).sum() >= ENOUGH * strata.size()) {
            return strata.stream().map(own -> Sensitivity.z(own.rate(), 1, 0)).toList();
        }
        // On a track, it is a constant plus a power of the contrast.
        double power = ProfileLikelihood.peak(
                exponent -> {
                    List<Double> means = probit(strata, exponent);
                    double sum = 0;
                    for (int n = 0; n < strata.size(); n++) {
                        sum += logLikelihood(strata.get(n), means.get(n), 0);
                    }
                    return sum;
                },
                0.5,
                3);
        return probit(strata, power);
    }

    /** A probit regression by Fisher scoring. A weak prior keeps it finite where the answers never vary. */
    private static List<Double> probit(List<Stratum> strata, double power) {
        double unit = strata.get(strata.size() / 2).contrast;
        double[] x = strata.stream()
                .mapToDouble(own -> StrictMath.pow(own.contrast / unit, power))
                .toArray();
        double prior = 0.05;
        double intercept = 0;
        double slope = 0;
        for (int step = 0; step < 20; step++) {
            double[] score = {-prior * intercept, -prior * slope};
            double[] information = {prior, 0, prior};
            for (int n = 0; n < x.length; n++) {
                double z = Math.max(-6, Math.min(6, intercept + slope * x[n]));
                double p = Normal.cdf(z);
                double density = Normal.density(z);
                double weight = strata.get(n).pairs() * density / (p * (1 - p));
                double residual = weight * (strata.get(n).rate() - p);
                score[0] += residual;
                score[1] += residual * x[n];
                information[0] += weight * density;
                information[1] += weight * density * x[n];
                information[2] += weight * density * x[n] * x[n];
            }
            double determinant = information[0] * information[2] - information[1] * information[1];
            double across = (information[2] * score[0] - information[1] * score[1]) / determinant;
            double along = (information[0] * score[1] - information[1] * score[0]) / determinant;
            double damping = Math.max(1, Math.max(Math.abs(across), Math.abs(along)));
            intercept += across / damping;
            slope += along / damping;
        }
        List<Double> means = new ArrayList<>();
        for (double own : x) {
            means.add(Math.max(-4, Math.min(4, intercept + slope * own)));
        }
        return means;
    }

    private static double logLikelihood(Stratum stratum, double mean, double angle) {
        double differ = differ(mean, angle);
        return stratum.once * StrictMath.log(differ + 1e-300)
                + stratum.twice * StrictMath.log(Math.max(1e-300, Normal.cdf(mean) - differ / 2))
                + stratum.never * StrictMath.log(Math.max(1e-300, Normal.cdf(-mean) - differ / 2));
    }

    /** The chance that the answers differ: Sheppard's integral for the bivariate normal, by Simpson's rule. */
    private static double differ(double mean, double angle) {
        int steps = 32;
        double width = (Math.PI / 2 - angle) / steps;
        double sum = 0;
        for (int n = 0; n <= steps; n++) {
            int weight = n == 0 || n == steps ? 1 : 2 + 2 * (n % 2);
            sum += weight * StrictMath.exp(-mean * mean / (1 + StrictMath.sin(angle + n * width)));
        }
        return sum * width / (3 * Math.PI);
    }

    /** The agreement of an unbiased observer at one contrast, from the proportion correct and the ratio of noises. */
    public static double expectedAgreement(double pc, double ratio) {
        return 1 - differ(Normal.quantile(pc), StrictMath.asin(1 / (1 + ratio * ratio)));
    }
}
