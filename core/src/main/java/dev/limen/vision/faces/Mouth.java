package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.arch;
import static dev.limen.vision.faces.Shaping.bell;
import static dev.limen.vision.faces.Shaping.mix;
import static dev.limen.vision.faces.Shaping.ramp;
import static dev.limen.vision.faces.Shaping.square;

/** The philtrum, the lips and the line between them. */
final class Mouth {
    private static final double LEVEL = 295;
    private static final Surface.Patch LIPS = new Surface.Patch(0, 60, LEVEL - 26, LEVEL + 34);

    /** From the midline at 0 to the corner at 1; the dip at the start is the Cupid's bow. */
    private static final Spline UPPER_LIP = new Spline(-0.2, 0.2, 10.5, 7.6, 10.5, 9, 6.8, 3.8, 0, -3);

    private static final Spline PARTING = new Spline(-0.2, 0.2, 0, 1.5, 0, -0.9, -0.3, 0.5, 0.4, 0);

    private final double halfWidth;
    private final double thickness;

    Mouth(FaceShape shape) {
        halfWidth = 38 + 5.5 * shape.mouthWidth();
        thickness = 1 + 0.25 * shape.lipThickness();
    }

    void sculpt(Surface skin) {
        skin.raise(new Oval(0, LEVEL - 3, 62, 46), 7);
        skin.raise(new Oval(0, LEVEL - 16, 8, 15), -0.7);
        skin.raise(new Oval(7, LEVEL - 16, 7, 16), 0.5);
        skin.raise(new Oval(halfWidth + 1, LEVEL + 1, 13, 13), -1.2);
        skin.raise(LIPS, this::pout);
        skin.darken(LIPS, this::vermilion);
        skin.darken(LIPS, this::gap);
        skin.darken(new Oval(halfWidth - 1, LEVEL + 0.5, 7, 5), 0.22);
        skin.darken(new Oval(0, LEVEL + lowerLip(0) + 4, 30, 8), 0.17);
    }

    private double belowParting(double u, double y) {
        return y - LEVEL - PARTING.at(u / halfWidth);
    }

    private double upperLip(double u) {
        return thickness * Math.max(0, UPPER_LIP.at(u / halfWidth));
    }

    private double lowerLip(double u) {
        double t = u / halfWidth;
        return thickness * 13 * arch(t) * (1 + 0.15 * square(t));
    }

    private double pout(double u, double y) {
        double below = belowParting(u, y);
        double lip = below < 0 ? upperLip(u) : lowerLip(u);
        double crest = (below < 0 ? 0.95 : 0.6) * lip + 1;
        double past = Math.abs(below) - crest;
        double swell = past < 0 ? 0.35 + 0.65 * arch(past / crest) : bell(past / 13);
        return 4 * thickness * square(arch(u / (halfWidth + 4))) * swell;
    }

    private double vermilion(double u, double y) {
        double below = belowParting(u, y);
        double inside = ramp(-1.5, 1.5, below + upperLip(u)) * ramp(-1.8, 1.8, lowerLip(u) - below);
        double creases = 0.03 * Shaping.noise(u / 1.7, y / 8);
        return inside * ramp(halfWidth + 1, halfWidth - 5, u) * (mix(0.31, 0.22, ramp(0, 5, below)) + creases);
    }

    private double gap(double u, double y) {
        return 0.6 * bell(belowParting(u, y) / 2.3) * ramp(halfWidth + 3, halfWidth - 3, u);
    }
}
