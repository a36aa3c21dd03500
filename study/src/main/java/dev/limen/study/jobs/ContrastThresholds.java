package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.internal.Checks;
import dev.limen.internal.Grouping;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.analysis.EquivalentNoise;
import dev.limen.vision.analysis.ThresholdEfficiency;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Identification at varying contrast: each participant's threshold energy and efficiency in each noise level, and the
 * equivalent noise where there are several. A key's contrast is 0, and so is its noise in {@code noises}.
 *
 * @param pc the proportion correct at threshold
 * @param tracked the thresholds whose contrasts a staircase chose, with their numbers of trials. Results at each of
 *     those contrasts would mean little.
 */
public record ContrastThresholds(
        List<String> by,
        double pc,
        Map<Condition, ThresholdEfficiency> thresholds,
        Map<Condition, EquivalentNoise> noises,
        Map<Condition, Long> tracked) {
    static final int LEAST_CONTRASTS = 3;

    /** Midway between chance and 1. */
    public static double usualPc(LearningTask task) {
        return (1 + guess(task)) / 2;
    }

    /** A yes-or-no threshold is in terms of an unbiased observer, to whom half of the trials show a signal. */
    private static double guess(LearningTask task) {
        return task.templates().isYesOrNo() ? 0.5 : task.chance();
    }

    /** The proportion correct at threshold. */
    static double pc(LearningTask task, OptionalDouble asked) {
        return Checks.between(
                parameter("pc"), asked.orElse(usualPc(task)), guess(task) + 0.01, 0.99 - PsychometricModel.MOST_LAPSE);
    }

    /** Empty unless a block is one trial, and in yes or no, where the proportion correct depends on the criterion. */
    static ContrastThresholds of(
            ScoreCurveCache curves, Trials trials, OptionalDouble pc, List<PersonSessions> people) {
        LearningTask task = curves.study().task();
        double score = pc(task, pc);
        Map<Condition, List<Responses.Cell>> series = new LinkedHashMap<>();
        if (task.trialsPerBlock() == 1 && !task.templates().isYesOrNo()) {
            trials.blocks()
                    .forEach((condition, blocks) -> series.computeIfAbsent(
                                    at(condition, condition.noiseSd()), key -> new ArrayList<>())
                            .add(cell(condition, 0, blocks)));
        }
        series.values().removeIf(cells -> cells.size() < LEAST_CONTRASTS);
        Map<Condition, Long> tracked = new LinkedHashMap<>();
        if (areTracked(curves.study(), series.values())) {
            series.forEach((key, cells) -> tracked.put(key, Responses.of(cells).total()));
        }
        Map<Condition, ThresholdEfficiency> thresholds = new LinkedHashMap<>();
        series.forEach((key, cells) -> {
            // A staircase follows a threshold that moves, so one function through its raw contrasts would be far too
            // shallow.
            List<Responses.Cell> aligned = PersonSessions.aligned(people.stream()
                    .filter(own -> tracked.containsKey(key) && own.belongTo(key))
                    .toList());
            long seed = Seeds.stream(curves.study().seed(), String.join("\n", key.cells()) + key.noiseSd())
                    .nextLong();
            ThresholdEfficiency found = ThresholdEfficiency.of(
                    Responses.of(aligned.isEmpty() ? cells : aligned),
                    key.noiseSd(),
                    score,
                    curves.ideal(key.mask()),
                    seed,
                    curves.workers());
            thresholds.put(key, found);
        });
        Map<Condition, EquivalentNoise> noises = new LinkedHashMap<>();
        Grouping.by(thresholds.keySet(), key -> at(key, 0)).forEach((key, levels) -> {
            // Internal noise is white, so it is not the same as any amount of filtered noise.
            if (levels.size() > 1 && task.spectrum().isWhite()) {
                noises.put(
                        key,
                        EquivalentNoise.of(levels.stream().map(thresholds::get).toList()));
            }
        });
        return new ContrastThresholds(trials.by(), score, thresholds, noises, tracked);
    }

    /** One experiment has one method, though a short run may not show it. */
    static boolean areTracked(VisualStudy study, Collection<List<Responses.Cell>> series) {
        List<List<Responses.Cell>> varied =
                series.stream().filter(cells -> cells.size() >= LEAST_CONTRASTS).toList();
        return 2 * varied.stream().filter(cells -> looksTracked(study, cells)).count() >= varied.size();
    }

    /** With those of another set of stimuli. */
    ContrastThresholds plus(ContrastThresholds other) {
        return new ContrastThresholds(
                by, pc, both(thresholds, other.thresholds), both(noises, other.noises), both(tracked, other.tracked));
    }

    private static <T> Map<Condition, T> both(Map<Condition, T> one, Map<Condition, T> other) {
        Map<Condition, T> both = new LinkedHashMap<>(one);
        both.putAll(other);
        return both;
    }

    /**
     * A table does not say how its contrasts were chosen. Fixed ones come about equally often, whereas a staircase
     * seldom visits those at its ends, and a Bayesian track seldom repeats one.
     */
    private static boolean looksTracked(VisualStudy study, List<Responses.Cell> cells) {
        Map<?, ?> experiment = study.section("experiment");
        List<Object> tables = new ArrayList<>(List.of(experiment));
        tables.addAll(experiment.get("phases") instanceof List<?> phases ? phases : List.of());
        List<?> fixed = tables.stream()
                .map(table -> ((Map<?, ?>) table).get("contrast"))
                .flatMap(own -> own instanceof List<?> several ? several.stream() : Stream.ofNullable(own))
                .toList();
        if (cells.stream().allMatch(cell -> study.contrasts().contains(cell.level()) || fixed.contains(cell.level()))) {
            return false;
        }
        LongSummaryStatistics counts =
                cells.stream().mapToLong(Responses.Cell::total).summaryStatistics();
        return (experiment.containsKey("track") && counts.getMax() > 2 * counts.getMin())
                || counts.getAverage() < 3
                || cells.stream()
                                .filter(cell -> 4 * cell.total() < counts.getMax())
                                .count()
                        > 1;
    }

    boolean isTracked(Condition condition) {
        return tracked.containsKey(at(condition, condition.noiseSd()));
    }

    private static Condition at(Condition condition, double noiseSd) {
        return new Condition(condition.subject(), condition.mask(), condition.levels(), 0, noiseSd);
    }

    static Responses.Cell cell(Condition condition, double time, List<Block> blocks) {
        return new Responses.Cell(condition.contrast(), time, correct(blocks), blocks.size());
    }

    /** On their first trials. */
    static long correct(List<Block> blocks) {
        return blocks.stream().filter(block -> block.trials().get(0).correct()).count();
    }

    List<Table> tables() {
        if (thresholds.isEmpty()) {
            return List.of();
        }
        Table.Builder each = ResultTable.THRESHOLD_EFFICIENCY.start(by);
        thresholds.forEach((key, found) -> {
            double variance = found.noiseSd() * found.noiseSd();
            PsychometricFit fit = found.fit();
            each.row(
                    List.of(key.cells(), found.noiseSd(), found.pc(), found.efficiency(), found.contrast()),
                    List.of(
                            found.energy(),
                            found.idealEnergy(),
                            found.energy().value().orElse(Double.NaN) / variance),
                    List.of(found.idealEnergy() / variance, fit.scale().value(), fit.lapse(), fit.goodnessOfFit()),
                    found.efficiency().note());
        });
        Table.Builder own = ResultTable.EQUIVALENT_NOISE.start(by);
        noises.forEach((key, noise) ->
                own.row(key.cells(), noise.sd(), noise.efficiency(), noise.sd().note()));
        return noises.isEmpty() ? List.of(each.build()) : List.of(each.build(), own.build());
    }

    Table summary() {
        Table.Builder table = Table.named(
                "Efficiency at the threshold for a proportion correct of " + Table.format(pc, 3),
                Condition.columns(by),
                List.of(
                        "noise SD",
                        "threshold contrast",
                        "energy",
                        "ideal observer's energy",
                        "efficiency",
                        "95% interval"),
                noises.isEmpty() ? List.of() : "equivalent noise",
                "note");
        thresholds.forEach((key, found) -> {
            EquivalentNoise noise = noises.get(at(key, 0));
            Measure sd = noise == null ? Measure.missing("") : noise.sd();
            table.row(
                    List.of(key.cells(), found.noiseSd(), CellFormats.shown(found.contrast())),
                    List.of(CellFormats.shown(found.energy()), found.idealEnergy()),
                    CellFormats.withInterval(found.efficiency()),
                    noises.isEmpty() ? List.of() : CellFormats.shown(sd),
                    found.efficiency().noting(sd.note()).note());
        });
        return table.build();
    }
}
