package dev.limen.vision.stimuli;

import dev.limen.internal.Checks;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Region;
import java.util.List;

/** Makes feature sets from aligned photographs: one region of each identity, blended into a base image. */
public final class Composite {
    private Composite() {}

    /** The pixel-by-pixel mean of images of one size. */
    public static GreyImage mean(List<GreyImage> images) {
        return GreyImage.of(images.get(0).width(), images.get(0).height(), (x, y) -> {
            double sum = 0;
            for (GreyImage image : images) {
                sum += image.level(x, y);
            }
            return sum / images.size();
        });
    }

    /**
     * The base, with a region taken from the photograph. The photograph's share rises as a raised cosine over
     * {@code softEdge} pixels inward from the region's border, so nothing outside the region changes.
     */
    public static GreyImage blend(GreyImage base, GreyImage photograph, Region region, double softEdge) {
        region.checkInside(base);
        region.checkInside(photograph);
        Checks.atLeastZero("the soft edge", softEdge);
        double[] across = ramps(region.width(), softEdge);
        double[] down = ramps(region.height(), softEdge);
        return GreyImage.of(base.width(), base.height(), (x, y) -> {
            double level = base.level(x, y);
            return region.contains(x, y)
                    ? level + across[x - region.x()] * down[y - region.y()] * (photograph.level(x, y) - level)
                    : level;
        });
    }

    private static double[] ramps(int length, double softEdge) {
        double[] shares = new double[length];
        for (int i = 0; i < length; i++) {
            double inside = Math.min(i, length - 1 - i) + 0.5;
            shares[i] = inside >= softEdge ? 1 : (1 - StrictMath.cos(Math.PI * inside / softEdge)) / 2;
        }
        return shares;
    }
}
