package dev.limen.vision.analysis;

import java.util.SplittableRandom;

/** Counts many draws among a few kinds, without making each draw. */
final class Multinomial {
    private Multinomial() {}

    /** Adds to each kind's count its share of the draws. The chances are in proportion to the weights. */
    static void add(int draws, double[] weights, SplittableRandom random, int[] counts) {
        // Summed from the first kind up, the first with any weight gets a chance of exactly 1.
        double[] totals = weights.clone();
        for (int kind = 1; kind < totals.length; kind++) {
            totals[kind] += totals[kind - 1];
        }
        for (int kind = weights.length - 1, left = draws; left > 0; kind--) {
            int count = binomial(left, weights[kind] / totals[kind], random);
            counts[kind] += count;
            left -= count;
        }
    }

    /** Compares n uniform numbers with p one binary digit at a time. Each digit settles about half of them. */
    private static int binomial(int n, double p, SplittableRandom random) {
        int below = 0;
        while (n > 0 && p < 1) {
            int zeros = Long.bitCount(random.nextLong() >>> -n);
            for (int word = 0; word < (n - 1) / Long.SIZE; word++) {
                zeros += Long.bitCount(random.nextLong());
            }
            int digit = (int) (2 * p);
            p = 2 * p - digit;
            below += digit * zeros;
            n = zeros + digit * (n - 2 * zeros);
        }
        return below + n;
    }
}
