package dev.limen.cli.calibration;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import dev.limen.training.SessionScore;
import dev.limen.training.TrainingCourse;
import dev.limen.vision.Block;
import dev.limen.vision.detection.RatingRoc;
import dev.limen.vision.detection.Sensitivity;
import dev.limen.vision.detection.TwoPasses;
import dev.limen.vision.detection.YesNoCounts;
import dev.limen.vision.detection.YesNoThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** Detection by simulated observers who compare normal evidence with a criterion, and sometimes lapse. */
class DetectionCalibration {
    private static boolean says(double evidence, double lapse, SplittableRandom random) {
        return random.nextDouble() < lapse ? random.nextBoolean() : evidence > 0;
    }

    private static YesNoCounts counts(double[] n) {
        return new YesNoCounts(n[0], n[1], n[2], n[3]);
    }

    private static YesNoCounts session(int trials, double d, double criterion, double lapse, SplittableRandom random) {
        double[] n = new double[4];
        for (int t = 0; t < trials; t++) {
            boolean signal = random.nextDouble() < 0.4;
            boolean yes = says((signal ? d : -d) / 2 - criterion + Normal.draw(random, 1), lapse, random);
            n[(signal ? 0 : 2) + (yes ? 0 : 1)]++;
        }
        return counts(n);
    }

    private static void covers(
            Figures figures, String what, int sets, double truth, Function<SplittableRandom, Measure> set) {
        figures.share(what, Sets.of(what, sets, set), found -> Sets.covers(found, truth), 90, 100);
    }

    @Test
    void sensitivityAndCriterion() {
        try (Figures figures = new Figures()) {
            for (int trials : List.of(40, 200)) {
                for (double d : List.of(0.5, 2.5)) {
                    Function<SplittableRandom, Sensitivity> one =
                            random -> Sensitivity.of(List.of(session(trials, d, 0.5, 0.02, random)), 1, 0);
                    String what = " at d' " + d + ", " + trials + " trials, 2% lapses";
                    covers(figures, "d'" + what, 800, d, one.andThen(Sensitivity::dPrime));
                    covers(figures, "Criterion" + what, 800, 0.5, one.andThen(Sensitivity::criterion));
                }
            }
            covers(
                    figures,
                    "d', 3 sessions of 60 with a moving criterion",
                    1600,
                    1.5,
                    random -> Sensitivity.of(
                                    DoubleStream.of(-0.8, 0, 0.8)
                                            .mapToObj(c -> session(60, 1.5, c, 0, random))
                                            .toList(),
                                    1,
                                    0)
                            .dPrime());
            covers(
                    figures,
                    "d', 400 trials, 10% lapses that are stated",
                    800,
                    2,
                    random -> Sensitivity.of(List.of(session(400, 2, 0.3, 0.1, random)), 1, 0.1)
                            .dPrime());
        }
    }

    /** A 3-down, 1-up staircase on right answers. The true d' is 1.35 at a contrast of 0.1. */
    private static Measure threshold(int trials, double power, double bias, boolean knows, SplittableRandom random) {
        NavigableMap<Double, double[]> tallies = new TreeMap<>();
        int level = 6;
        int run = 0;
        for (int t = 0; t < trials; t++) {
            double contrast = 0.1 * Math.pow(1.15, level);
            double d = 1.35 * Math.pow(contrast / 0.1, power);
            boolean signal = random.nextBoolean();
            boolean yes = says((signal ? d : 0) - (knows ? d : 1.35) / 2 - bias + Normal.draw(random, 1), 0.02, random);
            tallies.computeIfAbsent(contrast, c -> new double[4])[(signal ? 0 : 2) + (yes ? 0 : 1)]++;
            run = yes == signal ? run + 1 : 0;
            level = Math.min(12, level + (run == 0 ? 1 : run % 3 == 0 ? -1 : 0));
        }
        NavigableMap<Double, YesNoCounts> byContrast = new TreeMap<>();
        tallies.forEach((contrast, n) -> byContrast.put(contrast, counts(n)));
        return YesNoThreshold.of(byContrast, 1.35).contrast();
    }

    @Test
    void thresholdsOnStaircases() {
        try (Figures figures = new Figures()) {
            covers(figures, "Threshold, 60 trials, cautious", 200, 0.1, random -> threshold(60, 2, 0.6, false, random));
            covers(
                    figures,
                    "Threshold, 200 trials, eager",
                    200,
                    0.1,
                    random -> threshold(200, 1.4, -0.3, false, random));
            covers(
                    figures,
                    "Threshold, 200 trials, knows the contrast",
                    200,
                    0.1,
                    random -> threshold(200, 1, 0.3, true, random));
        }
    }

