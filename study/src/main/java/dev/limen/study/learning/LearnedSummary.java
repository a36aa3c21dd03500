package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.MeanTest;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.jobs.CellFormats;
import dev.limen.study.trials.Timeline;
import dev.limen.training.GroupChange;
import dev.limen.training.GroupScores;
import dev.limen.training.MeanCurve;
import dev.limen.training.SessionAnova;
import dev.limen.training.TrainingDesign.CellContrast;
import dev.limen.training.curves.CurveEstimates;
import dev.limen.training.curves.CurveForm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The results of {@code limen learning}, rounded and in words. */
public record LearnedSummary(Learned results) {
    /** The terminal lists no more differences than this. */
    private static final int MOST_IN_WORDS = 6;

    private static final String INTERVAL = "95% interval";

    Table changes() {
        Table.Builder table = Table.named(
                "Change in " + subject(),
                results.columns().factors(),
                List.of("people", "sessions", "first", "last", results.scale().log() ? "ratio" : "change"),
                List.of(INTERVAL, "p", "verdict"));
        for (TrainingSeries series : results.series()) {
            GroupChange change = series.course().change();
            List<Double> times = change.times();
            table.row(
                    List.of(series.key(), change.people()),
                    times.size() < 2
                            ? List.of("", "", "")
                            : List.of(
                                    time(times.get(0)) + " to " + time(times.get(times.size() - 1)),
                                    mean(series, times.get(0)),
                                    mean(series, times.get(times.size() - 1))),
                    cells(change.test()),
                    results.verdict(change.test().measure()).label());
        }
        return table.build();
    }

