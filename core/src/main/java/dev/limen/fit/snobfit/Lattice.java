package dev.limen.fit.snobfit;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** The points of the cube whose coordinates are multiples of the resolution, and which of them are taken. */
final class Lattice {
    /** Differences below this share of the resolution are rounding errors. */
    private static final double SLACK = 1e-3;

    private final int dimensions;
    private final double resolution;
    private final long lastStep;
    private final Set<Coordinates> taken = new HashSet<>();

    Lattice(int dimensions, double resolution) {
        this.dimensions = dimensions;
        this.resolution = resolution;
        lastStep = (long) (1 / resolution * (1 + 1e-15));
    }

    int dimensions() {
        return dimensions;
    }

    double resolution() {
        return resolution;
    }

    /** Whether two coordinates are a step or more apart. */
    boolean resolves(double one, double other) {
        return Math.abs(one - other) >= (1 - SLACK) * resolution;
    }

    Coordinates round(Coordinates point) {
        return new Coordinates(dimensions, i -> coordinate(Math.round(point.get(i) / resolution)));
    }

    boolean isFree(Coordinates onGrid) {
        return !taken.contains(onGrid);
    }

    /** Marks a point of the grid as taken. A point off the grid is ignored. */
    void take(Coordinates point) {
        Coordinates nearest = round(point);
        if (nearest.separation(point) <= SLACK * resolution) {
            taken.add(nearest);
        }
    }

    /** The preferred point if it is free, or else the first free one of a few drawn from a region. */
    Optional<Coordinates> freeNear(Coordinates preferred, Box region, int draws, SplittableRandom random) {
        Coordinates point = round(preferred);
        for (int draw = 0; draw < draws && !isFree(point); draw++) {
            point = round(region.draw(random));
        }
        return Optional.of(point).filter(this::isFree);
    }

    /** Counts through the grid, so it finds the last free points, which random draws would miss. */
    Optional<Coordinates> firstFree() {
        long[] steps = new long[dimensions];
        while (true) {
            Coordinates point = new Coordinates(dimensions, i -> coordinate(steps[i]));
            if (isFree(point)) {
                return Optional.of(point);
            }
            int axis = 0;
            while (axis < dimensions && steps[axis] == lastStep) {
                steps[axis++] = 0;
            }
            if (axis == dimensions) {
                return Optional.empty();
            }
            steps[axis]++;
        }
    }

    private double coordinate(long step) {
        return Math.min(1, (double) Math.min(step, lastStep) * resolution);
    }
}
