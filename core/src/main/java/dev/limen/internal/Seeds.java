package dev.limen.internal;

import java.util.SplittableRandom;

/** Independent random streams from one seed. A stream depends only on its path, never on when or where it is made. */
public final class Seeds {
    private Seeds() {}

    /** The stream for a purpose, such as "blocks", and the indices that tell its units of work apart. */
    public static SplittableRandom stream(long seed, String purpose, long... path) {
        long state = mix(mix(seed) + purpose.hashCode());
        for (long index : path) {
            state = mix(state + index);
        }
        return new SplittableRandom(state);
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
