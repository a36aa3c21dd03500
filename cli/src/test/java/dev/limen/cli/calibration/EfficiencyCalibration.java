package dev.limen.cli.calibration;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.ParticipantAnalysis;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Sample;
import dev.limen.vision.analysis.Signature.Kind;
import dev.limen.vision.analysis.Significance;
import dev.limen.vision.analysis.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Visual {@code analyze}, on simulated participants. Where the lapse rate is not given, an interval holds for all
 * ordinary rates, and so covers more often than 95%. The exact tests are conservative too.
 */
class EfficiencyCalibration {
    private static final VisualStudy STUDY = Viewer.study(1_200_000);
    private static final int GROUP = 5;

    /** People's sensitivities are log-normal, with this SD of the logarithm. */
    private static final double SPREAD = 0.15;

    private final SplittableRandom random = new SplittableRandom(1);

    private double unequal(double median) {
        return median * Math.exp(SPREAD * random.nextGaussian());
    }

    /** In their order, and in groups of five. */
    private static Analysed analyse(VisualStudy study, int people, Lapses lapses, IntFunction<List<Block>> blocks) {
        Map<Condition, List<Block>> all = new LinkedHashMap<>();
        for (int n = 0; n < people; n++) {
            List<String> group = List.of(Integer.toString(n / GROUP));
            all.put(new Condition("simulated-" + n, VisualStudy.NO_MASK, group, Viewer.CONTRAST, 1), blocks.apply(n));
        }
        return Analysed.of(study, new Trials(List.of("experiment"), all, lapses, List.of()), Workers.of(1));
    }

    private static ParticipantAnalysis.EfficiencyChange change(ParticipantAnalysis person, String feature) {
        return person.changes().get(Viewer.TASK.templates().featuresAndAll().indexOf(feature));
    }

    private static boolean rejects(ParticipantAnalysis person, String test) {
        return person.tests().stream()
                        .filter(own -> own.name().equals(test) && own.feature().equals(ALL))
                        .findFirst()
                        .orElseThrow()
                        .result()
                        .p()
                        .orElse(1)
                <= 0.05;
    }

    private static Kind kind(ParticipantAnalysis person) {
        return person.signature().orElseThrow().kind();
    }

    private static boolean isMisnamed(ParticipantAnalysis person, Kind truth) {
        return kind(person) != truth && kind(person) != Kind.UNDECIDED;
    }

    /** The intervals of group.csv. */
    private static List<Measure> means(Table table, String measure, String feature, int trial) {
        int at = table.columns().indexOf("measure");
        return table.rows().stream()
                .filter(row -> row.subList(at, at + 3).equals(List.of(measure, feature, trial)))
                .map(row -> Measure.of((double) row.get(at + 4), (double) row.get(at + 5), (double) row.get(at + 6)))
                .toList();
    }

