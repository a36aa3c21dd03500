package dev.limen.vision.faces;

/** Polynomial shaping functions: unlike {@code Math.exp}, they give the same bits on every JVM and end at zero. */
final class Shaping {
    private Shaping() {}

    static double square(double value) {
        return value * value;
    }

    static double length(double across, double down) {
        return Math.sqrt(square(across) + square(down));
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** 0 up to {@code from} and 1 past {@code to}, which may be the smaller of the two. */
    static double ramp(double from, double to, double value) {
        double t = (value - from) / (to - from);
        if (t <= 0) {
            return 0;
        }
        return t >= 1 ? 1 : t * t * (3 - 2 * t);
    }

    /** 1 at 0, and 0 outside -1 to 1. A cube, because a jump in curvature would show as a band in the shading. */
    static double bell(double t) {
        double rest = arch(t);
        return rest * rest * rest;
    }

    /** A parabola that is 1 at 0, and 0 outside -1 to 1. */
    static double arch(double t) {
        double rest = 1 - t * t;
        return rest > 0 ? rest : 0;
    }

    /** Smooth, repeatable noise from -1 to 1, with about one blotch to a unit square. */
    static double noise(double across, double down) {
        int column = (int) Math.floor(across);
        int row = (int) Math.floor(down);
        double share = ramp(0, 1, across - column);
        return mix(
                mix(speckle(column, row), speckle(column + 1, row), share),
                mix(speckle(column, row + 1), speckle(column + 1, row + 1), share),
                ramp(0, 1, down - row));
    }

    /** Repeatable white noise from -1 to 1. */
    static double speckle(int column, int row) {
        int hash = column * 0x27D4EB2F + row * 0x165667B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
        return hash / (double) Integer.MAX_VALUE;
    }
}
