package dev.limen.kernels;

/**
 * A running sum of outer products, in double precision. The loop is plain because it runs once for a set of images:
 * the JIT vectorises it when the set is large, and when it is small the Vector API would still be warming up.
 */
public final class GramSum {
    private static final int DEPTH = 8;

    private final double[][] lower;
    private final double[][] pending;
    private int waiting;

    public GramSum(int size) {
        lower = new double[size][];
        for (int r = 0; r < size; r++) {
            lower[r] = new double[r + 1];
        }
        pending = new double[DEPTH][size];
    }

    /** Adds x times its transpose. */
    public void add(double[] x) {
        System.arraycopy(x, 0, pending[waiting++], 0, x.length);
        if (waiting == DEPTH) {
            for (int r = 0; r < lower.length; r++) {
                addToRow(r);
            }
            waiting = 0;
        }
    }

    /** The sum's lower triangle: row r has r + 1 entries. */
    public double[][] lowerTriangle() {
        double[] zero = new double[lower.length];
        while (waiting > 0) {
            add(zero);
        }
        return lower;
    }

    private void addToRow(int r) {
        addFour(lower[r], r, pending[0], pending[1], pending[2], pending[3]);
        addFour(lower[r], r, pending[4], pending[5], pending[6], pending[7]);
    }

    private static void addFour(double[] row, int r, double[] a, double[] b, double[] c, double[] d) {
        double ar = a[r];
        double br = b[r];
        double cr = c[r];
        double dr = d[r];
        for (int i = 0; i < row.length; i++) {
            row[i] += (ar * a[i] + br * b[i]) + (cr * c[i] + dr * d[i]);
        }
    }
}
