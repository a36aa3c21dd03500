package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.training.GroupScores;
import dev.limen.training.SessionScore;
import dev.limen.training.TrainingCourse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/**
 * Draws a group's sessions.
 *
 * @param x from a time to its place on the axis
 * @param y from a score to the units of the axis; it rises
 */
public record CourseSeries(DoubleUnaryOperator x, DoubleUnaryOperator y) {
    /** From a time to its place on the {@link #axis}. Between two labelled times, it is between their places. */
    static DoubleUnaryOperator places(Map<Double, String> labels) {
        List<Double> times = labels.keySet().stream().sorted().toList();
        return time -> {
            int next = (int) times.stream().filter(own -> own < time).count();
            return next == 0 || next == times.size()
                    ? (times.isEmpty() ? time : next)
                    : next - (times.get(next) - time) / (times.get(next) - times.get(next - 1));
        };
    }

    /** The labels of the sessions in order, if they have any. */
    static Axis axis(Map<Double, String> labels, Axis otherwise) {
        return labels.isEmpty() ? otherwise : Axis.ordered("Session", List.copyOf(new TreeMap<>(labels).values()));
    }

    /** One person's sessions, with their own intervals. */
    Series person(String name, NavigableMap<Double, SessionScore> sessions) {
        return Series.of(
                name,
                sessions.entrySet(),
                own -> point(
                        own.getKey(), own.getValue().measure(), own.getValue().value()));
    }

    /** The group's mean, with each person faint behind it. */
    public List<Series> withPeople(String name, TrainingCourse course) {
        List<Series> series = new ArrayList<>();
        if (course.scores().people().size() > 1) {
            for (NavigableMap<Double, Bounded> own : course.scores().people().values()) {
                series.add(Series.of(
                                name,
                                own.entrySet(),
                                one -> Point.at(x.applyAsDouble(one.getKey()), shown(one.getValue()), 0))
                        .as(Series.Role.FAINT));
            }
        }
        return Plots.with(series, mean(name, course));
    }

    public Series mean(String name, TrainingCourse course) {
        return Series.of(name, course.curve(), mean -> point(mean.time(), mean.mean(), mean.atLevels()));
    }

    private Point point(double time, Measure measure, Bounded bound) {
        double at = x.applyAsDouble(time);
        return measure.value().isPresent() ? Point.at(at, measure.map(y)) : Point.at(at, shown(bound), 0);
    }

    /** None if the group has only one session. */
    List<Series> lastAgainstFirst(TrainingCourse course) {
        List<Double> times = course.change().times();
        if (times.size() < 2) {
            return List.of();
        }
        Series people = Series.of(
                "person",
                course.scores().complete(GroupScores.ends(times)).values(),
                pair -> Point.at(shown(pair.get(0)), shown(pair.get(1))));
        return List.of(people.as(Series.Role.MARKS), Series.identity("no change"));
    }

    private Bounded shown(Bounded score) {
        return new Bounded(y.applyAsDouble(score.value()), score.bound());
    }
}
