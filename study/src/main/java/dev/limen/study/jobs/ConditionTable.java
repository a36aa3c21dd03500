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
        table = checkBy(
                Table.named(name, Condition.columns(by), List.of(columns), Condition.stimulusColumns(), "note"), by);
    }

    /** Refuses a table in which one of the user's columns has the name of another. */
    static Table.Builder checkBy(Table.Builder table, List<String> by) {
        Table empty = table.build();
        for (String column : by) {
            if (Collections.frequency(empty.columns(), column) > 1) {
                throw new InvalidInputException("--by " + column + ": " + empty.fileName()
                        + " would have two columns of that name; rename yours, or name it once");
            }
        }
        return table;
    }

    Rows of(Condition condition) {
        return (note, cells) -> table.row(condition.cells(), List.of(cells), condition.stimulus(), note);
    }

    Table build() {
        return table.build();
    }
}
