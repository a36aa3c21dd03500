package dev.limen.vision;

import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import java.util.Arrays;

/** Independent Gaussian noise in each pixel, with an SD in grey levels. */
record WhiteNoise(double sd) implements NoiseField {
    WhiteNoise {
        Checks.aboveZero("the noise SD", sd);
    }

    @Override
    public void addTo(float[] levels, int width, long seed) {
        Lanes.requireVectorApi();
        LaneRandom random = new LaneRandom(Seeds.stream(seed, "pixels"));
        float[][] deviates = Lanes.rows(2);
        for (int from = 0; from < levels.length; from += 2 * Lanes.COUNT) {
            random.normals(1, deviates[0], deviates[1]);
            add(levels, from, deviates[0]);
            add(levels, from + Lanes.COUNT, deviates[1]);
        }
    }

    private void add(float[] levels, int from, float[] deviates) {
        int count = Math.min(deviates.length, levels.length - from);
        for (int n = 0; n < count; n++) {
            levels[from + n] = (float) (levels[from + n] + sd * deviates[n]);
        }
    }

    @Override
    public double[] covarianceTimes(float[] image, int width) {
        double[] product = new double[image.length];
        Arrays.setAll(product, pixel -> sd * sd * image[pixel]);
        return product;
    }
}
