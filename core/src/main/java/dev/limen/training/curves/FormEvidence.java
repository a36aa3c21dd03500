package dev.limen.training.curves;

import dev.limen.training.curves.CurveLikelihood.StartChangeSpread;
import java.util.List;

/**
 * Compares the forms on people's own curves. A mean of exponentials with different rates imitates a power law
 * (Heathcote, Brown and Mewhort 2000), so the group's mean curve cannot settle it.
 */
record FormEvidence(List<PersonSeries> people, CurveDraw group, StartChangeSpread spread, double rateSd) {
    /** A person's log rate is integrated over this many nodes on each side of the group's, out to 4 SDs. */
    private static final int NODES = 48;

    private FormEvidence(CurveSampler fit) {
        this(fit.people, CurveDraw.medians(fit.groupDraws), fit.usualSpread(), fit.usualRateSd());
    }

    /** The log likelihood ratio of the first fit to the second. */
    static double logRatio(CurveSampler first, CurveSampler second) {
        FormEvidence one = new FormEvidence(first);
        FormEvidence other = new FormEvidence(second);
        double sum = 0;
        for (int n = 0; n < first.people.size(); n++) {
            double scatter = Math.sqrt(CurveDraw.median(first.personDraws.get(n), CurveDraw::scatter)
                    * CurveDraw.median(second.personDraws.get(n), CurveDraw::scatter));
            sum += one.logLikelihood(n, scatter) - other.logLikelihood(n, scatter);
        }
        return sum;
    }

    /** With the person's start, change and rate integrated out, less a constant that the forms share. */
    private double logLikelihood(int person, double scatter) {
        double[] logs = new double[2 * NODES + 1];
        double peak = Double.NEGATIVE_INFINITY;
        for (int n = 0; n < logs.length; n++) {
            double z = 4.0 * (n - NODES) / NODES;
            CurveDraw expected = new CurveDraw(group.start(), group.change(), group.logRate() + z * rateSd, scatter);
            logs[n] = people.get(person).logLikelihood(expected, spread) - z * z / 2;
            peak = Math.max(peak, logs[n]);
        }
        double sum = 0;
        for (double log : logs) {
            sum += StrictMath.exp(log - peak);
        }
        return peak + StrictMath.log(sum);
    }
}
