package dev.limen.fit;

import dev.limen.stats.Estimate;
import java.util.ArrayList;
import java.util.List;

/** Observed means, all above 0, with normal errors. Predictions come in the order of the groups and their means. */
public record Observations(List<RelatedMeans> groups) {
    /** Means from the same people, any two of which have this correlation. */
    public record RelatedMeans(List<Estimate> means, double correlation) {
        public RelatedMeans {
            means = List.copyOf(means);
        }
    }

    public Observations {
        groups = List.copyOf(groups);
    }

    public List<Estimate> means() {
        return groups.stream().flatMap(group -> group.means().stream()).toList();
    }

    /** The deviance: twice the log likelihood ratio of a perfect prediction to this one. */
    public double deviance(double[] predicted) {
        double deviance = 0;
        int cell = 0;
        for (RelatedMeans group : groups) {
            double sum = 0;
            double squares = 0;
            for (Estimate mean : group.means()) {
                double z = (predicted[cell++] - mean.value()) / mean.se();
                sum += z;
                squares += z * z;
            }
            // The inverse of an equicorrelation matrix, by the Sherman-Morrison formula.
            double rho = group.correlation();
            deviance += (squares - sum * sum * rho / (1 + (group.means().size() - 1) * rho)) / (1 - rho);
        }
        return deviance;
    }

    /** The root mean square of some errors, each given as a share of its mean, in units of the mean's own. */
    double errorShare(double[] relativeErrors) {
        List<Estimate> means = means();
        double squares = 0;
        for (int cell = 0; cell < means.size(); cell++) {
            double share = relativeErrors[cell]
                    * means.get(cell).value()
                    / means.get(cell).se();
            squares += share * share;
        }
        return Math.sqrt(squares / means.size());
    }

    /** With a further error in each mean, given as a share of it. */
    Observations widened(double[] relativeErrors) {
        List<RelatedMeans> wider = new ArrayList<>();
        int cell = 0;
        for (RelatedMeans group : groups) {
            List<Estimate> means = new ArrayList<>();
            for (Estimate mean : group.means()) {
                means.add(
                        new Estimate(mean.value(), StrictMath.hypot(mean.se(), mean.value() * relativeErrors[cell++])));
            }
            wider.add(new RelatedMeans(means, group.correlation()));
        }
        return new Observations(wider);
    }
}
