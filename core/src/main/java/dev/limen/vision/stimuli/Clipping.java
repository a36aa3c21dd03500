package dev.limen.vision.stimuli;

import dev.limen.stats.internal.Normal;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Signal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;

/**
 * How many of a trial's pixels fall outside a display's range, for the template with the most such pixels. Masks are
 * ignored.
 */
public final class Clipping {
    /** The largest share of pixels that an experiment may clip. */
    public static final double LIMIT = 0.001;

    private static final int BINS = 512;
    private static final int HALVINGS = 30;

    private final double background;
    private final double largest;
    private final int pixelSize;

    /** For each template, the share of its pixels at each signal, evenly from -largest to largest. */
    private final List<double[]> histograms;

    public Clipping(TemplateSet templates) {
        this(List.of(templates), templates.background());
    }

    /** For the worst of some sets that have one size, with their signals on some grey level. */
    public Clipping(List<TemplateSet> sets, double background) {
        TemplateSet templates = sets.get(0);
        List<Signal> signals = sets.stream()
                .flatMap(set -> set.signals().stream())
                .map(signal -> signal.inInterval(0))
                .toList();
        this.background = background;
        int pixels = templates.width() * templates.canvas().height();
        largest = peak(signals);
        pixelSize = templates.pixelSize();
        histograms = signals.stream().map(signal -> histogram(signal, pixels)).toList();
    }

    private double[] histogram(Signal signal, int pixels) {
        double[] shares = new double[2 * BINS + 1];
        for (int pixel = 0; pixel < pixels; pixel++) {
            shares[(int) Math.rint(signal.at(pixel) / largest * BINS) + BINS] += 1.0 / pixels;
        }
        return shares;
    }

    /** The largest of some signals at contrast 1, in grey levels. */
    static double peak(List<Signal> signals) {
        return signals.stream().mapToDouble(Signal::peak).reduce(Double.MIN_NORMAL, Math::max);
    }

    /** The expected share. */
    public double share(double contrast, double noiseSd) {
        double sd = Math.max(1e-9, noiseSd / pixelSize);
        double[] lost = new double[2 * BINS + 1];
        for (int bin = 0; bin < lost.length; bin++) {
            double level = background + contrast * largest * (bin - BINS) / BINS;
            lost[bin] = Normal.cdf((-0.5 - level) / sd) + Normal.cdf((level - 255.5) / sd);
        }
        double worst = 0;
        for (double[] shares : histograms) {
            double sum = 0;
            for (int bin = 0; bin < lost.length; bin++) {
                sum += shares[bin] * lost[bin];
            }
            worst = Math.max(worst, sum);
        }
        return worst;
    }

    /** The largest contrast up to a ceiling that keeps within the {@link #LIMIT}, if any does. */
    public OptionalDouble largestContrast(double ceiling, double noiseSd) {
        return largest(ceiling, contrast -> share(contrast, noiseSd) <= LIMIT);
    }

    /** The same for the noise. */
    public OptionalDouble largestNoise(double contrast, double ceiling) {
        return largest(ceiling, noiseSd -> share(contrast, noiseSd) <= LIMIT);
    }

    private static OptionalDouble largest(double ceiling, DoublePredicate fits) {
        if (fits.test(ceiling)) {
            return OptionalDouble.of(ceiling);
        }
        double low = 0;
        for (int n = 1; n <= HALVINGS; n++) {
            double tried = low + Math.scalb(ceiling, -n);
            low = fits.test(tried) ? tried : low;
        }
        return low > 0 ? OptionalDouble.of(low) : OptionalDouble.empty();
    }
}
