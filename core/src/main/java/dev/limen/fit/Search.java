package dev.limen.fit;

import dev.limen.Workers;
import dev.limen.fit.snobfit.Snobfit;
import dev.limen.stats.Estimate;
import java.util.ArrayList;
import java.util.List;

/** SNOBFIT's global search for one part's own parameters, with common random numbers: every point has one panel. */
final class Search {
    static final int PANEL = 0;

    private static final double RESOLUTION = 1e-3;

    private final FitBlock part;
    private final double[] start;
    private final List<Evaluation> evaluations = new ArrayList<>();
    private double[] best;

    /** The other coordinates stay at the start, which is also the first point tried. */
    Search(FitBlock part, double[] start, Budget budget, long seed, Workers workers) {
        this.part = part;
        this.start = start;
        best = start;
        if (part.searched().isEmpty()) {
            // With one point there is nothing to compare, so new subjects give more information than the same ones.
            evaluations.addAll(workers.map(
                    budget.searchBatches() * Budget.SEARCH_BATCH,
                    n -> new Evaluation(part, start, PANEL - n, budget.searchPanel())));
        } else {
            search(budget, seed, workers);
        }
    }

    private void search(Budget budget, long seed, Workers workers) {
        Snobfit snobfit = Snobfit.of(part.searched().size(), RESOLUTION, seed);
        for (int batch = 0; batch < budget.searchBatches(); batch++) {
            List<double[]> asked = new ArrayList<>();
            if (batch == 0) {
                asked.add(part.searched().stream().mapToDouble(n -> start[n]).toArray());
            }
            asked.addAll(snobfit.ask(Budget.SEARCH_BATCH - asked.size()));
            List<Evaluation> results = workers.map(
                    asked.size(), n -> new Evaluation(part, whole(asked.get(n)), PANEL, budget.searchPanel()));
            for (int n = 0; n < asked.size(); n++) {
                snobfit.tell(asked.get(n), value(results.get(n)));
            }
            evaluations.addAll(results);
        }
        if (evaluations.stream().anyMatch(Evaluation::isComplete)) {
            best = whole(snobfit.best());
        }
    }

    double[] best() {
        return best;
    }

    List<Evaluation> evaluations() {
        return evaluations;
    }

    private double[] whole(double[] own) {
        double[] point = start.clone();
        for (int n = 0; n < own.length; n++) {
            point[part.searched().get(n)] = own[n];
        }
        return point;
    }

    /** A deviance spans orders of magnitude, so local fits are to its logarithm. The uncertainty is the delta method's. */
    private Snobfit.Value value(Evaluation evaluation) {
        double deviance = part.data().deviance(evaluation.means());
        double precision = part.data().means().stream()
                .mapToDouble((Estimate mean) -> mean.value() / mean.se())
                .average()
                .orElseThrow();
        double error = 2 * Math.sqrt(deviance) * evaluation.relativeError() * precision;
        return new Snobfit.Value(StrictMath.log1p(deviance), Double.isFinite(error) ? error / (1 + deviance) : 0);
    }
}
