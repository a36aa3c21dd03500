package dev.limen.vision.template;

import dev.limen.stats.internal.Normal;
import dev.limen.vision.TemplateSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.util.FastMath;

/**
 * From d' to answers, as a table, since a fit asks millions of times. Among m alternatives or intervals it gives the
 * chance that the right one's draw is the largest. For yes or no it is the normal function.
 */
public final class ResponseLink {
    private static final int REACH = 10;
    private static final int KNOTS_PER_UNIT = 128;
    private static final ResponseLink YES_OR_NO = new ResponseLink(2, Normal::cdf);
    private static final Map<Integer, ResponseLink> CHOICES = new ConcurrentHashMap<>();

    private final int responses;
    private final double[] values;

    private ResponseLink(int responses, DoubleUnaryOperator function) {
        this.responses = responses;
        values = IntStream.rangeClosed(-REACH * KNOTS_PER_UNIT, REACH * KNOTS_PER_UNIT + 1)
                .mapToDouble(knot -> function.applyAsDouble((double) knot / KNOTS_PER_UNIT))
                .toArray();
    }

    public static ResponseLink of(TemplateSet templates) {
        return templates.isYesOrNo() ? YES_OR_NO : choice(templates.identities().size());
    }

    public static ResponseLink yesOrNo() {
        return YES_OR_NO;
    }

    public static ResponseLink choice(int alternatives) {
        return CHOICES.computeIfAbsent(
                alternatives,
                m -> new ResponseLink(m, d -> {
                    double sum = 0;
                    for (int n = -24; n <= 24; n++) {
                        sum += FastMath.exp(-n * n / 32.0) * FastMath.pow(YES_OR_NO.at(n / 4.0 + d), m - 1);
                    }
                    return Math.min(1, sum / 4 / Math.sqrt(2 * Math.PI));
                }));
    }

    public boolean isYesOrNo() {
        return this.equals(YES_OR_NO);
    }

    double guess() {
        return 1.0 / responses;
    }

    double at(double z) {
        double place = place(z);
        int knot = (int) place;
        return values[knot] + (place - knot) * (values[knot + 1] - values[knot]);
    }

    double slope(double z) {
        int knot = (int) place(z);
        return (values[knot + 1] - values[knot]) * KNOTS_PER_UNIT;
    }

    private static double place(double z) {
        return (Math.max(-REACH, Math.min(REACH, z)) + REACH) * KNOTS_PER_UNIT;
    }

    /** The d' that gives a proportion correct, with no lapses and no bias. */
    double dPrime(double pc) {
        return (isYesOrNo() ? 2 : 1) * new BrentSolver(1e-9).solve(200, z -> at(z) - pc, 0, REACH);
    }
}
