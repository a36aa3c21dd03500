package dev.limen.study.trials;

import dev.limen.stats.Bound;
import dev.limen.study.files.tabular.Row;
import java.util.Arrays;

/** The optional column that marks a threshold as only a bound. */
public final class BoundColumn {
    private BoundColumn() {}

    public static Bound of(Row row) {
        if (row.isMissing("bound")) {
            return Bound.NONE;
        }
        String stated = row.text("bound");
        return Arrays.stream(Bound.values())
                .filter(bound -> bound.label().equalsIgnoreCase(stated.replace('_', ' ')))
                .findFirst()
                .orElseThrow(() -> row.error("column bound has \"" + stated
                        + "\"; write \"at least\" or \"at most\", and leave it empty for a measured threshold"));
    }
}
