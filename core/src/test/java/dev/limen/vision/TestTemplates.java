package dev.limen.vision;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small template sets of one row of pixels on a background of 0. */
public final class TestTemplates {
    private TestTemplates() {}

    public static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(n -> prefix + n).toList();
    }

    /** Features f0, f1... and identities i0, i1..., from {@code pixels[feature][identity]}. */
    public static TemplateSet of(double[][][] pixels) {
        List<String> features = names("f", pixels.length);
        List<String> identities = names("i", pixels[0].length);
        return TemplateSet.of(features, identities, 0, (feature, identity) -> {
            double[] row = pixels[features.indexOf(feature)][identities.indexOf(identity)];
            return GreyImage.of(row.length, 1, (x, y) -> row[x]);
        });
    }

    /** Orthogonal templates of energy 1 in noise of SD 1, so that the contrast is d'. */
    public static LearningTask orthogonal(int features, int identities) {
        double[][][] pixels = new double[features][identities][features * identities];
        for (int k = 0; k < features * identities; k++) {
            pixels[k / identities][k % identities][k] = 1;
        }
        return LearningTask.of(of(pixels)).withNoiseSd(1);
    }

    /** Whole numbers from -9 to 9, so that energies differ and sums with other whole numbers are exact. */
    public static double[][][] randomPixels(SplittableRandom random, int features, int identities, int pixels) {
        double[][][] values = new double[features][identities][];
        for (double[][] set : values) {
            for (int i = 0; i < identities; i++) {
                set[i] = random.ints(pixels, -9, 10).asDoubleStream().toArray();
            }
        }
        return values;
    }
}
