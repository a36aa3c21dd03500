package dev.limen.kernels;

import static dev.limen.kernels.Frame.FLUSH;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** Leaky integrators. The input of each is one channel of a {@link Frame} less the next, half-wave rectified. */
public final class LeakyDifference {
    private final int count;
    private final float retained;
    private final float[] levels;
    private final float[] sums;

    /**
     * @param count a multiple of 16, and less than the frames' channels
     * @param retained the share of its level that an integrator keeps from one sample to the next
     */
    public LeakyDifference(int count, float retained) {
        if (count != Frame.padded(count)) {
            throw new IllegalArgumentException(count + " integrators do not fill whole vectors");
        }
        this.count = count;
        this.retained = retained;
        levels = new float[count];
        sums = new float[count];
    }

    public void integrate(Frame frame) {
        for (int c = 0; c < count; c += STEP) {
            integrate(frame.values, c, frame.stride);
        }
    }

    private void integrate(float[] values, int c, int stride) {
        FloatVector keep = FloatVector.broadcast(FLOATS, retained);
        FloatVector level = FloatVector.fromArray(FLOATS, levels, c).add(FLUSH).sub(FLUSH);
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int at = c; at < values.length; at += stride) {
            // A float is negative when its bits are, and the integer maximum is far cheaper.
            FloatVector excess = FloatVector.fromArray(FLOATS, values, at)
                    .sub(FloatVector.fromArray(FLOATS, values, at + 1))
                    .reinterpretAsInts()
                    .max(0)
                    .reinterpretAsFloats();
            level = level.fma(keep, excess);
            sum = sum.add(level);
        }
        level.intoArray(levels, c);
        sum.intoArray(sums, c);
    }

    /** An integrator's level at the end of the last frame. */
    public float level(int channel) {
        return levels[channel];
    }

    /** The sum of its levels over that frame. */
    public float sum(int channel) {
        return sums[channel];
    }
}
