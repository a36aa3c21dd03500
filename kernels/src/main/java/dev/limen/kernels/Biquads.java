package dev.limen.kernels;

import static dev.limen.kernels.Frame.FLUSH;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/**
 * A cascade of second-order recursive filters for each channel of a {@link Frame}. Sections run in delta form, in
 * powers of z - 1: in single precision the direct form cannot place poles that lie close to z = 1.
 */
public final class Biquads {
    /** (z^2 + b1 z + b2) / (z^2 + a1 z + a2). */
    public record Section(double b1, double b2, double a1, double a2) {
        private static final Section IDENTITY = new Section(0, 0, 0, 0);
    }

    /** The coefficients of a pair of sections, after the gain at their input. */
    private static final int COEFFICIENTS = 9;

    private static final int STATES = 4;

    private final int channels;
    private final int stride;
    private final float[][] pairs;

    /** Channel c has the gain {@code gains[c]} and the sections {@code sections[c]}, as many as any other. */
    public Biquads(double[] gains, Section[][] sections) {
        channels = gains.length;
        stride = Frame.padded(channels);
        int count = sections[0].length;
        pairs = new float[(count + 1) / 2][COEFFICIENTS * stride];
        for (int c = 0; c < channels; c++) {
            for (int s = 0; s < 2 * pairs.length; s++) {
                Section section = s < count ? sections[c][s] : Section.IDENTITY;
                float[] pair = pairs[s / 2];
                int at = (1 + s % 2 * 4) * stride + c;
                pair[c] = s < 2 ? (float) gains[c] : 1;
                pair[at] = (float) -(1 + section.a1);
                pair[at + stride] = (float) -(1 + section.a1 + section.a2);
                pair[at + 2 * stride] = (float) (section.b1 - section.a1);
                pair[at + 3 * stride] = (float) (section.b1 - section.a1 + section.b2 - section.a2);
            }
        }
    }

    /** What the filters remember from one frame to the next, before any input. */
    public float[][] atRest() {
        return new float[pairs.length][STATES * stride];
    }

    /** Filters a frame in place, and brings the state up to its end. */
    public void filter(Frame frame, float[][] state) {
        for (int c = 0; c < channels; c += STEP) {
            for (int p = 0; p < pairs.length; p++) {
                filter(frame.values, pairs[p], state[p], c, stride);
            }
        }
    }

    /**
     * Runs two sections at once, so that the processor can work on one while the other waits for its previous output.
     */
    private static void filter(float[] values, float[] pair, float[] state, int c, int stride) {
        FloatVector gain = FloatVector.fromArray(FLOATS, pair, c);
        FloatVector keep1 = FloatVector.fromArray(FLOATS, pair, c + stride);
        FloatVector spring1 = FloatVector.fromArray(FLOATS, pair, c + 2 * stride);
        FloatVector slopeOut1 = FloatVector.fromArray(FLOATS, pair, c + 3 * stride);
        FloatVector levelOut1 = FloatVector.fromArray(FLOATS, pair, c + 4 * stride);
        FloatVector keep2 = FloatVector.fromArray(FLOATS, pair, c + 5 * stride);
        FloatVector spring2 = FloatVector.fromArray(FLOATS, pair, c + 6 * stride);
        FloatVector slopeOut2 = FloatVector.fromArray(FLOATS, pair, c + 7 * stride);
        FloatVector levelOut2 = FloatVector.fromArray(FLOATS, pair, c + 8 * stride);
        FloatVector slope1 = FloatVector.fromArray(FLOATS, state, c).add(FLUSH).sub(FLUSH);
        FloatVector level1 =
                FloatVector.fromArray(FLOATS, state, c + stride).add(FLUSH).sub(FLUSH);
        FloatVector slope2 =
                FloatVector.fromArray(FLOATS, state, c + 2 * stride).add(FLUSH).sub(FLUSH);
        FloatVector level2 =
                FloatVector.fromArray(FLOATS, state, c + 3 * stride).add(FLUSH).sub(FLUSH);
        for (int at = c; at < values.length; at += stride) {
            FloatVector x = FloatVector.fromArray(FLOATS, values, at).mul(gain);
            FloatVector y = slope1.fma(slopeOut1, level1.fma(levelOut1, x));
            slope2.fma(slopeOut2, level2.fma(levelOut2, y)).intoArray(values, at);
            FloatVector push1 = level1.fma(spring1, x);
            FloatVector push2 = level2.fma(spring2, y);
            level1 = level1.add(slope1);
            level2 = level2.add(slope2);
            slope1 = slope1.fma(keep1, push1);
            slope2 = slope2.fma(keep2, push2);
        }
        slope1.intoArray(state, c);
        level1.intoArray(state, c + stride);
        slope2.intoArray(state, c + 2 * stride);
        level2.intoArray(state, c + 3 * stride);
    }
}
