package dev.limen.kernels;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The processor's own vector shape. No method in this package takes or returns a vector: where the JIT declines to
 * inline such a method, each vector becomes an object on the heap.
 */
final class Species {
    static final int MOST_LANES = 16;

    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() <= MOST_LANES
            ? FloatVector.SPECIES_PREFERRED
            : FloatVector.SPECIES_512;
    static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    static final int STEP = FLOATS.length();
    static final VectorSpecies<Double> DOUBLES = FLOATS.withLanes(double.class);
    static final int DOUBLE_STEP = DOUBLES.length();

    private Species() {}
}
