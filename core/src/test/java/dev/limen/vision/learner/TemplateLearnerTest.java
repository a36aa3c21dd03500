package dev.limen.vision.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel.Learning;
import dev.limen.psychophysics.Memory;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Estimate;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Deviates;
import dev.limen.vision.learner.Practice.Lesson;
import dev.limen.vision.learner.Practice.MeanScore;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.hipparchus.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateLearnerTest {
    private static final double SD = 20;
    private static final Workers ONE = Workers.of(1);
    private static final TemplateLearner PLAIN = new TemplateLearner(new Memory(true, 0), 0, 0);

    /** Images of about one energy whatever their size. They have a part in common, as do those of different sets. */
    private static List<GreyImage> images(int side, int set, int first, int count) {
        return IntStream.range(first, first + count)
                .mapToObj(k -> GreyImage.of(
                        side,
                        side,
                        (x, y) -> 128
                                + 40.0
                                        / side
                                        * (Math.sin(1 + x + 2 * y) / 2
                                                + Math.sin(k * (x + 1.3 * y * y + 1) + 0.7 * set))))
                .toList();
    }

    private static TemplateSet templates(String task, int side, int set) {
        TemplateSet three = TemplateSet.ofExemplars(
                List.of("all"),
                List.of("1", "2", "3"),
                128,
                (feature, name) -> images(side, set, 2 * Integer.parseInt(name), task.equals("exemplars") ? 2 : 1));
        return switch (task) {
            case "yes_no" -> TemplateSet.yesOrNo(images(side, set, 1, 1), 128, 0.4);
            case "intervals" -> TemplateSet.forcedChoice(images(side, set, 1, 2), 128, 3);
            case "masked" -> three.withMask(new Region(0, 0, side, 2));
            default -> three;
        };
    }

    private static TemplateSpan span(TemplateSet... sets) {
        return new TemplateSpan(List.of(sets).stream().map(LearningTask::of).toList(), ONE);
    }

    /** Two sessions on one set and one on another. The spread between learners tests how trials depend on each other. */
    @ParameterizedTest
    @CsvSource({
        "plain, 6, EVERY_TRIAL, 0, 0, false",
        "plain, 6, OVERNIGHT, 0.2, 5, false",
        "plain, 4, EVERY_TRIAL, 0.3, 0, true",
        "plain, 3, OVERNIGHT, 0.1, 3, true",
        "masked, 6, OVERNIGHT, 1, 0, false",
        "exemplars, 5, EVERY_TRIAL, 0.1, 6, false",
        "yes_no, 5, OVERNIGHT, 0.1, 0, false",
        "intervals, 4, EVERY_TRIAL, 0.1, 2, false"
    })
    void matchesThePixelByPixelLearner(
            String task, int side, Learning learning, double decay, int prior, boolean tracked) {
        int trials = 12;
        int learners = 2500;
        Memory memory = new Memory(learning == Learning.OVERNIGHT, decay);
        TemplateSet[] sets = {templates(task, side, 0), templates(task, side, 1)};
        TrackRule rule =
                TrackRule.threeDownOneUp(new TrackRule.Levels(TrackRule.Scale.GEOMETRIC, 1.5, 0.1, 4, List.of(1.4), 1));
        double[][] literal = new double[3][learners];
        SplittableRandom random = new SplittableRandom(7);
        for (int n = 0; n < learners; n++) {
            PixelLearner oracle = new PixelLearner(sets[0], memory, SD, random);
            IntStream.range(0, prior).forEach(trial -> oracle.trial(sets[0], 1.2, 0));
            for (int session = 0; session < 3; session++) {
                oracle.sleep();
                var track = rule.start();
                for (int trial = 0; trial < trials; trial++) {
                    boolean right = oracle.trial(sets[session / 2], tracked ? track.level() : 1.5, decay);
                    track.answer(right);
                    literal[session][n] += right ? 1.0 / trials : 0;
                }
            }
        }
        List<Lesson> lessons = IntStream.of(0, 0, 1)
                .mapToObj(set -> tracked ? Lesson.tracked(set, rule, SD, trials) : Lesson.fixed(set, 1.5 / SD, trials))
                .toList();
        List<MeanScore> ours = new Practice(span(sets), 1.2 / SD, lessons)
                .run(new TemplateLearner(memory, 0, prior), 4 * learners, 1, ONE, 1);
        for (int session = 0; session < 3; session++) {
            Estimate expected = Estimate.ofMean(literal[session]);
            Estimate difference = ours.get(session).pc().minus(expected);
            assertThat(difference.value()).isCloseTo(0, within(3.5 * difference.se()));
            assertThat(2 * ours.get(session).pc().se() / expected.se()).isCloseTo(1, within(0.06));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "masked", "yes_no", "filtered", "coarse"})
    void tendsToTheIdealObserver(String kind) {
        LearningTask plain = LearningTask.of(templates(kind, 8, 0).withPixelSize(1));
        LearningTask task = switch (kind) {
            case "filtered" ->
                plain.withTemplates(templates("masked", 8, 0))
                        .withSpectrum(NoiseSpectrum.powerLaw(2))
                        .withContrast(0.5);
            case "coarse" ->
                plain.withTemplates(TemplateSet.forcedChoice(List.of(GreyImage.of(8, 8, (x, y) -> 124 + x)), 128, 2)
                        .withPixelSize(2));
            default -> plain;
        };
        double ideal = Simulation.of(task, Observer.ideal()).run(100_000).proportionCorrect("all", 1);
        List<MeanScore> scores = new Practice(
                        new TemplateSpan(List.of(task), ONE),
                        0,
                        List.of(
                                Lesson.fixed(0, task.contrast() / SD, 20),
                                Lesson.fixed(0, task.contrast() / SD, 5000),
                                Lesson.fixed(0, task.contrast() / SD, 2000)))
                .run(PLAIN, 40, 1, ONE, 1);
        assertThat(scores.get(1).pc().value()).isLessThan(ideal - 0.04);
        assertThat(scores.get(2).pc().value()).isCloseTo(ideal, within(0.01));
    }

    @Test
    void seesFewerDimensionsAsItWouldASmallerImageOnAnyThreads() {
        List<Lesson> lessons = Collections.nCopies(3, Lesson.fixed(0, 0.05, 30));
        List<List<MeanScore>> runs = IntStream.of(6, 40)
                .mapToObj(side -> new Practice(
                                span(TemplateSet.of(
                                        List.of("all"),
                                        List.of("0", "1"),
                                        0,
                                        (feature, name) -> GreyImage.of(
                                                side, side, (x, y) -> x + y == 0 ? 30 * Integer.parseInt(name) : 0))),
                                0,
                                lessons)
                        .run(
                                new TemplateLearner(PLAIN.memory(), side == 6 ? 0 : 36, 0),
                                50,
                                1,
                                Workers.of(side == 6 ? 1 : 3),
                                1))
                .toList();
        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 20, 160_000})
    void drawsChiSquared(int df) {
        SplittableRandom random = new SplittableRandom(3);
        Deviates deviates = new Deviates(random.split());
        double[] drawn = DoubleStream.generate(() -> deviates.chiSquared(df, random))
                .limit(20_000)
                .toArray();
        // The 0.1% point of the statistic.
        assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovStatistic(new ChiSquaredDistribution(df), drawn))
                .isLessThan(1.95 / Math.sqrt(drawn.length));
    }
}
