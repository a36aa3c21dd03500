package dev.limen.vision.engine;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import java.util.SplittableRandom;

/** Normal deviates one at a time, from the generator that gives the same bits on every platform. */
public final class Deviates {
    private final LaneRandom random;
    private final float[][] rows = Lanes.rows(2);
    private final float[] drawn = new float[2 * Lanes.COUNT];
    private int used = drawn.length;

    public Deviates(SplittableRandom stream) {
        random = new LaneRandom(stream);
    }

    public float next() {
        if (used == drawn.length) {
            random.normals(1, rows[0], rows[1]);
            System.arraycopy(rows[0], 0, drawn, 0, Lanes.COUNT);
            System.arraycopy(rows[1], 0, drawn, Lanes.COUNT, Lanes.COUNT);
            used = 0;
        }
        return drawn[used++];
    }

    /** A chi-squared deviate with at least 2 degrees of freedom, by Marsaglia and Tsang's method for the gamma. */
    public double chiSquared(int df, SplittableRandom uniforms) {
        double d = df / 2.0 - 1.0 / 3;
        double c = 1 / Math.sqrt(9 * d);
        while (true) {
            double x = next();
            double t = c * x;
            double v = (1 + t) * (1 + t) * (1 + t);
            double u = uniforms.nextDouble();
            // Where |t| < 1/2, the logarithm of the chance of accepting is above -1.5 d t^4.
            if ((Math.abs(t) < 0.5 && u < 1 - 1.5 * d * t * t * t * t)
                    || (v > 0 && StrictMath.log(u) < x * x / 2 + d * (1 - v + StrictMath.log(v)))) {
                return 2 * d * v;
            }
        }
    }
}
