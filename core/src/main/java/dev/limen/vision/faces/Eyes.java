package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.arch;
import static dev.limen.vision.faces.Shaping.bell;
import static dev.limen.vision.faces.Shaping.length;
import static dev.limen.vision.faces.Shaping.mix;
import static dev.limen.vision.faces.Shaping.ramp;
import static dev.limen.vision.faces.Shaping.square;

/** The sockets, lids and eyeballs. {@code out} and {@code down} are measured from the pupil, on an eye of base size. */
final class Eyes {
    private static final double LEVEL = 188;
    private static final double HALF_WIDTH = 21.5;
    private static final double IRIS = 9.3;
    private static final double PUPIL = 3.6;

    private final double centre;
    private final double scale;

    Eyes(FaceShape shape) {
        centre = 48 + 1.6 * shape.eyeSpacing();
        scale = 1 + 0.08 * shape.eyeSize();
    }

    void sculpt(Surface skin) {
        Oval socket = new Oval(centre - 4, LEVEL - 1, 46, 32);
        skin.raise(socket, -11);
        skin.darken(socket, 0.14);
        skin.darken(new Oval(centre - 22, LEVEL - 6, 15, 20), 0.14);
        skin.raise(new Oval(centre + 1, LEVEL + 1, 31 * scale, 22 * scale), 6.5 * scale);
        Surface.Patch lids = new Surface.Patch(centre - 36, centre + 38, LEVEL - 30, LEVEL + 32);
        skin.darken(lids, (u, y) -> upperLid((u - centre) / scale, (y - LEVEL) / scale));
        skin.darken(lids, (u, y) -> lowerLid((u - centre) / scale, (y - LEVEL) / scale));
        brow(skin);
    }

    /** The line from the inner corner of the eye up to the outer one. */
    private static double axis(double out) {
        return 2 - 0.065 * out;
    }

    private static double upperMargin(double out) {
        double t = out / HALF_WIDTH;
        return axis(out) - 8.8 * (1 - square(t)) * (1 - 0.1 * t);
    }

    private static double lowerMargin(double out) {
        double t = out / HALF_WIDTH;
        return axis(out) + 5.8 * (1 - square(t)) * (1 + 0.25 * t);
    }

    private static double upperLid(double out, double down) {
        double above = upperMargin(out) - down;
        double lashes = 0.78 * bell((above - 0.4) / (2.8 + 0.03 * out)) * ramp(-24, -12, out) * ramp(27, 19, out);
        double fold = -12.5 + 0.0175 * square(out - 1) - down;
        double crease = 0.3 * bell(fold / (fold > 0 ? 4.5 : 2.4)) * ramp(29, 15, Math.abs(out - 1));
        double shade = 0.14 * bell((above - 2) / 10) * ramp(31, 18, Math.abs(out));
        return 1 - (1 - lashes) * (1 - crease) * (1 - shade);
    }

    private static double lowerLid(double out, double down) {
        double below = down - lowerMargin(out);
        double rim = -0.04 * bell((below - 0.5) / 1.6);
        double lashes = 0.24 * bell((below - 2.2) / 2) * ramp(-28, 12, out);
        double pouch = 0.08 * bell((below - 8) / 5);
        return (rim + lashes + pouch) * ramp(25, 17, Math.abs(out));
    }

    private void brow(Surface skin) {
        skin.darken(new Surface.Patch(centre - 40, centre + 42, LEVEL - 42, LEVEL - 4), (u, y) -> {
            double out = u - centre;
            double down = y - (LEVEL - 24.5 + (out < 10 ? 0.003 : 0.013) * square(out - 10));
            double halfHeight = mix(7.5, 3.5, ramp(-14, 38, out));
            // Hairs stand up at the head of the brow and lie flat along its tail.
            double strand = down + 14 * Math.sqrt(out + 44);
            double hair = Shaping.noise(strand / 1.5, out / 6);
            double body = ramp(1.15, 0.2, Math.abs(down) / halfHeight + 0.15 * hair);
            return body * ramp(-39, -16, out) * ramp(40, 20, out) * (0.52 - 0.09 * hair);
        });
    }

    /** Paints the eyeballs after the lighting, since they are wet and their catchlights are not mirror images. */
    double over(double skin, int x, int y) {
        double across = x - Surface.MIDLINE;
        double out = (Math.abs(across) - centre) / scale;
        double down = (y - LEVEL) / scale;
        if (Math.abs(out) > HALF_WIDTH + 2 || Math.abs(down) > 12) {
            return skin;
        }
        double belowLid = down - upperMargin(out);
        double opening = ramp(-0.7, 0.9, belowLid) * ramp(-0.8, 0.8, lowerMargin(out) - down);
        double eyeball = eyeball(out, down) * mix(0.45, 1, ramp(-1, 6, belowLid));
        double catchlight = ramp(2.2, 0.6, length(Math.signum(across) * out + 2.6, down + 2.6));
        return mix(skin, mix(Math.max(20, eyeball), 232, catchlight), opening);
    }

    private static double eyeball(double out, double down) {
        double radius = length(out, down);
        double sclera = mix(100, 188, arch(out / (HALF_WIDTH + 1)));
        double caruncle = ramp(-15, -18, out);
        double fibres = Shaping.noise(7 * out / (radius + 1), 7 * down / (radius + 1));
        double iris = mix(80 + 2.2 * down + 12 * fibres, 42, ramp(IRIS - 3, IRIS - 0.3, radius));
        double inside = mix(22, iris, ramp(PUPIL - 0.7, PUPIL + 0.9, radius));
        return mix(inside, mix(sclera, 112, caruncle), ramp(IRIS - 0.8, IRIS + 0.9, radius));
    }
}
