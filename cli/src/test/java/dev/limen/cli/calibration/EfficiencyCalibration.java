package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Viewers.SPREAD;
import static dev.limen.cli.calibration.Viewers.STUDY;
import static dev.limen.cli.calibration.Viewers.analyse;
import static dev.limen.cli.calibration.Viewers.change;
import static dev.limen.cli.calibration.Viewers.checkCompleteLearners;
import static dev.limen.cli.calibration.Viewers.groups;
import static dev.limen.cli.calibration.Viewers.means;
import static dev.limen.cli.calibration.Viewers.unequal;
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
import dev.limen.vision.analysis.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The intervals of visual {@code analyze} when the lapse rate is given, and its refusal of an efficiency above 1. */
class EfficiencyCalibration {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void unequalCompleteLearnersWhoseLapseRateIsGiven() {
        int count = 1600;
        List<Viewer> viewers = IntStream.range(0, count)
                .mapToObj(n -> Viewer.of(unequal(1.7, random), 0.02))
                .toList();
        Analysed results =
                analyse(STUDY, count, Lapses.of(0.02), n -> viewers.get(n).blocks(200, random));
        List<ParticipantAnalysis> people = results.participants();
        List<Integer> all = IntStream.range(0, count).boxed().toList();
        Table groups = groups(results);
        double meanEfficiency = Viewer.of(1.7, 0).efficiency() * Math.exp(2 * SPREAD * SPREAD);
        double meanScore = IntStream.range(0, 20_000)
                .mapToDouble(n -> Viewer.of(unequal(1.7, random), 0.02).scores(6, random)[0])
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
            checkCompleteLearners(figures, people, ", 200 blocks, `--lapse` given: ", 2, ", 200 blocks: ");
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
