package dev.limen.study.planning;

import dev.limen.Workers;
import java.util.function.BiConsumer;

/** Where units of work run. */
@FunctionalInterface
public interface Runner {
    /** On this machine's threads. */
    Runner LOCAL = (work, units, workers, done) -> {
        // With few units, give each unit several threads, or some threads would be idle at the end.
        int each = Math.max(1, Math.min(workers.threads(), 4 * workers.threads() / units.length));
        Workers within = new Workers(each, workers.progress());
        workers.forEach(units.length, n -> done.accept(units[n], work.run(units[n], within)));
    };

    /**
     * Runs some units, of which there is at least one. Neighbours share their stimuli, so it starts them in about this
     * order. It hands each result to {@code done} as it arrives, from any thread, and keeps none; and it reports the
     * trials simulated to the progress of {@code workers}.
     */
    void run(Work work, long[] units, Workers workers, BiConsumer<Long, byte[]> done);
}
