package dev.limen.fit.snobfit;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * Minimises a noisy function over the unit cube: {@link #ask} for points, and {@link #tell} their values. The same seed
 * and the same calls in the same order give the same points. One thread at a time may use it.
 */
public final class Snobfit {
    private static final double FINEST = 1e-12;

    /**
     * What an evaluation gave. A value that is NaN or infinite means that it failed.
     *
     * @param uncertainty how far the value may be off, or 0 if it is exact. It weighs only the linear fits: a value
     *     k steps of the grid from a site loses weight once it is about k squared times as uncertain as the site's.
     */
    public record Value(double value, double uncertainty) {
        /**
         * Checks the values.
         *
         * @throws InvalidInputException if the value is finite, and its uncertainty is negative or not finite
         */
        public Value {
            if (Double.isFinite(value) && !(uncertainty >= 0 && Double.isFinite(uncertainty))) {
                throw new InvalidInputException("an uncertainty must be finite and at least 0, not " + uncertainty);
            }
        }
    }

    private final long seed;
    private final Lattice grid;
    private final Survey survey;
    private final Set<Coordinates> known = new LinkedHashSet<>();
    private long requests;

    private Snobfit(Lattice grid, long seed) {
        this.seed = seed;
        this.grid = grid;
        survey = new Survey(grid);
    }

    /**
     * A search that asks only for points whose coordinates are multiples of the resolution.
     *
     * @throws InvalidInputException unless there is at least one dimension, and the resolution is from 1e-12 to 1
     */
    public static Snobfit of(int dimensions, double resolution, long seed) {
        Checks.count("dimensions", dimensions, 1, Integer.MAX_VALUE);
        Checks.between("resolution", resolution, FINEST, 1);
        return new Snobfit(new Lattice(dimensions, resolution), seed);
    }

    /**
     * That many points that were neither asked for nor told before, or fewer if the grid has no more. They fill the
     * space until there are values at {@code dimensions + 6} points, which is also the paper's size of batch. The first
     * point of a batch refines the best one, so batches of 1 hardly search globally.
     *
     * @throws InvalidInputException if the count is negative
     */
    public List<double[]> ask(int count) {
        return propose(count).stream().map(each -> each.point().toArray()).toList();
    }

    /**
     * Records a value at any point of the cube, asked for or not. Values at the same point are averaged.
     *
     * @throws InvalidInputException unless the point has a coordinate from 0 to 1 for each dimension
     */
    public void tell(double[] point, Value value) {
        if (point.length != grid.dimensions() || !Arrays.stream(point).allMatch(x -> x >= 0 && x <= 1)) {
            throw new InvalidInputException("a point must have " + grid.dimensions() + " coordinates from 0 to 1, not "
                    + Arrays.toString(point));
        }
        Coordinates told = Coordinates.of(point);
        grid.take(told);
        known.add(told);
        survey.add(told, value);
    }

    /**
     * The point with the lowest value. Under noise that value is too low, so evaluate the point afresh to report it.
     *
     * @throws IllegalStateException if no evaluation has succeeded
     */
    public double[] best() {
        return survey.best()
                .orElseThrow(() -> new IllegalStateException("no evaluation has given a value"))
                .point()
                .toArray();
    }

    /**
     * Spends a number of evaluations, in batches of {@code dimensions + 6} that the workers share, and returns
     * {@link #best}. No point is evaluated twice, so a random objective can take its stream from the point.
     *
     * @throws InvalidInputException if the number of evaluations is negative
     * @throws IllegalStateException if no evaluation has succeeded
     */
    public double[] minimise(Function<double[], Value> objective, int evaluations, Workers workers) {
        Checks.count("evaluations", evaluations, 0, Integer.MAX_VALUE);
        int size = grid.dimensions() + Neighbours.SPARE + 1;
        for (int left = evaluations; left > 0; left -= size) {
            List<double[]> points = ask(Math.min(size, left));
            if (points.isEmpty()) {
                break;
            }
            List<Value> values = workers.map(
                    points.size(), k -> objective.apply(points.get(k).clone()));
            for (int k = 0; k < points.size(); k++) {
                tell(points.get(k), values.get(k));
            }
        }
        return best();
    }

    List<Proposal> propose(int count) {
        if (Checks.count("count", count, 0, Integer.MAX_VALUE) == 0) {
            return List.of();
        }
        SplittableRandom random = Seeds.stream(seed, "snobfit", requests++);
        List<Proposal> proposals = new ArrayList<>();
        if (survey.canFit()) {
            survey.update();
            proposals.addAll(Batch.take(count, survey, grid, random));
            proposals.forEach(each -> known.add(each.point()));
        }
        for (Coordinates point : SpaceFilling.take(count - proposals.size(), List.copyOf(known), grid, random)) {
            known.add(point);
            proposals.add(new Proposal(point, Proposal.PointClass.FILLING));
        }
        return proposals;
    }
}
