package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.ramp;
import static dev.limen.vision.faces.Shaping.square;

/** A soft key light from above and a little to the left, with a fill light at the viewer. */
final class Lighting {
    private static final double KEY_X = -0.28;
    private static final double KEY_Y = -0.48;
    private static final double KEY_Z = Math.sqrt(1 - square(KEY_X) - square(KEY_Y));

    /** The length of the sum of the directions to the key light and to the viewer. */
    private static final double HALFWAY = Math.sqrt(2 + 2 * KEY_Z);

    private static final double AMBIENT = 42;
    private static final double KEY = 88;
    private static final double FILL = 56;
    private static final double SHEEN = 16;
    private static final double PORES = 0.012;

    private Lighting() {}

    /** The grey level of the lit surface, laid over the level {@code behind} it. */
    static double over(double behind, Surface surface, int x, int y) {
        double coverage = surface.coverage(x, y);
        return coverage == 0 ? behind : Shaping.mix(behind, level(surface, x, y), coverage);
    }

    private static double level(Surface surface, int x, int y) {
        double slopeX = (surface.height(x + 1, y) - surface.height(x - 1, y)) / 2;
        double slopeY = (surface.height(x, y + 1) - surface.height(x, y - 1)) / 2;
        double facing = 1 / Math.sqrt(1 + square(slopeX) + square(slopeY));
        double keyed = facing * (KEY_Z - KEY_X * slopeX - KEY_Y * slopeY);
        // Light wraps past the terminator because skin scatters it.
        double diffuse = AMBIENT + KEY * square((keyed + 1) / 2) + FILL * facing;
        double sheen = SHEEN * square(square(ramp(0.8, 1.02, (keyed + facing) / HALFWAY)));
        return (diffuse + sheen) * surface.tone(x, y) * (1 + PORES * Shaping.speckle(x, y));
    }
}
