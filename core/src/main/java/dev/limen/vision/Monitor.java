package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.interpolation.LinearInterpolator;

/** A display's 256 codes, and the linear grey level that each one shows: 0 for black and 255 for white. */
public final class Monitor {
    private static final int CODES = 256;

    /** Levels are looked up to this fraction of one, which is finer than any step that matters. */
    private static final int SUBDIVISIONS = 32;

    /** Readings are joined by straight lines in this root of the luminance, in which a display is nearly linear. */
    private static final double USUAL_GAMMA = 2.2;

    private final double[] levels;
    private final byte[] nearest = new byte[(CODES - 1) * SUBDIVISIONS + 1];

    private Monitor(double[] levels) {
        this.levels = levels;
        int code = 0;
        for (int n = 0; n < nearest.length; n++) {
            while (code < CODES - 1 && 2.0 * n / SUBDIVISIONS > levels[code] + levels[code + 1]) {
                code++;
            }
            nearest[n] = (byte) code;
        }
    }

    /**
     * A display with this luminance for each code, in any unit.
     *
     * @throws InvalidInputException unless the luminance rises with the code
     */
    public static Monitor of(DoubleUnaryOperator luminance) {
        double[] values =
                IntStream.range(0, CODES).asDoubleStream().map(luminance).toArray();
        double range = values[CODES - 1] - values[0];
        if (!(range > 0) || IntStream.range(1, CODES).anyMatch(code -> !(values[code] >= values[code - 1]))) {
            throw new InvalidInputException("a display's luminance must rise with the grey level");
        }
        return new Monitor(IntStream.range(0, CODES)
                .mapToDouble(code -> 255 * (values[code] - values[0]) / range)
                .toArray());
    }

    /**
     * From a photometer's readings of luminance, in any unit, at some grey levels.
     *
     * @throws InvalidInputException unless there are five levels or more, from 0 to 255, and the luminance rises
     */
    public static Monitor measured(SortedMap<Double, List<Double>> readings) {
        if (readings.size() < 5 || !readings.containsKey(0.0) || !readings.containsKey(255.0)) {
            throw new InvalidInputException("give readings at five levels or more, among them 0 and 255");
        }
        double[] levels = readings.keySet().stream().mapToDouble(x -> x).toArray();
        double[] means = readings.values().stream()
                .mapToDouble(all -> all.stream().mapToDouble(x -> x).sum() / all.size())
                .toArray();
        double[] roots = new double[means.length];
        for (int n = 1; n < roots.length; n++) {
            if (means[n] < means[n - 1]) {
                throw new InvalidInputException("the luminance at level " + (int) levels[n] + " is below that at "
                        + (int) levels[n - 1] + "; measure them again, or leave one out");
            }
            roots[n] = StrictMath.pow(means[n] - means[0], 1 / USUAL_GAMMA);
        }
        UnivariateFunction root = new LinearInterpolator().interpolate(levels, roots);
        return of(code -> StrictMath.pow(root.value(code), USUAL_GAMMA));
    }

    /** The code, from 0 to 255, that is nearest to a linear level in luminance. */
    public int code(double level) {
        return nearest[Math.max(0, Math.min(nearest.length - 1, (int) (level * SUBDIVISIONS + 0.5)))] & 0xff;
    }

    /**
     * The linear level that a code shows.
     *
     * @throws IndexOutOfBoundsException unless the code is from 0 to 255
     */
    public double level(int code) {
        return levels[code];
    }

    /** An image's codes, row by row. */
    public byte[] codes(GreyImage image) {
        byte[] codes = new byte[image.pixels()];
        for (int n = 0; n < codes.length; n++) {
            codes[n] = (byte) code(image.level(n));
        }
        return codes;
    }

    /**
     * The code for each of some levels. It needs the Vector API.
     *
     * @hidden
     */
    public byte[] codes(float[] wanted) {
        byte[] codes = new byte[wanted.length];
        int[] halves = new int[Lanes.COUNT];
        int n = 0;
        for (; n + Lanes.COUNT <= codes.length; n += Lanes.COUNT) {
            // This is code(), in single precision: a power of two scales a level exactly.
            Rows.floors(wanted, n, 2 * SUBDIVISIONS, (float) (2 * nearest.length - 2), halves);
            lookUp(halves, codes, n);
        }
        for (; n < codes.length; n++) {
            codes[n] = (byte) code(wanted[n]);
        }
        return codes;
    }

    private void lookUp(int[] halves, byte[] codes, int from) {
        for (int i = 0; i < Lanes.COUNT; i++) {
            codes[from + i] = nearest[(halves[i] + 1) >> 1];
        }
    }

    /**
     * An image's codes with noise of their own, so that a level between two codes is shown rightly on average. The noise
     * is triangular over two steps. That makes its variance three times that of rounding at any level, so that it gives
     * no sign of the signal.
     *
     * @hidden
     */
    public byte[] dithered(float[] wanted, SplittableRandom random) {
        byte[] codes = new byte[wanted.length];
        for (int n = 0; n < codes.length; n++) {
            int near = code(wanted[n]);
            int below = Math.max(0, Math.min(CODES - 2, levels[near] > wanted[n] ? near - 1 : near));
            double step = levels[below + 1] - levels[below];
            double place = below + (step > 0 ? (wanted[n] - levels[below]) / step : 0);
            double code = Math.rint(place + random.nextDouble() - random.nextDouble());
            codes[n] = (byte) (int) Math.max(0, Math.min(CODES - 1, code));
        }
        return codes;
    }

    /** The image with each level replaced by its code, as a file must hold it to look right on this display. */
    public GreyImage coded(GreyImage image) {
        return GreyImage.of(image.width(), image.height(), (x, y) -> code(image.level(x, y)));
    }

    /** The SD of the error of rounding to a code, near a level. */
    public double roundingSd(double level) {
        int code = Math.max(1, Math.min(CODES - 2, code(level)));
        return (levels[code + 1] - levels[code - 1]) / 2 / Math.sqrt(12);
    }
}
