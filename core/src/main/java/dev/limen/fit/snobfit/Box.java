package dev.limen.fit.snobfit;

import java.util.SplittableRandom;

/** A part of the unit cube with sides along the axes. */
record Box(Coordinates lower, Coordinates upper) {
    /** A box is long and narrow when its shortest side is at most this share of its longest. */
    private static final double NARROW = 0.05;

    static Box cube(int dimensions) {
        return new Box(new Coordinates(dimensions, i -> 0), new Coordinates(dimensions, i -> 1));
    }

    /** What lies in the cube and within a radius of the centre, for each axis its own. */
    static Box around(Coordinates centre, Coordinates radii) {
        return new Box(
                new Coordinates(centre.dimensions(), i -> Math.max(0, centre.get(i) - radii.get(i))),
                new Coordinates(centre.dimensions(), i -> Math.min(1, centre.get(i) + radii.get(i))));
    }

    double side(int axis) {
        return upper.get(axis) - lower.get(axis);
    }

    /** About how many halvings of the cube give a box of this size. */
    int smallness() {
        int halvings = 0;
        for (int i = 0; i < lower.dimensions(); i++) {
            // The exponent of x times the root of 2 is log2(x), rounded.
            halvings -= Math.getExponent(side(i) * StrictMath.sqrt(2));
        }
        return halvings;
    }

    boolean isNarrow() {
        double shortest = 1;
        for (int i = 0; i < lower.dimensions(); i++) {
            shortest = Math.min(shortest, side(i));
        }
        return shortest <= NARROW * lower.separation(upper);
    }

    /** Halfway from a point in the box to the corner farthest from it. */
    Coordinates unexplored(Coordinates from) {
        return new Coordinates(from.dimensions(), i -> {
            double x = from.get(i);
            return (x + (x - lower.get(i) > upper.get(i) - x ? lower.get(i) : upper.get(i))) / 2;
        });
    }

    Coordinates draw(SplittableRandom random) {
        return new Coordinates(lower.dimensions(), i -> lower.get(i) + random.nextDouble() * side(i));
    }

    double clamp(int axis, double coordinate) {
        return Math.max(lower.get(axis), Math.min(upper.get(axis), coordinate));
    }
}
