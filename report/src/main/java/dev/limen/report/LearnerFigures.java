package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.LearnerComparison;
import dev.limen.study.jobs.LearnerFitted;
import dev.limen.study.jobs.PersonSessions;
import dev.limen.study.jobs.Practised;
import dev.limen.study.jobs.Showing;
import dev.limen.study.trials.Condition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Template learners against the session: simulated, beside people, and fitted to them. */
public final class LearnerFigures {
    private static final Axis SESSION = Axis.wholeNumbers("Session");

    private LearnerFigures() {}

    public static List<Figure> of(Practised results) {
        VisualStudy study = results.study();
        Map<String, List<Series>> panels = new LinkedHashMap<>();
        for (Practised.LearnerRun run : results.runs()) {
            Showing showing = run.of().showing();
            String title = (results.isTracked()
                            ? ""
                            : "Contrast " + Table.format(run.of().contrast(), 4))
                    + (showing.isMasked() ? ", mask " + showing.mask() : "")
                    + showing.suffix(study);
            List<Series> series = panels.computeIfAbsent(
                    title.replaceFirst("^, ", ""),
                    absent -> new ArrayList<>(List.of(Series.level("ideal observer", run.ideal()))));
            series.add(
                    series.size() - 1,
                    Series.of(
                            run.of().learner().name(),
                            0,
                            run.scores().size() - 1,
                            n -> Point.at(
                                    run.first() + n, results.main(run.scores().get(n)))));
        }
        return List.of(Plots.figure(
                "learner-sessions",
                "Learning the templates",
                "The mean of " + study.learners().orElseThrow().count()
                        + " simulated learners. The ideal observer knows the templates."
                        + (study.stimuli().size() > 1
                                ? " Learners meet each other set of stimuli after their sessions on the main one."
                                : "")
                        + Plots.ONE_SE,
                SESSION,
                results.isTracked() ? Axis.logarithmic("Threshold contrast") : Plots.PROPORTION_CORRECT,
                Plots.panels(panels)));
    }

    public static List<Figure> of(LearnerComparison results) {
        Map<Double, String> labels = results.analysis().trials().sessions().labels();
        CourseSeries drawn = new CourseSeries(CourseSeries.places(labels), StrictMath::exp);
        List<Condition> all = results.curves().stream()
                .map(curve -> curve.person().condition())
                .distinct()
                .toList();
        Map<String, List<Series>> panels = new LinkedHashMap<>();
        for (LearnerComparison.BesidePerson curve : results.curves()) {
            List<Point> points = curve.efficiencies().entrySet().stream()
                    .filter(own -> own.getValue() > 1e-3)
                    .map(own -> Point.at(drawn.x().applyAsDouble(own.getKey()), own.getValue()))
                    .toList();
            panels.computeIfAbsent(
                            curve.person()
                                    .condition()
                                    .title(all, results.analysis().trials().by()),
                            absent -> new ArrayList<>(List.of(
                                    drawn.person("participant", curve.person().logs(PersonSessions.Followed.EFFICIENCY))
                                            .as(Series.Role.MAIN))))
                    .add(new Series(curve.learner(), points, Series.Role.PLAIN));
        }
        return List.of(Plots.figure(
                "efficiency-beside-learners",
                "Efficiency beside the template learner",
                "Each learner had the participant's own contrasts, noise and feedback. It has no point where it is at chance or at ceiling."
                        + Plots.INTERVALS,
                CourseSeries.axis(labels, SESSION),
                Axis.logarithmic("Efficiency"),
                Plots.panels(panels)));
    }

    public static List<Figure> of(LearnerFitted results) {
        Map<Double, String> labels = results.trials().sessions().labels();
        DoubleUnaryOperator place = CourseSeries.places(labels);
        Map<String, List<Series>> panels = new LinkedHashMap<>();
        for (LearnerFitted.PersonsLearner own : results.fits()) {
            double[] x = own.person().sessions().keySet().stream()
                    .mapToDouble(place::applyAsDouble)
                    .toArray();
            Series data = Series.of(
                    "participant",
                    0,
                    x.length - 1,
                    n -> Point.at(x[n], own.marks().get(n).pc()));
            panels.computeIfAbsent(
                            own.person().subject(), absent -> new ArrayList<>(List.of(data.as(Series.Role.DATA))))
                    .add(Series.of(
                                    own.learner(),
                                    0,
                                    x.length - 1,
                                    n -> Point.at(x[n], own.fit().predicted().get(n)))
                            .as(Series.Role.LINE));
        }
        return List.of(Plots.figure(
                "fitted-learners",
                "The fitted template learners",
                "Each learner had the participant's own contrasts, so after a track both stay near the track's score."
                        + Plots.ONE_SE,
                CourseSeries.axis(labels, SESSION),
                Plots.PROPORTION_CORRECT,
                Plots.panels(panels)));
    }

    public static Report report(LearnerFitted results) {
        return Report.of(
                "Template learners fitted to people", results, of(results), SimulationReport.describe(results.study()));
    }
}
