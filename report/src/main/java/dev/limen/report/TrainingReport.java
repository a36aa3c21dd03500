package dev.limen.report;

import dev.limen.hearing.SessionResult;
import dev.limen.hearing.Subject;
import dev.limen.hearing.Task;
import dev.limen.psychophysics.QuestPlus;
import dev.limen.psychophysics.Track;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.jobs.Trained;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The report of {@code limen simulate} on an auditory study. */
public final class TrainingReport {
    private TrainingReport() {}

    public static Report of(Trained results) {
        AuditoryStudy study = results.study();
        List<Figure> figures = new ArrayList<>();
        for (Task task : study.tasks()) {
            List<Panel> panels = Plots.panels(
                    results.runs(),
                    Trained.ModelRun::condition,
                    runs -> runs.stream()
                            .flatMap(run -> series(results, run, task).stream())
                            .toList());
            figures.add(Plots.daily(
                    task,
                    "curves",
                    "Learning the " + task.label() + " task",
                    "Mean thresholds of simulated listeners, with a panel for each condition. Error bars are ±1 standard error across listeners.",
                    panels));
        }
        figures.add(track(results.runs().get(0)));
        String introduction = String.format(
                Locale.ROOT,
                "%,d listeners were simulated for each model and condition, over %d days of training, with random seed %d. A threshold is the smallest difference that a listener hears reliably, so lower is better.",
                study.subjects(),
                study.days(),
                study.seed());
        return Report.of("Simulated auditory training", results, figures, introduction);
    }

    /** A run's training, and then its test, where it has them in this task. */
    static List<Series> series(Trained results, Trained.ModelRun run, Task task) {
        List<Series> series = new ArrayList<>();
        for (boolean test : new boolean[] {false, true}) {
            List<Point> points = results.curve(run, task, test).stream()
                    .map(mean -> mean.threshold()
                            .map(found -> Point.at(mean.day(), new Bounded(found.value(), mean.bound()), found.se()))
                            .orElse(Point.at(mean.day(), Double.NaN)))
                    .toList();
            if (!points.isEmpty()) {
                series.add(new Series(run.model() + (test ? ", test" : ""), points, Series.Role.PLAIN));
            }
        }
        return series;
    }

    private static Figure track(Trained.ModelRun run) {
        Subject subject = run.cohort().subjects().get(0);
        SessionResult session = subject.sessions().get(0);
        List<Track.Step> steps = subject.firstTrack();
        boolean quest = session.session().discrimination().track() instanceof QuestPlus;
        List<Series> series = new ArrayList<>(List.of(
                new Series("level", Plots.steps(steps, step -> true), Series.Role.MAIN),
                new Series(
                        quest ? "wrong" : "reversal",
                        Plots.steps(steps, step -> quest ? !step.correct() : step.reversal()),
                        Series.Role.MARKS)));
        session.blocks()
                .get(0)
                .ifPresent(threshold -> series.add(Series.level(quest ? "threshold" : "mean of reversals", threshold)));
        return Plots.figure(
                "track",
                quest ? "A sample QUEST+ track" : "A sample staircase",
                "The first block of the first simulated listener."
                        + (quest ? "" : " A reversal is a trial at which the staircase changes direction."),
                Axis.wholeNumbers("Trial"),
                Axis.fromZero("Difference ("
                        + session.session().discrimination().task().unit() + ")"),
                List.of(new Panel(run.model() + ", " + run.condition(), series)));
    }
}
