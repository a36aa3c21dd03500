package dev.limen.fit;

import dev.limen.internal.Checks;

/**
 * How many subjects a fit simulates, and when: a fifth during the global search, and the rest in rounds near the best
 * fit. A panel is the group of subjects that is simulated at one point. A larger budget makes the panels larger and does
 * not add points, because the emulator's cost grows with the cube of their number.
 */
public record Budget(int subjects) {
    public static final int LEAST = 100;
    public static final int MOST = 1_000_000;

    static final int ROUNDS = 5;
    static final int SEARCH_BATCH = 10;

    public Budget {
        Checks.count("the subjects of a fit", subjects, LEAST, MOST);
    }

    int searchPanel() {
        return Math.max(2, (subjects + 499) / 500);
    }

    int searchBatches() {
        return subjects / 5 / searchPanel() / SEARCH_BATCH;
    }

    int roundPanel() {
        return 2 * searchPanel();
    }

    int roundPoints() {
        return (subjects - searchSubjects()) / roundPanel() / ROUNDS;
    }

    private int searchSubjects() {
        return searchBatches() * SEARCH_BATCH * searchPanel();
    }

    /** The total number of subjects that a fit may simulate. */
    public int spent() {
        return searchSubjects() + ROUNDS * roundPoints() * roundPanel();
    }
}
