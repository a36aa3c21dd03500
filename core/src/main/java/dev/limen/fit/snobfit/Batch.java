package dev.limen.fit.snobfit;

import dev.limen.fit.snobfit.Partition.SitedBox;
import dev.limen.fit.snobfit.Proposal.PointClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Chooses the points of classes 1 to 4 for one request, and takes them from the grid. */
final class Batch {
    /** The paper's p: the expected share of class 4 among the points after that of class 1. */
    private static final double GLOBAL_SHARE = 0.3;

    /** Most points of a batch differ by this much in some coordinate, so that they do not all probe one place. */
    private static final double APART = 0.1;

    /** How many random points are tried when a step leads to one that is taken. */
    private static final int QUADRATIC_DRAWS = 9;

    private static final int LINEAR_DRAWS = 5;

    private record Suggestion(Coordinates point, double promise, boolean local) {}

    private final Survey survey;
    private final Lattice grid;
    private final SplittableRandom random;
    private final List<Proposal> chosen = new ArrayList<>();
    private final List<SitedBox> narrow = new ArrayList<>();

    private Batch(Survey survey, Lattice grid, SplittableRandom random) {
        this.survey = survey;
        this.grid = grid;
        this.random = random;
    }

    /** At most {@code count} points, which is 1 or more, from a survey that is up to date. */
    static List<Proposal> take(int count, Survey survey, Lattice grid, SplittableRandom random) {
        Batch batch = new Batch(survey, grid, random);
        batch.stepFromBest();
        int global = (int) (GLOBAL_SHARE * (count - batch.chosen.size()) + random.nextDouble());
        batch.stepFromOthers(count - global);
        batch.explore(count);
        return List.copyOf(batch.chosen);
    }

    private void stepFromBest() {
        QuadraticFit fit = QuadraticFit.of(survey.best().orElseThrow(), survey.sites(), grid.resolution());
        grid.freeNear(fit.step(), fit.region(), QUADRATIC_DRAWS, random)
                .ifPresent(point -> offerStep(point, PointClass.QUADRATIC));
    }

    private void stepFromOthers(int until) {
        List<Suggestion> steps = new ArrayList<>();
        for (LinearFit fit : survey.fits()) {
            grid.freeNear(fit.step(), fit.region(), LINEAR_DRAWS, random)
                    .ifPresent(point -> steps.add(new Suggestion(point, fit.predict(point, grid), fit.local())));
        }
        steps.sort(Comparator.comparing((Suggestion step) -> !step.local()).thenComparingDouble(Suggestion::promise));
        for (int k = 0; k < steps.size() && chosen.size() < until; k++) {
            offerStep(steps.get(k).point(), steps.get(k).local() ? PointClass.LOCAL : PointClass.NONLOCAL);
        }
    }

    /**
     * If a step lands in a long, narrow box, a point of class 4 is used there instead, because it will split the box
     * across its length.
     */
    private void offerStep(Coordinates point, PointClass kind) {
        SitedBox cell = survey.partition().cellAt(point);
        if (cell.box().isNarrow()) {
            narrow.add(cell);
        } else {
            offer(point, kind, APART);
        }
    }

    /** Cycles through the largest third of the box sizes. From each size it takes the box with the lowest value. */
    private void explore(int until) {
        List<SitedBox> cells = new ArrayList<>(survey.partition().cells());
        cells.sort(Comparator.comparingDouble(cell -> cell.site().value()));
        IntSummaryStatistics sizes =
                cells.stream().mapToInt(SitedBox::smallness).summaryStatistics();
        Map<Integer, Deque<SitedBox>> levels = new TreeMap<>();
        for (SitedBox cell : cells) {
            if (cell.smallness() <= sizes.getMin() + (sizes.getMax() - sizes.getMin()) / 3) {
                levels.computeIfAbsent(cell.smallness(), size -> new ArrayDeque<>())
                        .add(cell);
            }
        }
        List<SitedBox> order = new ArrayList<>();
        while (!levels.isEmpty()) {
            levels.values().forEach(level -> order.add(level.remove()));
            levels.values().removeIf(Deque::isEmpty);
        }
        // The best of the largest boxes comes first, so that narrow boxes cannot take all the points of the global
        // search.
        order.addAll(1, narrow);
        for (int k = 0; k < order.size() && chosen.size() < until; k++) {
            SitedBox cell = order.get(k);
            // Narrow boxes lie close together around a minimum, and block the steps towards it until they are split.
            double apart = k <= narrow.size() ? 0 : APART;
            offer(grid.round(cell.box().unexplored(cell.site().point())), PointClass.UNEXPLORED, apart);
        }
    }

    private void offer(Coordinates point, PointClass kind, double apart) {
        if (grid.isFree(point)
                && chosen.stream().allMatch(other -> other.point().separation(point) >= apart)) {
            grid.take(point);
            chosen.add(new Proposal(point, kind));
        }
    }
}
