package dev.limen.vision.faces;

import static dev.limen.vision.faces.Shaping.arch;
import static dev.limen.vision.faces.Shaping.bell;
import static dev.limen.vision.faces.Shaping.ramp;
import static dev.limen.vision.faces.Shaping.square;

/** The ears and the neck, which lie behind the head's outline and in its shadow. */
final class Backdrop {
    private static final Surface.Patch EAR = new Surface.Patch(94, 136, 166, 262);
    private static final Oval PINNA = new Oval(112, 214, 17, 34, -0.85);
    private static final Surface.Patch NECK = new Surface.Patch(0, 104, 280, Surface.SIZE);
    private static final Spline NECK_HALF_WIDTH = new Spline(280, 25, 82, 79, 77, 77, 81, 92, 110);

    private Backdrop() {}

    static Surface behind(Head head) {
        Surface skin = new Surface();
        ear(skin, head);
        neck(skin, head);
        return skin;
    }

    private static void ear(Surface skin, Head head) {
        skin.cover(EAR, (u, y) -> ramp(1.04, 0.96, PINNA.radius(u, y)));
        skin.raise(EAR, (u, y) -> {
            double radius = PINNA.radius(u, y);
            double helix = 2.2 * bell((radius - 0.84) / 0.36);
            double antihelix = 1.2 * bell((radius - 0.42) / 0.28);
            double lobe = 5 * arch(radius / 1.15);
            return Shaping.mix(helix + antihelix, lobe, ramp(226, 242, y)) - 0.4 * u;
        });
        skin.darken(EAR, (u, y) -> 0.25 * bell((PINNA.radius(u, y) - 0.64) / 0.2) * ramp(236, 205, y));
        skin.darken(new Oval(110, 219, 9, 17), 0.5);
        skin.darken(EAR, (u, y) -> 0.13 + 0.3 * ramp(-7, 1, head.inset(u, y)));
    }

    private static void neck(Surface skin, Head head) {
        // The neck fades out so that the image's whole border is background.
        skin.cover(NECK, (u, y) -> ramp(0.9, -0.9, u - NECK_HALF_WIDTH.at(y)) * ramp(398, 372, y));
        skin.raise(NECK, (u, y) -> 60 * Math.sqrt(arch(u / (NECK_HALF_WIDTH.at(y) + 3))));
        skin.darken(NECK, (u, y) -> 0.14 + 0.52 * square(ramp(-30, 4, head.inset(u, y - 8))));
    }
}