    private static Table groups(Analysed results) {
        return results.tables().stream()
                .filter(table -> table.name().equals("group"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void unequalCompleteLearnersWhoseLapseRateIsGiven() {
        int count = 1600;
        List<Viewer> viewers = IntStream.range(0, count)
                .mapToObj(n -> Viewer.of(unequal(1.7), 0.02))
                .toList();
        Analysed results =
                analyse(STUDY, count, Lapses.of(0.02), n -> viewers.get(n).blocks(200, random));
        List<ParticipantAnalysis> people = results.participants();
        List<Integer> all = IntStream.range(0, count).boxed().toList();
        Table groups = groups(results);
        double meanEfficiency = Viewer.of(1.7, 0).efficiency() * Math.exp(2 * SPREAD * SPREAD);
        double meanScore = IntStream.range(0, 20_000)
                .mapToDouble(n -> Viewer.of(unequal(1.7), 0.02).scores(6, random)[0])
                .average()
                .orElseThrow();
        String of = ", 200 blocks, `--lapse` given: covered";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Efficiency" + of,
                    all,
                    n -> !people.get(n)
                            .cell(ALL, 1)
                            .efficiency()
                            .excludes(viewers.get(n).efficiency()),
                    92,
                    98);
            figures.share(
                    "Efficiency of one feature on trial 4" + of,
                    all,
                    n -> !people.get(n)
                            .cell("a", 4)
                            .efficiency()
                            .excludes(viewers.get(n).efficiency()),
                    92,
                    98);
            figures.share(
                    "Change in efficiency" + of,
                    people,
                    own -> !change(own, ALL).change().excludes(0),
                    92,
                    98);
            figures.share(
                    "Relative change for one feature" + of,
                    people,
                    own -> !change(own, "b").relative().excludes(0),
                    92,
                    98);
            figures.share(
                    "Feature bias" + of,
                    people,
                    own -> !own.cell("c", 1).bias().orElseThrow().bias().excludes(0),
                    92,
                    98);
            figures.share(
                    "Gain ratio" + of,
                    people,
                    own -> !own.signature().orElseThrow().ratio().excludes(1),
                    92,
                    98);
            figures.share(
                    "Early gain ratio" + of,
                    people,
                    own -> !own.signature().orElseThrow().earlyRatio().excludes(1),
                    92,
                    98);
            figures.share(
                    "Test `efficiency_change`, 200 blocks, `--lapse` given: false alarms",
                    people,
                    own -> rejects(own, "efficiency_change"),
                    2,
                    7);
            figures.share(
                    "Signature of a complete learner, 200 blocks: wrong",
                    people,
                    own -> isMisnamed(own, Kind.COMPLETE),
                    0,
                    6);
            List<Measure> changes = new ArrayList<>();
            List<Measure> relatives = new ArrayList<>();
            // Any bias in a mean shows more in a large group, and where each person has few trials.
            for (int from = 0; from < count; from += 20) {
                for (String feature : Viewer.FEATURES) {
                    List<ParticipantAnalysis.EfficiencyChange> own = people.subList(from, from + 20).stream()
                            .map(person -> change(person, feature))
                            .toList();
                    changes.add(Span.mean(own.stream()
                            .map(ParticipantAnalysis.EfficiencyChange::span)
                            .toList()));
                    relatives.add(Span.meanRelative(own.stream()
                            .map(ParticipantAnalysis.EfficiencyChange::relativeSpan)
                            .toList()));
                }
            }
            figures.share(
                    "Mean change for one feature, 20 unequal people" + of, changes, mean -> !mean.excludes(0), 92, 98);
            relatives.removeIf(mean -> mean.value().isEmpty());
            figures.share(
                    "Mean relative change for one feature, 20 unequal people" + of,
                    relatives,
                    mean -> !mean.excludes(0),
                    92,
                    98);
            String five = ", 5 unequal people" + of;
            figures.share(
                    "Mean proportion correct" + five,
                    means(groups, "pc", ALL, 1),
                    mean -> !mean.excludes(meanScore),
                    92,
                    98);
            figures.share(
                    "Mean efficiency" + five,
                    means(groups, "efficiency", ALL, 1),
                    mean -> !mean.excludes(meanEfficiency),
                    92,
                    98);
            figures.share("Mean bias" + five, means(groups, "bias", "c", 1), mean -> !mean.excludes(0), 92, 98);
            figures.share("Mean change" + five, means(groups, "change", ALL, 4), mean -> !mean.excludes(0), 92, 98);
            figures.share(
                    "Mean relative change" + five,
                    means(groups, "relative_change", ALL, 4),
                    mean -> !mean.excludes(0),
                    92,
                    98);
        }
    }

    @Test
    void completeLearnersWhoLapseAndHaveBadDays() {
        Analysed results = analyse(STUDY, 500, Lapses.ORDINARY, n -> {
            double seen = unequal(2.4);
            double lapse = random.nextDouble(0.05);
            List<Block> blocks = new ArrayList<>();
            for (int day = 0; day < 10; day++) {
                blocks.addAll(Viewer.of(unequal(seen), lapse).blocks(250, random));
            }
            return blocks;
        });
        List<ParticipantAnalysis> people = results.participants();
        Table groups = groups(results);
        String of = ", 2,500 blocks, lapses of 0 to 5%, days that differ by 15%: ";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Verdict on a change in efficiency" + of + "false alarms",
                    people,
                    own -> !change(own, ALL).verdict().equals("undecided"),
                    0,
                    7);
            figures.share(
                    "Test `efficiency_change`" + of + "false alarms",
                    people,
                    own -> rejects(own, "efficiency_change"),
                    0,
                    7);
            figures.share(
                    "Signature of a complete learner" + of + "wrong",
                    people,
                    own -> isMisnamed(own, Kind.COMPLETE),
                    0,
                    6);
            figures.share(
                    "Signature of a complete learner" + of + "named",
                    people,
                    own -> kind(own) == Kind.COMPLETE,
                    20,
                    100);
            figures.share(
                    "Feature bias" + of + "false alarms",
                    people,
                    own -> own.cell("c", 1).bias().orElseThrow().bias().excludes(0),
                    0,
                    7);
            figures.share(
                    "Mean change of 5 people" + of + "false alarms",
                    means(groups, "change", ALL, 4),
                    mean -> mean.excludes(0),
                    0,
                    8);
            figures.share(
                    "Mean relative change of 5 people" + of + "false alarms",
                    means(groups, "relative_change", ALL, 4),
                    mean -> mean.excludes(0),
                    0,
                    8);
        }
    }

    @Test
    void theWorstOrdinaryLapsesAtAHighScore() {
        Viewer viewer = Viewer.of(2.9, 0.05);
        double[] scores = viewer.scores(300_000, random);
        List<ParticipantAnalysis> people = analyse(STUDY, 300, Lapses.ORDINARY, n -> viewer.blocks(2500, random))
                .participants();
        String of = ", 2,500 blocks near 90% correct, 5% lapses: ";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Proportion correct" + of + "covered",
                    people,
                    own -> !own.cell(ALL, 4).pc().excludes(scores[3]),
                    92,
                    98);
            figures.share(
                    "Test `efficiency_change`" + of + "false alarms",
                    people,
                    own -> rejects(own, "efficiency_change"),
                    0,
                    7);
            figures.share(
                    "Signature of a complete learner" + of + "wrong",
                    people,
                    own -> isMisnamed(own, Kind.COMPLETE),
                    0,
                    6);
        }
    }

    @Test
    void peopleWhoDifferFromTheIdealLearner() {
        List<Double> even = List.of(1.0, 1.0, 1.0);
        List<ParticipantAnalysis> stubborn = analyse(
                        STUDY,
                        300,
                        Lapses.ORDINARY,
                        n -> new Viewer(unequal(1.7), random.nextDouble(0.05), even, false).blocks(2500, random))
                .participants();
        List<ParticipantAnalysis> biased = analyse(
                        STUDY,
                        100,
                        Lapses.ORDINARY,
                        n -> new Viewer(unequal(1.7), random.nextDouble(0.05), List.of(0.02, 0.08, 0.9), true)
                                .blocks(2500, random))
                .participants();
        String of = ", 2,500 blocks, lapses of 0 to 5%: ";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Test `learning`, a non-learner" + of + "false alarms",
                    stubborn,
                    own -> rejects(own, "learning"),
                    2,
                    7);
            figures.share(
                    "Efficiency of a non-learner fell" + of + "found",
                    stubborn,
                    own -> change(own, ALL).verdict().equals("fell"),
                    80,
                    100);
            figures.share(
                    "Signature of a non-learner" + of + "named",
                    stubborn,
                    own -> kind(own) == Kind.NON_LEARNER,
                    80,
                    100);
            figures.share(
                    "Signature of a non-learner" + of + "wrong",
                    stubborn,
                    own -> isMisnamed(own, Kind.NON_LEARNER),
                    0,
                    6);
            figures.share(
                    "Test `learning`, unequal priors" + of + "found", biased, own -> rejects(own, "learning"), 95, 100);
            figures.share(
                    "Efficiency rose, unequal priors" + of + "found",
                    biased,
                    own -> change(own, ALL).verdict().equals("rose"),
                    80,
                    100);
            figures.share(
                    "Signature over-complete, unequal priors" + of + "named",
                    biased,
                    own -> kind(own) == Kind.OVER_COMPLETE,
                    80,
                    100);
            figures.share(
                    "Feature bias, unequal priors" + of + "found",
                    biased,
                    own -> own.cell("c", 1).bias().orElseThrow().bias().isAbove(0),
                    95,
                    100);
        }
    }

    private Sample sample(double seen) {
        return Sample.of(Viewer.TASK, Viewer.of(seen, 0.02).blocks(200, random), 1);
    }

    @Test
    void theExactTests() {
        List<Integer> sets = Collections.nCopies(2000, 0);
        try (Figures figures = new Figures()) {
            figures.share(
                    "Test `above_chance`, 200 guesses: false alarms",
                    sets,
                    n -> Significance.aboveChance(sample(0), ALL, 1).p().orElseThrow() <= 0.05,
                    2,
                    6.5);
            figures.share(
                    "Test `above_chance`, 200 trials near 40% correct: found",
                    sets.subList(0, 500),
                    n -> Significance.aboveChance(sample(0.9), ALL, 1).p().orElseThrow() <= 0.05,
                    80,
                    100);
            figures.share(
                    "Test `mask`, 200 blocks under each: false alarms",
                    sets,
                    n -> Significance.between(sample(1.7), sample(1.7), "a", 1)
                                    .p()
                                    .orElseThrow()
                            <= 0.05,
                    2,
                    6.5);
            figures.share(
                    "Test `mask`, a mask that leaves a third of the signal: found",
                    sets.subList(0, 500),
                    n -> Significance.between(sample(1.7), sample(1.7 / 3), "a", 1)
                                    .p()
                                    .orElseThrow()
                            <= 0.05,
                    80,
                    100);
        }
    }

    /** Ten people of one efficiency, at a contrast that gives the ideal observer about 60% correct. */
    private boolean isRefused(double efficiency) {
        Map<Condition, List<Block>> all = new LinkedHashMap<>();
        for (int n = 0; n < 10; n++) {
            all.put(
                    new Condition("simulated-" + n, VisualStudy.NO_MASK, List.of(), 1.7, 1),
                    Viewer.of(1.7 * Math.sqrt(efficiency), 0).blocks(100, random));
        }
        try {
            Analysed.of(Viewer.study(12_000), new Trials(List.of(), all, List.of()), Workers.of(1));
            return false;
        } catch (InvalidInputException refusal) {
            return refusal.toString().contains("clearly above 1");
        }
    }

    @Test
    void anEfficiencyAboveOne() {
        List<Integer> sets = Collections.nCopies(50, 0);
        try (Figures figures = new Figures()) {
            figures.share(
                    "Efficiency above 1, 10 ideal observers with 100 blocks: refused", sets, n -> isRefused(1), 0, 0);
            figures.share(
                    "Efficiency above 1, 10 people at 2 with 100 blocks: refused", sets, n -> isRefused(2), 95, 100);
        }
    }
}
