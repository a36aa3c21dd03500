package dev.limen.vision.engine;

import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.vision.NoiseField;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.Region;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.ConjugateGradient;
import org.hipparchus.linear.RealLinearOperator;
import org.hipparchus.linear.RealVector;
import org.jspecify.annotations.Nullable;

/** The noise of a task: Gaussian, independent between intervals, and white or filtered. */
public final class PixelNoise implements NoiseField {
    /** The relative error that is left in the weights under a mask. */
    private static final double TOLERANCE = 1e-8;

    private static final int MOST_STEPS = 20_000;

    private record SpectrumAtSize(NoiseSpectrum spectrum, int width, int height) {}

    /** A spectrum at one size of image. It is costly, and every trial needs it, so the latest is kept. */
    private static final class Power {
        private static volatile @Nullable Power latest;

        private final SpectrumAtSize shape;
        private final double[] values;
        private final FourierFilter filter;

        private Power(SpectrumAtSize shape) {
            this.shape = shape;
            filter = new FourierFilter(shape.width(), shape.height());
            values = shape.spectrum().power(shape.width(), shape.height());
        }

        static Power of(SpectrumAtSize shape) {
            Power known = latest;
            if (known == null || !known.shape.equals(shape)) {
                known = new Power(shape);
                latest = known;
            }
            return known;
        }
    }

    private final double sd;
    private final double whiteVariance;

    /** Null for white noise. */
    private final @Nullable Power power;

    private PixelNoise(double sd, double whiteVariance, @Nullable Power power) {
        this.sd = sd;
        this.whiteVariance = whiteVariance;
        this.power = power;
    }

    public static PixelNoise white(double sd) {
        return new PixelNoise(Checks.atLeastZero("the noise SD", sd), 0, null);
    }

    public static PixelNoise of(double sd, NoiseSpectrum spectrum, Canvas canvas) {
        return spectrum.isWhite()
                ? white(sd)
                : new PixelNoise(sd, 0, Power.of(new SpectrumAtSize(spectrum, canvas.width(), canvas.height())));
    }

    /** This noise with independent white noise added, or taken out if the variance is negative. */
    public PixelNoise plusWhite(double variance) {
        return power == null || sd == 0
                ? white(Math.sqrt(Math.max(0, variance() + variance)))
                : new PixelNoise(sd, whiteVariance + variance, power);
    }

    public boolean isWhite() {
        return power == null;
    }

    /** In a pixel. */
    public double variance() {
        return sd * sd + whiteVariance;
    }

    /** The variance of the white noise that has the power of this noise's weakest frequency. */
    public double leastPower() {
        return sd * sd * (power == null ? 1 : Arrays.stream(power.values).min().orElseThrow()) + whiteVariance;
    }

    @Override
    public void addTo(float[] levels, int width, long seed) {
        if (power == null) {
            addWhite(levels, sd, seed);
            return;
        }
        float[] white = new float[levels.length];
        addWhite(white, 1, seed);
        double[] noise = filtered(n -> white[n], white.length, each -> Math.sqrt(Math.max(0, each)));
        for (int n = 0; n < levels.length; n++) {
            levels[n] += (float) noise[n];
        }
    }

    private static void addWhite(float[] levels, double sd, long seed) {
        Lanes.requireVectorApi();
        if (sd == 0) {
            return;
        }
        LaneRandom random = new LaneRandom(Seeds.stream(seed, "pixels"));
        float[][] deviates = Lanes.rows(2);
        for (int from = 0; from < levels.length; from += 2 * Lanes.COUNT) {
            random.normals(1, deviates[0], deviates[1]);
            add(levels, from, sd, deviates[0]);
            add(levels, from + Lanes.COUNT, sd, deviates[1]);
        }
    }

    private static void add(float[] levels, int from, double sd, float[] deviates) {
        int count = Math.min(deviates.length, levels.length - from);
        if (count == Lanes.COUNT && sd == Math.rint(sd) && sd < 256) {
            // The sum in double precision is then exact, so this gives the same levels without slow conversions.
            Rows.addScaledAt(levels, from, (float) sd, deviates);
            return;
        }
        for (int n = 0; n < count; n++) {
            levels[from + n] = (float) (levels[from + n] + sd * deviates[n]);
        }
    }

    @Override
    public double[] covarianceTimes(float[] image, int width) {
        return filtered(n -> image[n], image.length, each -> each);
    }

    /** An image filtered by a function of the noise's power at each frequency. */
    private double[] filtered(IntToDoubleFunction image, int length, DoubleUnaryOperator gain) {
        Power own = power;
        if (own != null) {
            return own.filter.apply(image, length, n -> gain.applyAsDouble(sd * sd * own.values[n] + whiteVariance));
        }
        double factor = gain.applyAsDouble(variance());
        double[] product = new double[length];
        Arrays.setAll(product, n -> factor * image.applyAsDouble(n));
        return product;
    }

    /**
     * The weights by which the ideal observer looks for a signal: the inverse of the visible pixels' correlation matrix,
     * times the signal. In white noise they are the signal itself. Hiding pixels leaves a matrix that is no longer a
     * filter, so conjugate gradients solve it, with the whole image's inverse filter as the preconditioner.
     */
    public double[] prewhitened(IntToDoubleFunction signal, Canvas canvas, Region window) {
        boolean[] visible = new boolean[canvas.pixels()];
        double[] seen = new double[visible.length];
        boolean whole = true;
        for (int n = 0; n < visible.length; n++) {
            visible[n] = canvas.isVisible(n, window);
            seen[n] = visible[n] ? signal.applyAsDouble(n) : 0;
            whole &= visible[n];
        }
        if (power == null || sd == 0 || Arrays.stream(seen).allMatch(level -> level == 0)) {
            return seen;
        }
        RealLinearOperator inverse = onVisible(visible, each -> variance() / each);
        RealVector target = new ArrayRealVector(seen, false);
        return (whole
                        ? inverse.operate(target)
                        : new ConjugateGradient(MOST_STEPS, TOLERANCE, false)
                                .solve(onVisible(visible, each -> each / variance()), inverse, target))
                .toArray();
    }

    private RealLinearOperator onVisible(boolean[] visible, DoubleUnaryOperator gain) {
        return new RealLinearOperator() {
            @Override
            public int getRowDimension() {
                return visible.length;
            }

            @Override
            public int getColumnDimension() {
                return visible.length;
            }

            @Override
            public RealVector operate(RealVector image) {
                double[] product = filtered(image::getEntry, visible.length, gain);
                Arrays.setAll(product, n -> visible[n] ? product[n] : 0);
                return new ArrayRealVector(product, false);
            }
        };
    }
}
