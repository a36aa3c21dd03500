package dev.limen.fit.snobfit;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Coordinates that cannot change and are compared by value. */
final class Coordinates {
    private final double[] coordinates;

    Coordinates(int dimensions, IntToDoubleFunction coordinate) {
        coordinates = new double[dimensions];
        for (int i = 0; i < dimensions; i++) {
            // Adding zero turns -0.0, which equals() would tell apart, into 0.0.
            coordinates[i] = coordinate.applyAsDouble(i) + 0.0;
        }
    }

    static Coordinates of(double... coordinates) {
        return new Coordinates(coordinates.length, i -> coordinates[i]);
    }

    int dimensions() {
        return coordinates.length;
    }

    double get(int axis) {
        return coordinates[axis];
    }

    Coordinates with(int axis, double coordinate) {
        return new Coordinates(dimensions(), i -> i == axis ? coordinate : get(i));
    }

    double squaredDistance(Coordinates other) {
        double sum = 0;
        for (int i = 0; i < coordinates.length; i++) {
            double difference = coordinates[i] - other.coordinates[i];
            sum += difference * difference;
        }
        return sum;
    }

    /** The greatest difference in any one coordinate. */
    double separation(Coordinates other) {
        double greatest = 0;
        for (int i = 0; i < coordinates.length; i++) {
            greatest = Math.max(greatest, Math.abs(coordinates[i] - other.coordinates[i]));
        }
        return greatest;
    }

    double[] toArray() {
        return coordinates.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Coordinates point && Arrays.equals(coordinates, point.coordinates);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(coordinates);
    }

    @Override
    public String toString() {
        return Arrays.toString(coordinates);
    }
}
