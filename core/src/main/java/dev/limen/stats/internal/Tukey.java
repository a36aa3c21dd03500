package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.ArrayList;
import java.util.List;

/** Tukey's honestly significant differences between all pairs of groups, in Kramer's form for unequal sizes. */
public final class Tukey {
    /**
     * One pair. Its 95% interval and its p allow for all the pairs.
     *
     * @param difference the second's mean less the first's
     */
    public record Comparison(String first, String second, double difference, double lower, double upper, double p) {}

    /** A mean whose variance is the error mean square over n. */
    record CellMean(String name, double value, double n) {}

    private Tukey() {}

    static List<Comparison> ofMeans(List<CellMean> means, double errorMeanSquare, double errorDf) {
        if (means.size() < 2) {
            return List.of();
        }
        StudentizedRange range = new StudentizedRange(means.size(), errorDf);
        double critical = range.critical(2 * Measure.TAIL);
        List<Comparison> pairs = new ArrayList<>();
        for (int n = 0; n < means.size(); n++) {
            CellMean first = means.get(n);
            for (CellMean second : means.subList(n + 1, means.size())) {
                double difference = second.value() - first.value();
                double scale = Math.sqrt(errorMeanSquare / 2 * (1 / first.n() + 1 / second.n()));
                pairs.add(new Comparison(
                        first.name(),
                        second.name(),
                        difference,
                        difference - critical * scale,
                        difference + critical * scale,
                        range.upperTail(Math.abs(difference) / scale)));
            }
        }
        return List.copyOf(pairs);
    }
}