    /** The changes, and whichever of the differences, ANOVAs, curves and gains there are. */
    public List<Table> all() {
        return Stream.of(changes(), differences(), anova(), curves(), gains())
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private Table differences() {
        Table.Builder table = Table.named(
                "Differences in change",
                List.of("comparison", results.scale().log() ? "ratio of ratios" : "difference", INTERVAL, "p"),
                List.of("specificity index", "its interval"));
        for (CellContrast contrast : results.contrasts()) {
            Measure index = contrast.specificity().orElse(Measure.missing(""));
            table.row(name(contrast), cells(contrast.difference().test()), CellFormats.withInterval(index));
        }
        return table.build();
    }

    private Table anova() {
        Table.Builder table = Table.named("Analysis of variance", "data", "effect", "F", "df", "corrected p");
        results.anovas()
                .forEach((condition, anova) -> anova.effects()
                        .forEach(effect -> table.row(
                                (condition.isEmpty()
                                                ? "all"
                                                : name(
                                                        condition,
                                                        results.columns().by())) + ", "
                                        + anova.times().size() + " sessions" + (anova.ranked() ? ", as ranks" : ""),
                                effect.name().replace(":", " × "),
                                Table.format(effect.f(), 3),
                                Table.format(effect.df(), 6) + ", " + Table.format(effect.errorDf(), 6),
                                CellFormats.p(effect.correctedP()))));
        return table.build();
    }

    private Table curves() {
        Table.Builder table = Table.named(
                "Curves fitted to the people of each group",
                results.columns().factors(),
                List.of("form", "rate", INTERVAL, "half time", "its interval", "better form", "note"));
        for (TrainingSeries series : results.series()) {
            for (CurveForm form :
                    series.curves().refusal().isEmpty() ? List.of(CurveForm.values()) : List.<CurveForm>of()) {
                CurveEstimates fit = series.curves().group(form);
                table.row(
                        List.of(series.key(), form.label(), CellFormats.withInterval(fit.rate())),
                        CellFormats.withInterval(fit.halfTime()),
                        betterForm(series),
                        fit.rate().note());
            }
        }
        return table.build();
    }

    private Table gains() {
        Table.Builder table = Table.named(
                "Mean change within a session, and between one session and the next",
                results.columns().factors(),
                List.of("when", results.scale().log() ? "ratio" : "change", INTERVAL, "p"));
        for (TrainingSeries series : results.series()) {
            series.gains().ifPresent(gains -> {
                table.row(series.key(), "within", cells(gains.within()));
                table.row(series.key(), "overnight", cells(gains.overnight()));
            });
        }
        return table.build();
    }

    static String betterForm(TrainingSeries series) {
        return series.curves().better().map(CurveForm::label).orElse("cannot tell");
    }

    private List<Object> cells(MeanTest test) {
        return List.of(CellFormats.withInterval(results.scale().shown(test.measure())), CellFormats.p(test.p()));
    }

    private String mean(TrainingSeries series, double time) {
        MeanCurve.SessionMean mean = series.course().curve().stream()
                .filter(own -> own.time() == time)
                .findFirst()
                .orElseThrow();
        Measure shown = results.scale().shown(mean.mean());
        return shown.value().isPresent() ? CellFormats.shown(shown) : CellFormats.interval(shown);
    }

    /** Such as "threshold over day". */
    public String subject() {
        boolean numbers = results.times().kind() == Timeline.TimeKind.NUMBERS;
        return results.scale().name() + " over " + (numbers ? results.columns().over() : "sessions");
    }

    public String time(double time) {
        return Table.format(results.time(time), 9);
    }

    /** A series in a few words, such as "group A, condition 2"; empty if it is the only one there could be. */
    public String name(List<String> key) {
        return name(key, results.columns().factors());
    }

    private static String name(List<String> levels, List<String> factors) {
        return IntStream.range(0, levels.size())
                .mapToObj(n -> factors.get(n) + " " + levels.get(n))
                .collect(Collectors.joining(", "));
    }

    private String name(CellContrast contrast) {
        return name(contrast.key()) + " against " + results.columns().factors().get(contrast.factor()) + " "
                + contrast.versus();
    }

    /** For the terminal, which shows the first table alone. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (CellContrast contrast :
                results.contrasts().stream().limit(MOST_IN_WORDS).toList()) {
            Measure difference =
                    results.scale().shown(contrast.difference().test().measure());
            notes.add((results.scale().log() ? "Ratio of changes, " : "Difference in change, ") + name(contrast) + ": "
                    + inWords(difference)
                    + contrast.specificity()
                            .map(index -> index.value().isPresent() ? "; specificity index " + inWords(index) : "")
                            .orElse("")
                    + ".");
        }
        if (results.contrasts().size() > MOST_IN_WORDS) {
            notes.add("differences.csv has all " + results.contrasts().size() + " differences.");
        }
        notes.addAll(caveats());
        return notes;
    }

    private static String inWords(Measure measure) {
        String interval = CellFormats.interval(measure);
        String detail = interval.isEmpty() ? measure.note() : interval;
        return measure.value().isPresent() ? CellFormats.shown(measure) + " (" + detail + ")" : detail;
    }

    /** What was assumed, left out or not possible. */
    public List<String> caveats() {
        boolean higher = results.scale().higherIsBetter();
        List<String> notes = new ArrayList<>(
                List.of("A " + (higher ? "higher " : "lower ") + results.scale().name() + " is taken as better; "
                        + parameter("better") + (higher ? " lower" : " higher") + " reverses that."));
        if (results.scale().log()) {
            notes.add("Means are geometric. In the CSV tables a change is in log10 units, beside its ratio.");
        }
        notes.addAll(results.remarks());
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        Set<String> unpaired = new LinkedHashSet<>();
        for (TrainingSeries series : results.series()) {
            GroupChange change = series.course().change();
            Stream.of(
                            Optional.of(change.test().measure().note())
                                    .filter(note -> !note.isEmpty())
                                    .map(note -> "About the change%s: " + note + "."),
                            series.curves().refusal().map(why -> "No curve is fitted%s: " + why + "."))
                    .flatMap(Optional::stream)
                    .forEach(reason -> byReason.computeIfAbsent(reason, unseen -> new ArrayList<>())
                            .add(name(series.key())));
            if (change.times().size() > 1) {
                GroupScores scores = series.course().scores();
                Set<String> paired = scores.changes(change.times()).keySet();
                scores.people().keySet().stream()
                        .filter(person -> !paired.contains(person))
                        .forEach(unpaired::add);
            }
        }
        byReason.forEach((reason, names) -> notes.add(reason.replace(
                "%s",
                names.size() == results.series().size()
                        ? ""
                        : " for "
                                + Labels.some(names.stream()
                                        .map(name -> name.replace(", ", " at "))
                                        .toList()))));
        if (!unpaired.isEmpty()) {
            notes.add("Left out of a change, for lack of its first or last session: " + Labels.some(unpaired) + ".");
        }
        SessionAnova whole = results.anovas().get(List.of());
        if (whole == null || whole.effects().isEmpty()) {
            notes.add("There is no ANOVA of the whole study. It needs two sessions in every combination of groups and"
                    + " conditions, and more people with all of them than there are groups.");
        }
        if (results.series().stream().allMatch(series -> series.gains().isEmpty())) {
            notes.add(
                    "To tell gains within a session from gains overnight, a session needs single trials, or several rows"
                            + " that a column block numbers.");
        }
        if (results.contrasts().stream()
                        .noneMatch(contrast -> contrast.specificity().isPresent())
                && !results.columns().by().isEmpty()) {
            notes.add("For a specificity index, name the trained condition in " + parameter("trained") + ".");
        }
        return notes;
    }
}
