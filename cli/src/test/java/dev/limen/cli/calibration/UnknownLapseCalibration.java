package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Viewers.STUDY;
import static dev.limen.cli.calibration.Viewers.analyse;
import static dev.limen.cli.calibration.Viewers.change;
import static dev.limen.cli.calibration.Viewers.checkCompleteLearners;
import static dev.limen.cli.calibration.Viewers.groups;
import static dev.limen.cli.calibration.Viewers.isMisnamed;
import static dev.limen.cli.calibration.Viewers.kind;
import static dev.limen.cli.calibration.Viewers.means;
import static dev.limen.cli.calibration.Viewers.rejects;
import static dev.limen.cli.calibration.Viewers.unequal;
import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.ParticipantAnalysis;
import dev.limen.vision.Block;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Signature.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * Visual {@code analyze} when the lapse rate is not given. An interval then holds for all ordinary rates, and so covers
 * more often than 95%.
 */
class UnknownLapseCalibration {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void completeLearnersWhoLapseAndHaveBadDays() {
        Analysed results = analyse(STUDY, 500, Lapses.ORDINARY, n -> {
            double seen = unequal(2.4, random);
            double lapse = random.nextDouble(0.05);
            List<Block> blocks = new ArrayList<>();
            for (int day = 0; day < 10; day++) {
                blocks.addAll(Viewer.of(unequal(seen, random), lapse).blocks(250, random));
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
            checkCompleteLearners(figures, people, of, 0, of);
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
            checkCompleteLearners(figures, people, of, 0, of);
        }
    }

    @Test
    void peopleWhoDifferFromTheIdealLearner() {
        List<Double> even = List.of(1.0, 1.0, 1.0);
        List<ParticipantAnalysis> stubborn = analyse(
                        STUDY,
                        300,
                        Lapses.ORDINARY,
                        n -> new Viewer(unequal(1.7, random), random.nextDouble(0.05), even, false)
                                .blocks(2500, random))
                .participants();
        List<ParticipantAnalysis> biased = analyse(
                        STUDY,
                        100,
                        Lapses.ORDINARY,
                        n -> new Viewer(unequal(1.7, random), random.nextDouble(0.05), List.of(0.02, 0.08, 0.9), true)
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
}
