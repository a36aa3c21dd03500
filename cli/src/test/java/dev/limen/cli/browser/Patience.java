package dev.limen.cli.browser;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits for something outside the page. The limit only ends a test that would otherwise hang. */
final class Patience {
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    interface Condition {
        boolean holds() throws IOException;
    }

    private Patience() {}

    static void until(String what, Condition condition) throws IOException {
        if (!ever(condition)) {
            throw new AssertionError("waited in vain until " + what);
        }
    }

    static boolean ever(Condition condition) throws IOException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
        return true;
    }
}
