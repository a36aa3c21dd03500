package dev.limen.fit;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/**
 * Chooses the points to simulate next, by sampling the likelihood raised to 1 / temperature. Most points fall near the
 * edge of the 95% region, where they best determine its limits. Those at the highest temperature explore other peaks.
 */
final class DesignSampler {
    private static final double[] TEMPERATURES = {1, 2, 4, 4, 8, 16, 64, 256};
    private static final int STEPS = 120;

    private final ToDoubleFunction<double[]> deviance;
    private final List<double[]> known;
    private final double[] deviances;

    DesignSampler(ToDoubleFunction<double[]> deviance, List<double[]> known) {
        this.deviance = deviance;
        this.known = known;
        deviances = known.stream().mapToDouble(deviance).toArray();
    }

    /** The end of a short Metropolis chain. Successive numbers take the temperatures in turn. */
    double[] point(int number, SplittableRandom random) {
        double scale = 2 * TEMPERATURES[number % TEMPERATURES.length];
        // The least of these sums picks a known point in proportion to its flattened likelihood (the Gumbel trick).
        double[] keys = IntStream.range(0, deviances.length)
                .mapToDouble(n -> deviances[n] / scale + FastMath.log(-FastMath.log(random.nextDouble())))
                .toArray();
        int first = IntStream.range(0, keys.length).reduce(0, (a, b) -> keys[b] < keys[a] ? b : a);
        double[] point = known.get(first);
        double value = deviances[first];
        for (int step = 0; step < STEPS && point.length > 0; step++) {
            double[] next = point.clone();
            int moved = step % next.length;
            // A step past a bound stops on it, since an emulator is poor beyond its last point.
            double stride = (2 * random.nextDouble() - 1) * FastMath.pow(0.01, random.nextDouble());
            next[moved] = Math.max(0, Math.min(1, next[moved] + stride));
            double nextValue = deviance.applyAsDouble(next);
            if (nextValue - value < -scale * FastMath.log(random.nextDouble())) {
                point = next;
                value = nextValue;
            }
        }
        return point;
    }
}
