package dev.limen.study.planning;

import dev.limen.Progress;
import dev.limen.Workers;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.Table;
import java.util.stream.IntStream;

/** A job's finished units. Each is a table, and stays in the journal until it is asked for. */
final class JournalledUnits {
    static final int MAX_UNITS = 1_000_000;

    private final Journal journal;
    private final String name;

    /** The description holds everything that the results depend on. */
    JournalledUnits(String description, Journal journal) {
        this.journal = journal;
        name = Inputs.sha256(description);
    }

    /** Runs the units that the journal lacks. {@code trials} is how many each one simulates. */
    void complete(Work work, long[] units, long[] trials, Runner runner, Workers workers) {
        int[] missing = IntStream.range(0, units.length)
                .filter(n -> !journal.has(step(units[n])))
                .toArray();
        Progress progress = workers.progress();
        if (missing.length < units.length) {
            progress.resume(units.length - missing.length, units.length);
        }
        if (missing.length > 0) {
            progress.expect(IntStream.of(missing).mapToLong(n -> trials[n]).sum());
            runner.run(
                    work,
                    IntStream.of(missing).mapToLong(n -> units[n]).toArray(),
                    // The total is already reported, so ignore each simulation's call to expect(), and pass on only its
                    // progress.
                    new Workers(workers.threads(), done -> progress.advance(done)),
                    (unit, result) -> journal.put(step(unit), result));
        }
    }

    Table table(long unit) {
        return TableBytes.read(journal.get(step(unit)));
    }

    private String step(long unit) {
        return name + " " + unit;
    }
}
