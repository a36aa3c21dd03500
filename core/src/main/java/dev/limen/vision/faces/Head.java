package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.bell;
import static dev.limen.vision.faces.Shaping.ramp;
import static dev.limen.vision.faces.Shaping.square;

/** The skull, cheeks, jaw and chin: a dome inside an outline whose lower end the chin parameters bend. */
final class Head {
    private static final double CROWN = 24;
    private static final double EQUATOR = 165;
    private static final double CHIN_TIP = 362;
    private static final double DEPTH = 88;
    private static final Surface.Patch EXTENT = new Surface.Patch(0, 120, CROWN - 4, CHIN_TIP + 4);

    /** The half width every 20 rows, before the crown and the chin round it off. */
    private static final Spline HALF_WIDTH =
            new Spline(100, 20, 118, 116, 113, 110, 108, 109, 108, 105, 101, 96, 90, 78, 64, 53, 47);

    private final double[] halfWidth = new double[Surface.SIZE];
    private final double[] closure = new double[Surface.SIZE];
    private final double[] squareness = new double[Surface.SIZE];
    private final FaceShape shape;

    Head(FaceShape shape) {
        this.shape = shape;
        for (int y = 0; y < Surface.SIZE; y++) {
            halfWidth[y] = HALF_WIDTH.at(y) * (1 + 0.18 * shape.chinWidth() * ramp(296, 364, y));
            closure[y] = y < EQUATOR ? cranium((EQUATOR - y) / (EQUATOR - CROWN)) : jaw(y);
            // Below zero the outline would open again further out, so the sharpest chin stops just short of it.
            double sharpening = 0.54 * shape.chinPointedness() / FaceShape.LIMIT * ramp(316, 360, y);
            squareness[y] = 0.55 - 0.45 * ramp(EQUATOR, CROWN, y) - sharpening;
        }
    }

    private static double cranium(double up) {
        return square(up) * (0.55 + 0.45 * up);
    }

    private static double jaw(int y) {
        double down = square((y - EQUATOR) / (CHIN_TIP - EQUATOR));
        return 0.1 * down + 0.9 * square(square(down) * down);
    }

    /** 1 in the middle of the face, 0 on the outline and negative beyond it. */
    private double fullness(double u, double y) {
        int row = (int) y;
        double out = square(u / halfWidth[row]);
        return 1 - closure[row] - Shaping.mix(out, square(out), squareness[row]);
    }

    /** About how many pixels inside the outline a point lies; accurate only near the outline. */
    double inset(double u, double y) {
        double here = fullness(u, y);
        return here / (1e-9 + Shaping.length(fullness(u + 1, y) - here, fullness(u, y - 1) - here));
    }

    Surface sculpt() {
        Surface skin = new Surface();
        skin.cover(EXTENT, (u, y) -> ramp(-0.9, 0.9, inset(u, y)));
        // The offset keeps the slope finite on the outline, where it would otherwise alias.
        skin.raise(EXTENT, (u, y) -> DEPTH * Math.sqrt(Math.max(0, fullness(u, y) + 0.07)));
        forehead(skin);
        cheeks(skin);
        chin(skin);
        return skin;
    }

    private static void forehead(Surface skin) {
        skin.raise(new Oval(36, 105, 60, 55), 3);
        skin.raise(new Oval(42, 158, 62, 34, 0.05), 5);
        skin.raise(new Oval(104, 150, 30, 50), -4);
    }

    private static void cheeks(Surface skin) {
        skin.raise(new Oval(68, 226, 48, 42, -0.2), 6);
        skin.raise(new Oval(76, 276, 32, 48, -0.4), -2.5);
        skin.darken(new Oval(62, 248, 48, 48), 0.04);
    }

    private void chin(Surface skin) {
        double point = shape.chinPointedness();
        double width = 48 + 9 * shape.chinWidth() - 7 * point;
        skin.raise(new Oval(0, 341 + 5 * point, width, 26), 7.5 + point);
        // Light bounced off the chest keeps the jaw distinct from the shadow on the neck.
        skin.darken(new Surface.Patch(0, 100, 300, CHIN_TIP + 4), (u, y) -> -0.16 * ramp(300, CHIN_TIP, y));
        skin.darken(
                new Surface.Patch(0, width, 310, 334),
                (u, y) -> 0.06 * bell(u / width) * bell((y - 319 - 0.004 * u * u) / 8));
    }
}
