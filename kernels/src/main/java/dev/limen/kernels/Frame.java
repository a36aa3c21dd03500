package dev.limen.kernels;

import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.MOST_LANES;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** A short stretch of many parallel signals, stored instant by instant so that a vector spans neighbouring channels. */
public final class Frame {
    /** Adding and subtracting this zeroes what is under 1e-22, before it decays into the slow subnormal numbers. */
    static final float FLUSH = 1e-15f;

    /** Where the approximation of tanh meets 1. */
    private static final float SATURATED = 6.297f;

    final int channels;
    final int stride;
    final float[] values;

    public Frame(int channels, int samples) {
        this.channels = channels;
        stride = padded(channels);
        values = new float[stride * samples];
    }

    /** The number of channels, rounded up to fit whole vectors of any width. */
    static int padded(int channels) {
        return (channels + MOST_LANES - 1) / MOST_LANES * MOST_LANES;
    }

    public float get(int channel, int sample) {
        return values[sample * stride + channel];
    }

    /** Gives every channel the same signal. */
    public void fill(float[] signal) {
        for (int t = 0, at = 0; at < values.length; t++, at += stride) {
            fill(at, signal[t]);
        }
    }

    private void fill(int at, float value) {
        FloatVector same = FloatVector.broadcast(FLOATS, value);
        for (int c = 0; c < channels; c += STEP) {
            same.intoArray(values, at + c);
        }
    }

    /** Replaces each value y by tanh(slope y), to within 1e-5. */
    public void saturate(float slope) {
        for (int at = 0; at < values.length; at += stride) {
            saturate(at, slope);
        }
    }

    /** Lambert's continued fraction, to the ninth term. */
    private void saturate(int at, float slope) {
        for (int c = 0; c < channels; c += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, values, at + c)
                    .mul(slope)
                    .min(SATURATED)
                    .max(-SATURATED);
            // The offset keeps the squares of faint signals from being subnormal.
            FloatVector square = x.fma(x, FloatVector.broadcast(FLOATS, FLUSH));
            FloatVector above = square.add(990f)
                    .fma(square, FloatVector.broadcast(FLOATS, 135135f))
                    .fma(square, FloatVector.broadcast(FLOATS, 4729725f))
                    .fma(square, FloatVector.broadcast(FLOATS, 3.4459424e7f));
            FloatVector below = square.fma(45f, 13860f)
                    .fma(square, FloatVector.broadcast(FLOATS, 945945f))
                    .fma(square, FloatVector.broadcast(FLOATS, 16216200f))
                    .fma(square, FloatVector.broadcast(FLOATS, 3.4459424e7f));
            x.mul(above).div(below).intoArray(values, at + c);
        }
    }
}
