package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.stats.Bound;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseScorer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the measures that start from responses share. */
abstract class TrialMeasure extends SessionMeasure {
    final ResponseScorer scorer;
    private final List<String> tagColumns;

    /** So that millions of rows share a few lists. */
    private final Map<List<String>, List<String>> tags = new HashMap<>();

    TrialMeasure(ResponseColumns responses, boolean positive, List<String> tagColumns) {
        scorer = new ResponseScorer(responses, positive);
        this.tagColumns = tagColumns.stream().map(Labels::column).toList();
    }

    @Override
    List<String> columns() {
        return Stream.concat(scorer.columns().stream(), tagColumns.stream()).toList();
    }

    @Override
    @Nullable
    TrainingRow read(Row row, double block, double trial) {
        ResponseScorer.ScoredRow scored = scorer.score(row);
        if (scored == null) {
            return null;
        }
        List<String> tag = new ArrayList<>(tagColumns.size());
        tagColumns.forEach(column -> tag.add(row.label(column)));
        return new TrainingRow(
                scored.level(),
                Bound.NONE,
                scored.yes(),
                scored.total(),
                scored.blanks(),
                tags.computeIfAbsent(tag, List::copyOf),
                block,
                trial);
    }

    /** Takes out the trials that had no answer, and the sessions and people that then have none. */
    List<PersonRows> answered(List<PersonRows> people) {
        long misses = scorer.misses();
        long missed = 0;
        for (PersonRows person : people) {
            for (List<TrainingRow> rows : person.sessions().values()) {
                missed += rows.stream()
                        .filter(row -> (row.blanks() & misses) != 0)
                        .count();
                rows.removeIf(row -> row.total() == 0 || (row.blanks() & misses) != 0);
            }
            person.sessions().values().removeIf(List::isEmpty);
        }
        scorer.noteMissed(missed);
        return people.stream().filter(person -> !person.sessions().isEmpty()).toList();
    }

    /** A column of trial numbers would make each trial a session. */
    static void checkLength(List<PersonRows> people, int least) {
        long[] trials = people.stream()
                .flatMap(person -> person.sessions().values().stream())
                .mapToLong(rows -> rows.stream().mapToLong(TrainingRow::total).sum())
                .sorted()
                .toArray();
        if (trials.length > 0 && trials[trials.length / 2] < least) {
            throw new InvalidInputException(
                    "most sessions have fewer than " + least + " trials, too few for a score; if "
                            + parameter("over") + " counts trials, gather them with " + parameter("bin")
                            + ", such as 50 at a time");
        }
    }
}
