package dev.limen.fit.snobfit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Points of class 5: of many drawn at random, each in turn the farthest from all that are known or chosen. */
final class SpaceFilling {
    private static final int DRAWS_PER_POINT = 100;

    private SpaceFilling() {}

    /** Takes that many points from the grid, or all that it has left. */
    static List<Coordinates> take(int count, List<Coordinates> known, Lattice grid, SplittableRandom random) {
        List<Coordinates> all = new ArrayList<>(known);
        // A large request is met in rounds, which bounds the memory for draws.
        for (int left = count; left > 0; left -= DRAWS_PER_POINT) {
            if (!round(Math.min(left, DRAWS_PER_POINT), all, grid, random)) {
                break;
            }
        }
        return List.copyOf(all.subList(known.size(), all.size()));
    }

    private static boolean round(int count, List<Coordinates> all, Lattice grid, SplittableRandom random) {
        Box cube = Box.cube(grid.dimensions());
        Coordinates[] draws = new Coordinates[DRAWS_PER_POINT * count];
        double[] clearance = new double[draws.length];
        for (int k = 0; k < draws.length; k++) {
            draws[k] = grid.round(cube.draw(random));
            clearance[k] = grid.isFree(draws[k]) ? Double.POSITIVE_INFINITY : 0;
        }
        all.forEach(point -> approach(point, draws, clearance));
        for (int chosen = 0; chosen < count; chosen++) {
            int farthest = 0;
            for (int k = 1; k < draws.length; k++) {
                farthest = clearance[k] > clearance[farthest] ? k : farthest;
            }
            Optional<Coordinates> next = clearance[farthest] > 0 ? Optional.of(draws[farthest]) : grid.firstFree();
            if (next.isEmpty()) {
                return false;
            }
            grid.take(next.get());
            all.add(next.get());
            approach(next.get(), draws, clearance);
        }
        return true;
    }

    private static void approach(Coordinates point, Coordinates[] draws, double[] clearance) {
        for (int k = 0; k < draws.length; k++) {
            clearance[k] = Math.min(clearance[k], draws[k].squaredDistance(point));
        }
    }
}
