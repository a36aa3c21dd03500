package dev.limen.kernels;

import java.util.Arrays;

/**
 * The unit that kernels work on: a <em>row</em>, a {@code float[COUNT]} that holds one value for each of
 * {@link #COUNT} independent simulations. The count is fixed, so the processor's vector width cannot change a result.
 */
public final class Lanes {
    public static final int COUNT = 256;

    private Lanes() {}

    public static float[] row() {
        return new float[COUNT];
    }

    public static float[][] rows(int count) {
        return new float[count][COUNT];
    }

    /** Rows that hold 0, 1, 2 and so on in every lane. */
    public static float[][] numbers(int count) {
        float[][] rows = rows(count);
        for (int n = 1; n < count; n++) {
            Arrays.fill(rows[n], (float) n);
        }
        return rows;
    }

    /**
     * Refuses a Java that cannot run the kernels. Otherwise the first would fail with a missing class, or seem to hang.
     *
     * @throws UnsuitableMachineException without the Vector API, or without fused multiply-add
     */
    public static void requireVectorApi() {
        try {
            Class.forName("jdk.incubator.vector.FloatVector", false, Lanes.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new UnsuitableMachineException(
                    "Limen needs the Vector API: start Java with --add-modules jdk.incubator.vector");
        }
        if (!HotSpot.HAS_FMA) {
            throw new UnsuitableMachineException("this needs a processor with fused multiply-add (FMA), without which"
                    + " Java is far too slow. Most made since 2013 have it; in a virtual machine, choose"
                    + " the host's type of processor");
        }
    }
}
