package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Measure;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.Results;
import dev.limen.study.learning.SessionMeasure.MeasuredPeople;
import dev.limen.study.learning.SessionMeasure.MeasuredPerson;
import dev.limen.study.learning.SessionMeasure.ScoreScale;
import dev.limen.study.trials.Timeline.SessionTimes;
import dev.limen.training.GroupScores;
import dev.limen.training.SessionAnova;
import dev.limen.training.TrainingDesign;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * {@code limen learning}: whether people learned, and whether that transferred.
 *
 * @param series each group under each condition
 * @param anovas as {@link TrainingDesign#anovas} gives them
 * @param remarks what the reader and the measure left out or took for granted
 */
public record Learned(
        TrainingColumns columns,
        SessionTimes times,
        ScoreScale scale,
        List<TrainingSeries> series,
        List<TrainingDesign.CellContrast> contrasts,
        Map<List<String>, SessionAnova> anovas,
        List<String> remarks)
        implements Results {
    /** The tables that every run writes. */
    public static final List<ResultTable> TABLES = List.of(
            ResultTable.GROUP_CHANGE,
            ResultTable.SESSIONS,
            ResultTable.MEAN_CURVES,
            ResultTable.DIFFERENCES,
            ResultTable.PEOPLE,
            ResultTable.SESSION_ANOVA,
            ResultTable.CURVE_FITS,
            ResultTable.GAINS);

    private static final int MAX_SERIES = 200;

    /** Which way the score moves when people improve. */
    public enum Better {
        LOWER,
        HIGHER
    }

    /**
     * What the user may say of the study's design.
     *
     * @param better if empty, lower thresholds or higher scores, unless a higher level is the harder one
     * @param trained the trained condition; if empty, the one with the most sessions
     */
    public record LearningChoices(Optional<Better> better, Optional<String> trained, long seed) {}

    public static Learned of(
            DataFiles files,
            TrainingColumns columns,
            SessionMeasure measure,
            LearningChoices choices,
            Inputs inputs,
            Workers workers) {
        // A column with the name of one of ours is refused before the work.
        TABLES.forEach(kind -> kind.start(columns.factors()));
        TrainingReader.TrainingTable table = new TrainingReader(columns, measure).read(files, inputs);
        check(table.people().stream().map(PersonRows::key).distinct().toList(), columns, choices);
        MeasuredPeople measured = measure.measure(table.people(), workers);
        List<String> remarks = new ArrayList<>(table.notes());
        remarks.addAll(measured.notes());
        List<String> unscored = measured.people().stream()
                .filter(own -> own.sessions().size() < own.rows().sessions().size())
                .map(own -> own.rows().name())
                .distinct()
                .toList();
        if (!unscored.isEmpty()) {
            remarks.add("People with a session that gives no score, not even a bound: " + Labels.some(unscored) + ".");
        }
        Map<List<String>, List<MeasuredPerson>> cells = Grouping.by(
                measured.people().stream().filter(own -> !own.sessions().isEmpty()),
                own -> own.rows().key());
        if (cells.isEmpty()) {
            throw new InvalidInputException(files.paths().get(0) + ": no session gives a score. A threshold needs"
                    + " answers at two levels or more; for fixed stimuli, leave out " + parameter("level") + ". "
                    + String.join(" ", remarks));
        }
        List<Double> all = measured.people().stream()
                .flatMap(own -> own.sessions().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        List<TrainingSeries> series = cells.values().stream()
                .map(people -> TrainingSeries.of(people, all, choices.seed(), workers))
                .toList();
        Map<List<String>, GroupScores> scores = new LinkedHashMap<>();
        series.forEach(own -> scores.put(own.key(), own.course().scores()));
        TrainingDesign design =
                new TrainingDesign(columns.factors(), columns.between().size(), scores);
        ScoreScale usual = measured.scale();
        boolean higher = choices.better().map(Better.HIGHER::equals).orElse(usual.higherIsBetter());
        return new Learned(
                columns,
                table.times(),
                new ScoreScale(usual.name(), usual.log(), usual.ratios(), higher),
                series,
                design.contrasts(choices.trained()),
                design.anovas(columns.over()),
                List.copyOf(remarks));
    }

    private static void check(List<List<String>> keys, TrainingColumns columns, LearningChoices choices) {
        if (keys.size() > MAX_SERIES) {
            throw new InvalidInputException(parameter("between") + " and " + parameter("by") + " give " + keys.size()
                    + " combinations, and the limit is " + MAX_SERIES
                    + "; name only the columns of groups and conditions");
        }
        List<String> conditions = keys.stream()
                .flatMap(key -> key.stream().skip(columns.between().size()))
                .distinct()
                .toList();
        choices.trained()
                .filter(named -> conditions.stream().noneMatch(named::equalsIgnoreCase))
                .ifPresent(named -> {
                    throw new InvalidInputException(parameter("trained") + " must be a value of a column in "
                            + parameter("by") + (conditions.isEmpty() ? "" : ": " + Labels.some(conditions)));
                });
    }

    public Verdict verdict(Measure change) {
        return Verdict.of(scale.higherIsBetter() ? change.map(number -> -number) : change);
    }

    /** A time as the user's table has it: a label, or else a number. */
    public Object time(double time) {
        String label = times.labels().get(time);
        return label == null ? (Object) time : label;
    }

    @Override
    public List<Table> tables() {
        return new LearnedTables(this).all();
    }

    @Override
    public Table summary() {
        return new LearnedSummary(this).changes();
    }

    @Override
    public List<String> notes() {
        return new LearnedSummary(this).notes();
    }
}
