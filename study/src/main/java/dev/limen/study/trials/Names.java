package dev.limen.study.trials;

import dev.limen.study.files.tabular.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Matches a table's cells to the names that a study knows, allowing for what a spreadsheet does to them. */
final class Names {
    private final String kind;
    private final List<String> known;
    private final Map<String, Optional<String>> matches = new HashMap<>();

    Names(String kind, List<String> known) {
        this.kind = kind;
        this.known = known;
    }

    /** The name in a cell, if there is one that fits: exactly, or else alone in another case or as a number. */
    Optional<String> find(Row row, String column) {
        return matches.computeIfAbsent(row.text(column), text -> {
            double number = row.numberOrNaN(column);
            List<String> near = known.stream()
                    .filter(name -> name.equalsIgnoreCase(text)
                            || (name.matches("[+-]?\\d+(\\.\\d+)?") && Double.parseDouble(name) == number))
                    .toList();
            return known.contains(text)
                    ? Optional.of(text)
                    : near.size() == 1 ? Optional.of(near.get(0)) : Optional.empty();
        });
    }

    String get(Row row, String column) {
        return find(row, column)
                .orElseThrow(() -> row.error("column " + column + " has \"" + row.text(column)
                        + "\", but the study has no such " + kind + "; use one of: " + String.join(", ", known)));
    }

    /** Whether a cell holds no value. A study may have a name such as "NA", and then it is one. */
    boolean isMissing(Row row, String column) {
        return row.isMissing(column) && !known.contains(row.text(column));
    }
}
