package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.StudentEstimate;
import java.util.List;
import java.util.NavigableMap;
import org.hipparchus.stat.regression.SimpleRegression;
import org.hipparchus.util.FastMath;

/**
 * One person's last session less their first. A session's own error says nothing of good and bad days, so the interval
 * comes from how the person's sessions scatter about a line in log time.
 */
public final class PersonChange {
    /** Enough degrees of freedom for Student's t to be the normal distribution. */
    private static final double KNOWN = 1e6;

    private PersonChange() {}

    public static Measure of(NavigableMap<Double, SessionScore> sessions) {
        if (sessions.size() < 2) {
            return Measure.missing("a change needs two sessions");
        }
        List<SessionScore> scores = List.copyOf(sessions.values());
        SessionScore first = scores.get(0);
        SessionScore last = scores.get(scores.size() - 1);
        Bounded change = last.value().minus(first.value());
        double step = (sessions.lastKey() - sessions.firstKey()) / (sessions.size() - 1);
        SimpleRegression trend = new SimpleRegression();
        sessions.forEach((time, score) -> trend.addData(
                FastMath.log1p((time - sessions.firstKey()) / step),
                score.value().value()));
        double half = sessions.size() < 3
                ? 0
                : new StudentEstimate(0, 2 * trend.getMeanSquareError(), sessions.size() - 2).half();
        if (!(half > 0)) {
            return Measure.bare(
                    change.isBound() ? Double.NaN : change.value(),
                    "one person needs three sessions or more, to tell learning from a good or a bad day");
        }
        // A few sessions can lie on the line by luck, and are still no more certain than their own errors allow.
        double own = first.se() * first.se() + last.se() * last.se();
        half = own > 0 ? Math.max(half, new StudentEstimate(0, own, KNOWN).half()) : half;
        return Measure.of(change.isBound() ? Double.NaN : change.value(), change.value() - half, change.value() + half)
                .opened(change.bound().mayBeLower(), change.bound().mayBeHigher())
                .noting(change.isBound() ? "the first or last session is only a bound" : "");
    }
}
