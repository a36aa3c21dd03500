package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.DataFiles.Score;
import dev.limen.study.files.internal.Labels;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out the column of right answers, from a key or from a proportion. */
final class Scoring {
    /** Enough for a proportion that was cut to two digits. */
    private static final double ROUNDING = 0.01;

    private final List<String> columns;
    private final boolean byKey;
    private final Omissions notes;
    private boolean anyRight;
    private String wrong = "";

    Scoring(Optional<Score> score, Omissions notes) {
        this.notes = notes;
        byKey = score.orElse(null) instanceof Score.ByKey;
        columns = score.stream()
                .flatMap(own -> own instanceof Score.ByKey keyed
                        ? Stream.of(keyed.response(), keyed.key())
                        : own instanceof Score.ByProportion share
                                ? Stream.of(share.proportion(), share.total())
                                : Stream.empty())
                .map(Labels::column)
                .toList();
        if (!columns.isEmpty() && columns.get(0).equals(columns.get(1))) {
            throw new InvalidInputException("column " + columns.get(0) + " cannot be scored against itself; give "
                    + parameter(byKey ? "key" : "total") + " another");
        }
    }

    List<String> columns() {
        return columns;
    }

    void apply(Layout layout) {
        if (!columns.isEmpty()) {
            List<String> own = columns.stream()
                    .map(name -> name.equals(DataFiles.CORRECT) ? Layout.OWN + name : name)
                    .toList();
            layout.replace(
                    DataFiles.CORRECT,
                    layout.add(row -> row.isMissing(own.get(0))
                            ? ""
                            : byKey ? mark(row, own.get(0), own.get(1)) : count(row, own.get(0), own.get(1))));
        }
    }

    private String mark(Row row, String response, String key) {
        if (row.isMissing(key)) {
            notes.count("Responses not scored because they have no key", 1);
            return "";
        }
        boolean right = row.holds(response, row.text(key));
        anyRight |= right;
        if (!right && wrong.isEmpty()) {
            wrong = row.place() + " has " + row.text(response) + " and " + row.text(key);
        }
        return right ? "1" : "0";
    }

    private static String count(Row row, String proportion, String total) {
        String text = row.text(proportion);
        double share = text.endsWith("%")
                ? Numbers.parse(Labels.clean(text.substring(0, text.length() - 1))) / 100
                : row.number(proportion);
        if (!(share >= 0 && share <= 1)) {
            throw row.error("column " + proportion + " must be from 0 to 1, or end in %, not \"" + text + "\"");
        }
        int trials = row.whole(total, 0, 1_000_000_000);
        long right = Math.round(share * trials);
        if (Math.abs(share * trials - (double) right) > ROUNDING * trials) {
            throw row.error("column " + proportion + " has " + text + ", which is no whole number of " + trials
                    + " trials; check that " + parameter("total") + " names the number behind each proportion");
        }
        return Long.toString(right);
    }

    void finish() {
        if (!anyRight && !wrong.isEmpty()) {
            throw new InvalidInputException("no response equals its key (" + wrong + "); " + parameter("key")
                    + " needs a column that spells the answers as " + columns.get(0) + " does");
        }
    }
}
