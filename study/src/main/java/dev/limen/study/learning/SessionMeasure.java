package dev.limen.study.learning;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.files.tabular.Row;
import dev.limen.training.SessionGains.SessionPart;
import dev.limen.training.SessionScore;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A way to get a score for each session from a table's rows. It is used for one run. */
public abstract class SessionMeasure {
    /**
     * One session, with its score on the scale of the analysis.
     *
     * @param n its thresholds, staircases or trials
     * @param dPrime where the score is a proportion correct
     */
    record MeasuredSession(
            SessionScore score, long n, List<SessionPart> parts, Measure dPrime, List<MeasuredTrack> tracks) {
        MeasuredSession(SessionScore score, long n, List<SessionPart> parts) {
            this(score, n, parts, Measure.missing(""), List.of());
        }
    }

    /** A staircase, with its threshold in the level's own units. */
    record MeasuredTrack(String name, double threshold, long trials, long reversals, double pc, String note) {}

    /** {@code change} is the person's own, if their trials give a closer one than their sessions' scores can. */
    public record MeasuredPerson(
            PersonRows rows, NavigableMap<Double, MeasuredSession> sessions, Optional<Measure> change) {
        <T> NavigableMap<Double, T> each(Function<MeasuredSession, T> part) {
            NavigableMap<Double, T> parts = new TreeMap<>();
            sessions.forEach((time, session) -> parts.put(time, part.apply(session)));
            return parts;
        }
    }

    /**
     * What the scores are.
     *
     * @param name in a few words, for an axis or a heading
     * @param log whether they are analysed as common logarithms
     * @param ratios whether they belong on a log axis
     */
    public record ScoreScale(String name, boolean log, boolean ratios, boolean higherIsBetter) {
        /** From the scale of the analysis to the table's own units. */
        public double shown(double score) {
            return log ? StrictMath.pow(10, score) : score;
        }

        public Measure shown(Measure score) {
            return score.map(this::shown);
        }
    }

    record MeasuredPeople(ScoreScale scale, List<MeasuredPerson> people, List<String> notes) {}

    /** The columns that it needs, as {@code Labels.column} spells them. */
    abstract List<String> columns();

    /** Null for a row that is left out. */
    abstract @Nullable TrainingRow read(Row row, double block, double trial);

    /** Once every row has been read. A session that gives no score is left out. */
    abstract MeasuredPeople measure(List<PersonRows> people, Workers workers);

    /** Measures each session by itself. */
    static List<MeasuredPerson> eachSession(
            List<PersonRows> people, Workers workers, Function<SessionRows, Optional<MeasuredSession>> measure) {
        return workers.map(people.size(), n -> {
            NavigableMap<Double, MeasuredSession> sessions = new TreeMap<>();
            people.get(n)
                    .sessions()
                    .forEach((time, rows) ->
                            measure.apply(SessionRows.of(rows)).ifPresent(session -> sessions.put(time, session)));
            return new MeasuredPerson(people.get(n), sessions, Optional.empty());
        });
    }

    /** Refuses a value that has no logarithm. */
    static double positive(Row row, String column, double value, String remedy) {
        if (value <= 0) {
            throw row.error("column " + column + " has " + row.text(column) + ", which has no logarithm; " + remedy
                    + ". Decibels are logarithms already");
        }
        return value;
    }
}
