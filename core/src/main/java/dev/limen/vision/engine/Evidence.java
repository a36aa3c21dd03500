package dev.limen.vision.engine;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.LaneTable;
import dev.limen.kernels.Lanes;

/** Eq. 3 of Peterson et al. 2009 for a noisy image in each lane, drawn in the span of the templates. */
final class Evidence {
    /**
     * The largest d' that is simulated between the closest templates. No answer changes above it, and it is too small
     * to overflow.
     */
    private static final double CERTAIN_D_PRIME = 1000;

    private final Geometry geometry;
    private final float scale;
    private final LaneTable means;
    private final float[][] scratch;
    private final float[][] deviates;

    Evidence(Geometry geometry, int relevant, double contrastOverNoise) {
        this.geometry = geometry;
        scale = (float) Math.min(contrastOverNoise * geometry.extent(), CERTAIN_D_PRIME / geometry.closest());
        means = geometry.means(relevant);
        scratch = means.scratch();
        deviates = Lanes.rows(geometry.noise().inputRows());
    }

    /** The log likelihood of each template, in bits, as its mean given the identity shown and its noise. */
    void draw(LaneRandom random, float[] shown, float[][] mean, float[][] noise) {
        for (int row = 0; row < Math.min(geometry.rank(), deviates.length); row += 2) {
            random.normals(scale, deviates[row], deviates[row + 1]);
        }
        geometry.noise().multiply(deviates, noise);
        means.column(shown, scale * scale, scratch, mean);
    }
}
