package dev.limen.vision.stimuli;

import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.util.List;
import java.util.stream.IntStream;

/** An elongated Gaussian in one of four orientations (the features) at one of eight places on a ring (the identities). */
public final class Bars {
    private static final List<String> ORIENTATIONS = List.of("0deg", "45deg", "90deg", "135deg");
    private static final int LOCATIONS = 8;
    private static final int SIDE = 256;
    private static final double RING_RADIUS = 92;
    private static final double LONG_SD = 9;
    private static final double SHORT_SD = 2.25;
    private static final double BACKGROUND = 128;
    private static final double PEAK = 127;

    private Bars() {}

    public static TemplateSet templates() {
        List<String> locations =
                IntStream.rangeClosed(1, LOCATIONS).mapToObj(Integer::toString).toList();
        return TemplateSet.of(
                ORIENTATIONS,
                locations,
                BACKGROUND,
                (orientation, location) -> bar(
                        Math.PI * ORIENTATIONS.indexOf(orientation) / ORIENTATIONS.size(),
                        2 * Math.PI * locations.indexOf(location) / LOCATIONS));
    }

    /** Tilt runs anticlockwise from the horizontal, and bearing clockwise from the top. */
    private static GreyImage bar(double tilt, double bearing) {
        double centreX = SIDE / 2.0 + Math.rint(RING_RADIUS * StrictMath.sin(bearing));
        double centreY = SIDE / 2.0 - Math.rint(RING_RADIUS * StrictMath.cos(bearing));
        double cos = StrictMath.cos(tilt);
        double sin = StrictMath.sin(tilt);
        return GreyImage.of(SIDE, SIDE, (x, y) -> {
            double along = ((x - centreX) * cos - (y - centreY) * sin) / LONG_SD;
            double across = ((x - centreX) * sin + (y - centreY) * cos) / SHORT_SD;
            return BACKGROUND + PEAK * StrictMath.exp(-(along * along + across * across) / 2);
        });
    }
}
