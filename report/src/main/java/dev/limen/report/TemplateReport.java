package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.TemplateFitted;
import dev.limen.study.jobs.TemplateFitted.PersonsModel;
import dev.limen.vision.template.Mechanism;
import dev.limen.vision.template.TemplateFit;
import dev.limen.vision.template.TemplateFit.NoiseThreshold;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report of {@code limen fit} across levels of noise. */
public final class TemplateReport {
    /** More sessions than this could not be told apart. */
    private static final int MOST_SESSIONS = 5;

    private static final int STEPS = 40;

    private TemplateReport() {}

    public static Report of(TemplateFitted results) {
        List<Panel> courses = results.fits().stream()
                .filter(person -> person.sessions().size() > 1)
                .map(person -> new Panel(title(results, person), factors(person)))
                .toList();
        Figure factors = Plots.figure(
                "factors",
                "What changed",
                "The model's factors in each session, where the trials identify them. Error bars are 95% intervals.",
                Axis.wholeNumbers("Session"),
                Axis.logarithmic("Factor (first session = 1)"),
                courses);
        return Report.of("The perceptual template model", results, List.of(thresholds(results), factors));
    }

    private static String title(TemplateFitted results, PersonsModel person) {
        return person.who()
                .title(
                        results.fits().stream().map(PersonsModel::who).toList(),
                        results.trials().by());
    }

    private static List<Series> factors(PersonsModel person) {
        List<Series> series = Stream.of(Mechanism.values())
                .map(mechanism -> new Series(
                        mechanism.label(),
                        IntStream.range(0, person.sessions().size())
                                .mapToObj(session -> Point.at(
                                        person.sessions().get(session) instanceof Double time ? time : session + 1,
                                        person.fit().factor(mechanism, session)))
                                .filter(point -> Double.isFinite(point.lower()))
                                .toList(),
                        Series.Role.PLAIN))
                .filter(own -> own.points().size() > 1)
                .toList();
        return Plots.with(series, Series.level("", 1));
    }

    private static Figure thresholds(TemplateFitted results) {
        DoubleSummaryStatistics levels = results.fits().stream()
                .flatMap(person -> person.thresholds().stream())
                .mapToDouble(NoiseThreshold::noise)
                .filter(noise -> noise > 0)
                .summaryStatistics();
        double zero = levels.getCount() == 0 ? 0.01 : levels.getMin() / 4;
        double most = Math.max(zero, levels.getMax());
        boolean anyZero =
                results.trials().inNoise().size() < results.trials().blocks().size();
        double least = anyZero ? zero : levels.getMin();
        List<Panel> panels = new ArrayList<>();
        for (PersonsModel person : results.fits()) {
            for (double pc : TemplateFit.CRITERIA) {
                List<Series> series = new ArrayList<>();
                int last = person.sessions().size() - 1;
                int[] drawn = IntStream.range(0, MOST_SESSIONS)
                        .map(n -> n * last / (MOST_SESSIONS - 1))
                        .distinct()
                        .toArray();
                for (int session : drawn) {
                    String name = "session " + Table.format(person.sessions().get(session), 9);
                    List<Point> curve = IntStream.rangeClosed(0, STEPS)
                            .mapToDouble(n -> least * StrictMath.pow(most / least, (double) n / STEPS))
                            // Below the weakest noise, the axis runs down to no noise at all.
                            .mapToObj(x ->
                                    Point.at(x, person.fit().threshold(session, Math.min(x, 4 * (x - zero) / 3), pc)))
                            .filter(point -> Double.isFinite(point.y()))
                            .toList();
                    series.add(new Series(name, curve, Series.Role.LINE));
                    series.add(new Series(
                            name,
                            person.thresholds().stream()
                                    .filter(point -> point.session() == session && point.pc() == pc)
                                    .map(point -> Point.at(Math.max(zero, point.noise()), point.measured()))
                                    .toList(),
                            Series.Role.MARKS));
                }
                panels.add(new Panel(title(results, person) + ", " + Math.round(100 * pc) + "% correct", series));
            }
        }
        return Plots.figure(
                "threshold-against-noise",
                "Threshold against noise",
                "Each point is a threshold from its own trials, with its 95% interval. Lines are the model, fitted to all"
                        + " of the person's trials. Up to five sessions are drawn, with the first and the last.",
                Axis.logarithmic("Noise contrast" + (anyZero ? " (leftmost points: no noise)" : "")),
                Axis.logarithmic("Threshold contrast"),
                panels);
    }
}
