package dev.limen.study.jobs;

import dev.limen.study.files.Table;
import dev.limen.study.trials.Condition;
import java.util.List;

/** A table whose rows each start with a condition, and end with its stimulus and a note. */
final class ConditionTable {
    /** Adds rows for one condition. */
    interface RowAdder {
        void add(String note, Object... cells);
    }

    private final Table.Builder table;

    ConditionTable(Table.Builder table) {
        this.table = table;
    }

    RowAdder of(Condition condition) {
        return (note, cells) -> table.row(condition.cells(), List.of(cells), condition.stimulus(), note);
    }

    Table build() {
        return table.build();
    }
}
