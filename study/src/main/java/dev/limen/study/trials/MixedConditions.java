package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.DataFiles;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses rows of different conditions that would go into one result, which would then describe neither. */
public final class MixedConditions {
    private static final List<String> COLUMNS = List.of("group", "condition", "task", "noise_sd", "sheet");

    private final List<String> used = new ArrayList<>();
    private final String time;
    private final boolean hasGroups;
    private final Map<List<Object>, String> firsts = new HashMap<>();
    private @Nullable Object table;
    private List<String> unused = List.of();

    /**
     * For a command that reads some columns. Those that the options read under another name, or as a key, count too.
     *
     * @param time the column of sessions, or empty
     * @param hasGroups whether the command has the parameter between
     */
    public MixedConditions(DataFiles files, Collection<String> read, String time, boolean hasGroups) {
        used.addAll(read);
        files.columns().values().forEach(theirs -> theirs.forEach(name -> used.add(Labels.column(name))));
        if (files.score().orElse(null) instanceof DataFiles.Score.ByKey keyed) {
            used.add(Labels.column(keyed.key()));
        }
        this.time = time;
        this.hasGroups = hasGroups;
    }

    /** Rows with the same key go into one result. */
    public void check(Row row, Object key) {
        if (!row.table().equals(table)) {
            table = row.table();
            unused = COLUMNS.stream()
                    .filter(column -> row.has(column) && !used.contains(column))
                    .filter(column -> !row.isFromFileName(column) || !row.isMissing(column))
                    .toList();
        }
        for (String column : unused) {
            if (row.isMissing(column)) {
                continue;
            }
            // Each session may well have its own sheet.
            String session = column.equals("sheet") && !time.isEmpty() ? row.text(time) : "";
            String own = row.label(column);
            String first = firsts.putIfAbsent(List.of(key, column, session), own);
            if (first != null && !first.equals(own)) {
                throw row.error("column " + column + " has both " + first + " and " + own
                        + ", which would be mixed in one"
                        + " result. To keep them apart, add " + parameter("by") + " " + column
                        + (hasGroups
                                ? ", or " + parameter("between") + " " + column + " if they are different people"
                                : "")
                        + "; to mix them, add " + parameter("constant") + " " + column + "=all");
            }
        }
    }
}
