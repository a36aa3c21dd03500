package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.bell;
import static dev.limen.vision.faces.Shaping.ramp;

/** The bridge, tip, wings and nostrils. */
final class Nose {
    private static final double ROOT = 180;

    /** From the root at 0 to the tip at 1. */
    private static final Spline BRIDGE_HEIGHT = new Spline(-0.4, 0.2, 0, 0, 2.5, 6.5, 10.5, 14, 17, 19);

    private static final Spline BRIDGE_HALF_WIDTH = new Spline(-0.4, 0.2, 34, 30, 23, 24, 29, 32, 32, 29);

    private final double tip;
    private final double tilt;

    Nose(FaceShape shape) {
        tip = 246 + 6 * shape.bridgeLength();
        tilt = shape.nostrilTilt();
    }

    void sculpt(Surface skin) {
        Oval wing = new Oval(17, tip + 4 - 3 * tilt, 11, 11.5, -0.1 - 0.2 * tilt);
        Surface.Patch extent = new Surface.Patch(0, 40, ROOT - 50, tip + 30);
        skin.raise(extent, (u, y) -> Shaping.length(bridge(u, y), wing(wing, u, y)));
        skin.raise(new Oval(0, tip + 1, 20, 17), 5);
        // The cheek and its fold follow the wing, which carries a little of the nose's information past its box.
        skin.raise(new Oval(42, wing.y() - 1, 25, 30, 0.7), 3.6);
        skin.darken(new Oval(36, wing.y() + 15, 16, 12, 1.2), 0.05);
        skin.darken(extent, (u, y) -> alarGroove(wing, u, y));
        skin.darken(new Oval(0, tip + 16, 33, 11), 0.24);
        Oval nostril = new Oval(13.5, tip + 10.5 - 2.4 * tilt, 6.8, 3, -0.14 - 0.32 * tilt);
        skin.darken(extent, (u, y) -> 0.64 * ramp(1.45, 0.4, nostril.radius(u, y)));
    }

    private double bridge(double u, double y) {
        double along = (y - ROOT) / (tip - ROOT);
        double across = u / BRIDGE_HALF_WIDTH.at(along);
        // A bell alone would make a blade of the bridge; this flattens its top.
        double section = bell(across) * (1 + 0.6 * across * across);
        // The underside rises from the septum towards the wings.
        double underside = ramp(23, -7, y - tip + 0.006 * u * u);
        return BRIDGE_HEIGHT.at(along) * section * underside;
    }

    private static double wing(Oval wing, double u, double y) {
        return 8 * Shaping.square(Shaping.arch(wing.radius(u, y) / 1.3));
    }

    private static double alarGroove(Oval wing, double u, double y) {
        return 0.24 * bell((wing.radius(u, y) - 1) / 0.35) * ramp(12, 26, u) * ramp(-16, 4, y - wing.y());
    }
}
