package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.study.files.tabular.Row;
import dev.limen.vision.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the two passes of each pair, in whatever order they come. */
final class PassMatcher {
    private record OnePass(String place, Condition condition, String session, Block.@Nullable Trial answered) {}

    /** By subject, pair and pass, and then by session, since a lab may number its pairs afresh in each. */
    private final Map<List<String>, Map<String, OnePass>> passes = new LinkedHashMap<>();

    /** Either column alone may mean something else. */
    static boolean isPaired(Row row) {
        return row.has("pass") && !row.isMissing("pair");
    }

    static boolean isSecond(Row row) {
        if (!isPaired(row)) {
            return false;
        }
        // Stacked columns give their names, such as pass1 and pass2.
        String pass = row.text("pass");
        pass = pass.length() > 1 ? pass.replaceFirst("^\\p{L}[\\p{L}_. ]*(?=[12]$)", "") : pass;
        return pass.equals("2") || (!pass.equals("1") && row.whole("pass", 1, 2) == 2);
    }

    void add(Row row, Condition condition, String session, Block.@Nullable Trial answered) {
        List<String> key = List.of(condition.subject(), row.label("pair"), isSecond(row) ? "2" : "1");
        OnePass earlier = passes.computeIfAbsent(key, unseen -> new LinkedHashMap<>(2))
                .put(session, new OnePass(row.place(), condition, session, answered));
        if (earlier != null) {
            throw row.error("pass " + key.get(2) + " of pair " + key.get(1) + " is also at " + earlier.place()
                    + "; give each pair its own value in column pair");
        }
    }

    /** The pairs that were answered twice. */
    List<RepeatedTrial> pairs() {
        List<RepeatedTrial> pairs = new ArrayList<>();
        passes.forEach((key, firsts) -> {
            Map<String, OnePass> seconds = passes.get(List.of(key.get(0), key.get(1), "2"));
            if (key.get(2).equals("1") && seconds != null) {
                boolean once = firsts.size() == 1 && seconds.size() == 1;
                for (OnePass first : firsts.values()) {
                    OnePass second = once ? seconds.values().iterator().next() : seconds.get(first.session());
                    if (second != null && first.answered() != null && second.answered() != null) {
                        pairs.add(pair(first, first.answered(), second, second.answered()));
                    }
                }
            }
        });
        return pairs;
    }

    private static RepeatedTrial pair(OnePass first, Block.Trial one, OnePass second, Block.Trial other) {
        Condition condition = first.condition();
        if (!condition.stimulus().equals(second.condition().stimulus())
                || !one.identity().equals(other.identity())) {
            throw new InvalidInputException(second.place() + ": the signal, contrast or noise differs from"
                    + " that of the first pass, at " + first.place() + "; check the column pair");
        }
        return new RepeatedTrial(
                condition, first.session(), one.identity(), one.responseIdentity(), other.responseIdentity());
    }
}