    /** Three fixed contrasts among catch trials. The true d' is 1.35 at the highest. */
    private static Measure logThreshold(double criterion, SplittableRandom random) {
        NavigableMap<Double, YesNoCounts> byContrast = new TreeMap<>();
        for (int level = 0; level < 4; level++) {
            double[] n = new double[4];
            for (int t = 0; t < (level == 0 ? 150 : 50); t++) {
                n[
                        (level > 0 ? 0 : 2)
                                + (says(0.45 * level - criterion + Normal.draw(random, 1), 0.02, random) ? 0 : 1)]++;
            }
            byContrast.put(level / 3.0, counts(n));
        }
        return YesNoThreshold.of(byContrast, 1.35).contrast().map(Math::log);
    }

    @Test
    void aShiftOfCriterionIsNotLearning() {
        List<Measure> changes = Sets.of("shift", 300, random -> {
            NavigableMap<Double, SessionScore> sessions = new TreeMap<>();
            for (double criterion : List.of(0.0, 1.4)) {
                SessionScore.of(logThreshold(criterion, random)).ifPresent(score -> sessions.put(criterion, score));
            }
            return TrainingCourse.of(Map.of("a", sessions), Map.of())
                    .change()
                    .test()
                    .measure();
        });
        try (Figures figures = new Figures()) {
            figures.share(
                    "Criterion shifts by 1.4: a change of threshold is reported",
                    changes,
                    own -> own.excludes(0),
                    0,
                    7);
        }
    }

    @Test
    void areaUnderTheRoc() {
        try (Figures figures = new Figures()) {
            for (int trials : List.of(40, 200)) {
                covers(
                        figures,
                        "ROC area, 6 ratings, " + trials + " trials",
                        800,
                        Normal.cdf(1.2 / Math.sqrt(2)),
                        random -> {
                            List<Block> blocks = new ArrayList<>();
                            for (int t = 0; t < trials; t++) {
                                double evidence = 1.2 * (t % 2) + Normal.draw(random, 1);
                                int rating = (int) Math.max(1, Math.min(6, Math.floor(evidence / 0.6 + 2.5)));
                                String identity = t % 2 == 1 ? "present" : "absent";
                                blocks.add(new Block(
                                        "all", List.of(new Block.Trial(1, identity, Optional.empty(), "", rating))));
                            }
                            return RatingRoc.of(blocks).area();
                        });
            }
        }
    }

    private static List<TwoPasses.AnsweredTwice> passes(int pairs, int levels, double ratio, SplittableRandom random) {
        List<TwoPasses.AnsweredTwice> all = new ArrayList<>();
        double total = Math.hypot(1, ratio);
        for (int t = 0; t < pairs; t++) {
            double contrast = Math.pow(1.1, random.nextInt(levels) - (levels - 1) / 2.0);
            int identity = random.nextInt(2);
            double shared = total * ((identity - 0.5) * 1.4 * Math.pow(contrast, 1.5) + 0.4) + Normal.draw(random, 1);
            all.add(new TwoPasses.AnsweredTwice(
                    contrast,
                    identity,
                    shared + Normal.draw(random, ratio) > 0 ? 1 : 0,
                    shared + Normal.draw(random, ratio) > 0 ? 1 : 0));
        }
        return all;
    }

    @Test
    void twoPassesOfABiasedObserver() {
        try (Figures figures = new Figures()) {
            for (double ratio : List.of(0.5, 1.5)) {
                for (int[] size : new int[][] {{60, 1}, {400, 1}, {400, 4}, {200, 15}}) {
                    covers(
                            figures,
                            "Noise ratio of " + ratio + ", " + size[0] + " pairs at " + size[1] + " contrasts",
                            300,
                            ratio,
                            random -> TwoPasses.noiseRatio(passes(size[0], size[1], ratio, random)));
                }
            }
            covers(
                    figures,
                    "Proportion correct over both passes, 60 pairs",
                    800,
                    (Normal.cdf(1.1) + Normal.cdf(0.3)) / 2,
                    random -> TwoPasses.proportionCorrect(passes(60, 1, 0.5, random)));
        }
    }
}
