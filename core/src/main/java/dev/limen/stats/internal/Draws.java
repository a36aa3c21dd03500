package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.KthSelector;

/** Inference from draws of a posterior. */
public final class Draws {
    private Draws() {}

    /** A statistic's median and central 95%. */
    public static <T> Measure interval(List<T> draws, ToDoubleFunction<T> statistic) {
        double[] values = new double[draws.size()];
        for (int n = 0; n < values.length; n++) {
            values[n] = statistic.applyAsDouble(draws.get(n));
        }
        int beyond = (int) (Measure.TAIL * values.length);
        KthSelector selector = new KthSelector();
        return Measure.of(
                selector.select(values, null, values.length / 2),
                selector.select(values, null, beyond),
                selector.select(values, null, values.length - 1 - beyond));
    }
}
