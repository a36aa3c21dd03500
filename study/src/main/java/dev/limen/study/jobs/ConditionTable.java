package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Condition;
import java.util.Collections;
import java.util.List;

/** A table whose rows each start with a condition, and end with its stimulus and a note. */
final class ConditionTable {
    /** Adds rows for one condition. */
    interface Rows {
        void add(String note, Object... cells);
    }

    private final Table.Builder table;

    ConditionTable(String name, List<String> by, Object... columns) {
        table = Table.named(name, Condition.columns(by), List.of(columns), Condition.stimulusColumns(), "note");
        List<String> all = table.build().columns();
        for (String column : by) {
            if (Collections.frequency(all, column) > 1) {
                throw new InvalidInputException(
                        "--by " + column + ": " + name + ".csv has a column of that name; rename yours");
            }
        }
    }

    Rows of(Condition condition) {
        return (note, cells) -> table.row(condition.cells(), List.of(cells), condition.stimulus(), note);
    }

    Table build() {
        return table.build();
    }
}
