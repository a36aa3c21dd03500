package dev.limen.vision.detection;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.Normal;
import dev.limen.stats.internal.ProfileLikelihood;
import dev.limen.training.DPrime;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The equal-variance model of signal detection (Green and Swets 1966). A lapse is an answer at random.
 *
 * @param dPrime of one interval
 * @param criterion -(z(hits) + z(false alarms)) / 2, which is above 0 for a liking for no, or for the first interval
 */
public record Sensitivity(Measure dPrime, Measure criterion) {
    /** Stands for the normal deviate of a rate of 1. */
    private static final double FAR = 7;

    /**
     * One d' for some sessions, each with a criterion of its own: pooling their counts would lower d' wherever the
     * criterion moved. For one session this is z(hits) - z(false alarms), over the root of 2 for two intervals.
     */
    public static Sensitivity of(List<YesNoCounts> sessions, int intervals, double lapse) {
        List<YesNoCounts> whole = sessions.stream()
                .filter(own -> own.signals() > 0 && own.blanks() > 0)
                .toList();
        if (whole.isEmpty()) {
            Measure none = Measure.missing(
                    intervals == 1 ? "no session has trials both with and without a signal" : "too few trials");
            return new Sensitivity(none, none);
        }
        // With the blanks' answers swapped, the difference of the two deviates becomes their sum.
        List<YesNoCounts> swapped = whole.stream()
                .map(own -> new YesNoCounts(
                        own.hits(),
                        own.misses(),
                        /* falseAlarms= */ own.rejections(),
                        /* rejections= */ own.falseAlarms()))
                .toList();
        return new Sensitivity(
                difference(whole, lapse).times(1 / Math.sqrt(intervals)),
                difference(swapped, lapse).map(sum -> 0 - sum / 2));
    }

    /** From the proportion correct in several intervals, of which none is taken to be favoured. */
    public static Sensitivity ofCorrect(double correct, double trials, int intervals, double lapse) {
        DoubleUnaryOperator dPrime = pc -> {
            double own = (pc - lapse / intervals) / (1 - lapse);
            return own > 1e-9 && own < 1 - 1e-9 ? DPrime.forcedChoice(own, intervals) : Double.NaN;
        };
        Measure pc = Exact.proportion(correct, trials);
        Measure found = Measure.of(
                dPrime.applyAsDouble(correct / trials),
                dPrime.applyAsDouble(pc.lower().orElseThrow()),
                dPrime.applyAsDouble(pc.upper().orElseThrow()));
        return new Sensitivity(
                found.value().isPresent()
                        ? found
                        : corrected(found, dPrime.applyAsDouble((correct + 0.5) / (trials + 1))),
                Measure.missing(""));
    }

    private static Measure difference(List<YesNoCounts> sessions, double lapse) {
        DoubleUnaryOperator log = d -> logLikelihood(sessions, d, lapse);
        double peak = peak(sessions, lapse);
        Measure found = ProfileLikelihood.interval(log, peak, -2 * FAR, 2 * FAR);
        if (found.lower().isEmpty() && found.upper().isEmpty()) {
            return Measure.missing("the rates of hits and false alarms are both 0 or 1");
        }
        double ends = Math.max(log.applyAsDouble(-2 * FAR), log.applyAsDouble(2 * FAR));
        if (ends < log.applyAsDouble(peak) - 1e-3) {
            return found;
        }
        // The log-linear rule (Hautus 1995), with the half trial shared among the sessions.
        return corrected(
                found,
                peak(
                        sessions.stream()
                                .map(own -> own.plus(0.5 / sessions.size()))
                                .toList(),
                        lapse));
    }

    private static Measure corrected(Measure found, double value) {
        return Math.abs(value) < FAR
                ? found.widenedTo(value).noting("a rate is 0 or 1, so the value has half a trial added to each count")
                : found.withoutValue().noting("at ceiling");
    }

    /** It lies among the sessions' own values. */
    private static double peak(List<YesNoCounts> sessions, double lapse) {
        DoubleSummaryStatistics each = sessions.stream()
                .mapToDouble(own -> z(own.hits(), own.signals(), lapse) - z(own.falseAlarms(), own.blanks(), lapse))
                .summaryStatistics();
        return ProfileLikelihood.peak(d -> logLikelihood(sessions, d, lapse), each.getMin(), each.getMax());
    }

    private static double logLikelihood(List<YesNoCounts> sessions, double d, double lapse) {
        double sum = 0;
        for (YesNoCounts own : sessions) {
            DoubleUnaryOperator log = z -> binomial(own.hits(), own.misses(), z + d, lapse)
                    + binomial(own.falseAlarms(), own.rejections(), z, lapse);
            double forBlanks = z(own.falseAlarms(), own.blanks(), lapse);
            double forSignals = z(own.hits(), own.signals(), lapse) - d;
            // With lapses, giving up on one of the two rates may be better than any compromise.
            sum += Math.max(
                    log.applyAsDouble(ProfileLikelihood.peak(log, forBlanks, forSignals)),
                    Math.max(log.applyAsDouble(forBlanks), log.applyAsDouble(forSignals)));
        }
        return sum;
    }

    private static double binomial(double yes, double no, double z, double lapse) {
        return yes * StrictMath.log(lapse / 2 + (1 - lapse) * Normal.cdf(z) + Double.MIN_NORMAL)
                + no * StrictMath.log(lapse / 2 + (1 - lapse) * Normal.cdf(-z) + Double.MIN_NORMAL);
    }

    static double z(double yes, double trials, double lapse) {
        double rate = (yes / trials - lapse / 2) / (1 - lapse);
        return Math.max(-FAR, Math.min(FAR, Normal.quantile(Math.max(0, Math.min(1, rate)))));
    }
}
