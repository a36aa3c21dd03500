package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.stats.Bounded;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.trials.BoundColumn;
import dev.limen.training.SessionGains.SessionPart;
import dev.limen.training.SessionScore;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Thresholds that the table states, one or many in a session. */
public final class StatedThresholds extends SessionMeasure {
    private static final double LARGEST = 1e100;

    private final String column;
    private final boolean log;
    private final Omissions omissions = new Omissions();

    public StatedThresholds(String column, boolean log) {
        this.column = Labels.column(column);
        this.log = log;
    }

    @Override
    List<String> columns() {
        return List.of(column);
    }

    @Override
    @Nullable
    TrainingRow read(Row row, double block, double trial) {
        if (row.isMissing(column)) {
            omissions.count("Rows left out because they have no threshold", 1);
            return null;
        }
        double value = row.number(column);
        if (Math.abs(value) > LARGEST) {
            throw row.error("column " + column + " has " + row.text(column) + ", which is too large to be a threshold");
        }
        double score = log ? StrictMath.log10(positive(row, column, value, "leave out " + parameter("log"))) : value;
        return new TrainingRow(score, BoundColumn.of(row), 0, 0, 0, List.of(), block, trial);
    }

    @Override
    MeasuredPeople measure(List<PersonRows> people, Workers workers) {
        List<MeasuredPerson> measured = eachSession(people, workers, session -> Optional.of(measure(session)));
        omissions.count(
                "Sessions with several thresholds, which are averaged",
                measured.stream()
                        .flatMap(person -> person.sessions().values().stream())
                        .filter(session -> session.n() > 1)
                        .count());
        return new MeasuredPeople(new ScoreScale("threshold", log, log, false), measured, omissions.sentences());
    }

    private static MeasuredSession measure(SessionRows session) {
        List<Bounded> values = session.rows().stream()
                .map(row -> new Bounded(row.value(), row.bound()))
                .toList();
        return new MeasuredSession(
                SessionScore.ofThresholds(values),
                values.size(),
                IntStream.range(0, session.places().size())
                        .mapToObj(n -> new SessionPart(
                                session.places().get(n), values.get(n).value()))
                        .toList());
    }
}
