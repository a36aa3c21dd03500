package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.tabular.Row;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the column that says whose row it is. */
public final class PeopleColumn {
    /** The names that PsychoPy, jsPsych, OpenSesame and labs give to it. */
    private static final List<String> NAMES = List.of(
            "subject",
            "participant",
            "subject_id",
            "participant_id",
            "sub_id",
            "subj",
            "subject_nr",
            "observer",
            "listener",
            "subj_id",
            "sub",
            "sid",
            "pid",
            "person");

    /** JATOS saves an array of trials for each person, or for each part of a study. This column numbers them. */
    static final String JATOS = "json_array";

    /** These may name people, or trials, or stimuli. */
    private static final List<String> DOUBTFUL = List.of("id", "initials", "name", JATOS);

    /** What a spreadsheet's own statistics are called. Two letters, as in SD, may be a person's initials. */
    private static final Set<String> STATISTICS = Set.of(
            "total", "grand total", "sum", "mean", "group mean", "average", "avg", "median", "stdev", "std", "sem");

    private PeopleColumn() {}

    /** The row's person. A row or column of means would pass for one more, so it is refused. */
    public static String name(Row row, String column) {
        row.required(column);
        String name = row.label(column);
        if (STATISTICS.contains(name.toLowerCase(Locale.ROOT))) {
            throw row.error("\"" + name + "\" in column " + column
                    + " looks like a statistic, and not a person; leave it out with " + parameter("where") + " '"
                    + column + "!=" + name + "', or rename the person");
        }
        return name;
    }

    static Optional<String> of(Row row) {
        return NAMES.stream()
                .filter(name -> row.has(name) && !row.isFromFileName(name))
                .findFirst();
    }

    /** Without such a column, each file is one person, unless a column that is not {@code used} leaves that in doubt. */
    public static String orFile(Row row, Collection<String> used) {
        return of(row).orElseGet(() -> {
            for (String name : DOUBTFUL) {
                if (row.has(name) && !used.contains(name)) {
                    throw row.error("there is no column subject. If " + name + " names the people, add "
                            + parameter("column") + " subject=" + name + "; if the rows are all one person's, add "
                            + parameter("constant") + " subject=NAME");
                }
            }
            return "subject";
        });
    }
}
