package dev.limen.fit.snobfit;

/** A point to evaluate, and why. */
record Proposal(Coordinates point, PointClass kind) {
    /** The paper's classes 1 to 5. */
    enum PointClass {
        /** The minimum of the quadratic around the best site. */
        QUADRATIC,
        /** A step from a site that is clearly lower than its neighbours. */
        LOCAL,
        /** A step from any other site. */
        NONLOCAL,
        /** In the empty part of a large box. */
        UNEXPLORED,
        /** Far from all other points, when the other classes give too few. */
        FILLING
    }
}
