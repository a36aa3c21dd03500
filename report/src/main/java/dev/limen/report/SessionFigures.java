package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Series;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.PersonSessions;
import dev.limen.study.jobs.PersonSessions.Followed;
import dev.limen.study.jobs.SessionCourses;
import dev.limen.study.trials.Condition;
import dev.limen.training.TrainingCourse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;

/** Visual thresholds and efficiency against the session. */
public final class SessionFigures {
    private SessionFigures() {}

    /** A panel for each group. */
    static List<Figure> of(Analysed results) {
        List<String> by = PersonSessions.by(results.study(), results.trials());
        List<Condition> all =
                results.sessions().stream().map(SessionCourses::who).toList();
        return figures(
                results.trials().sessions().labels(),
                results.sessions().stream().anyMatch(group -> group.people().size() > 1)
                        ? " The dark line is the group's geometric mean, and each faint line is one person."
                        : "",
                (followed, drawn) -> results.sessions().stream()
                        .map(group -> new Panel(group.who().title(all, by), series(group, followed, drawn)))
                        .toList());
    }

    private static List<Series> series(SessionCourses group, Followed followed, CourseSeries drawn) {
        TrainingCourse course = group.courses().get(followed);
        if (course == null) {
            return List.of();
        }
        return group.people().size() > 1
                ? drawn.withPeople("", course)
                : List.of(drawn.person("", group.people().get(0).logs(followed)));
    }

    /** One person's, with a panel for each condition. There is no figure of what no session measured. */
    public static List<Figure> of(List<PersonSessions> conditions, List<String> by) {
        List<Condition> all = conditions.stream().map(PersonSessions::condition).toList();
        return figures(
                Map.of(),
                " Training is left out.",
                (followed, drawn) -> conditions.stream()
                        .filter(own -> !own.logs(followed).isEmpty())
                        .map(own -> new Panel(
                                all.size() > 1 ? own.condition().title(all, by) : "",
                                List.of(drawn.person("", own.logs(followed)))))
                        .toList());
    }

    private static List<Figure> figures(
            Map<Double, String> labels, String caption, BiFunction<Followed, CourseSeries, List<Panel>> content) {
        CourseSeries drawn = new CourseSeries(CourseSeries.places(labels), StrictMath::exp);
        List<Figure> figures = new ArrayList<>();
        for (Followed followed : Followed.values()) {
            String what = followed == Followed.THRESHOLD ? "Threshold contrast" : "Efficiency";
            figures.add(Plots.figure(
                    followed.name().toLowerCase(Locale.ROOT) + "-by-session",
                    what + " by session",
                    (followed == Followed.THRESHOLD ? "Lower" : "Higher") + " is better." + caption + Plots.INTERVALS,
                    CourseSeries.axis(labels, Axis.wholeNumbers("Session")),
                    Axis.logarithmic(what),
                    content.apply(followed, drawn)));
        }
        return figures.stream().filter(figure -> !figure.pages().isEmpty()).toList();
    }
}
