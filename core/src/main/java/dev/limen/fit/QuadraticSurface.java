package dev.limen.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A costly function's change near a point, to second order, from central differences: n (n + 1) + 1 evaluations. */
public final class QuadraticSurface {
    /** How far it is trusted, in steps along each axis. */
    private static final double REACH = 1.6;

    private final double[] centre;
    private final double step;

    /** The first and second differences along each axis, and each pair of axes: (0, 0), (1, 0), (1, 1), (2, 0)... */
    private final List<double[]> odd = new ArrayList<>();

    private final List<double[]> even = new ArrayList<>();

    public QuadraticSurface(double[] centre, double step, UnaryOperator<double[]> function) {
        this.centre = centre.clone();
        this.step = step;
        double[] middle = function.apply(centre);
        for (int i = 0; i < centre.length; i++) {
            for (int j = 0; j <= i; j++) {
                double[] up = function.apply(moved(i, j, step));
                double[] down = function.apply(moved(i, j, -step));
                IntStream values = IntStream.range(0, middle.length);
                odd.add(values.mapToDouble(k -> (up[k] - down[k]) / 2).toArray());
                values = IntStream.range(0, middle.length);
                even.add(values.mapToDouble(k -> (up[k] + down[k]) / 2 - middle[k])
                        .toArray());
            }
        }
    }

    private double[] moved(int i, int j, double by) {
        double[] point = centre.clone();
        point[i] = centre[i] + by;
        point[j] = centre[j] + by;
        return point;
    }

    public boolean covers(double[] point) {
        return IntStream.range(0, point.length).allMatch(i -> Math.abs(point[i] - centre[i]) <= REACH * step);
    }

    /** The function at a point, less that at the centre. */
    public double[] change(double[] point) {
        double[] change = new double[odd.get(0).length];
        for (int i = 0; i < point.length; i++) {
            double x = (point[i] - centre[i]) / step;
            double[] slope = odd.get(at(i, i));
            double[] bend = even.get(at(i, i));
            for (int j = 0; j <= i; j++) {
                double y = (point[j] - centre[j]) / step;
                double[] both = even.get(at(i, j));
                double[] other = even.get(at(j, j));
                for (int k = 0; k < change.length; k++) {
                    change[k] += i == j ? x * (slope[k] + x * bend[k]) : x * y * (both[k] - bend[k] - other[k]);
                }
            }
        }
        return change;
    }

    private static int at(int i, int j) {
        return i * (i + 1) / 2 + j;
    }
}
