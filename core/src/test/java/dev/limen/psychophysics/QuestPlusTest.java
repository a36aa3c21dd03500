package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.psychophysics.QuestPlus.QuestGrid;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuestPlusTest {
    private static final List<Double> LEVELS = ratios(37);
    private static final QuestGrid GRID =
            new QuestGrid(LEVELS, ratios(31), List.of(1.0, 2.0, 4.0), List.of(0.0, 0.01, 0.04));
    private static final QuestPlus RULE = new QuestPlus(GRID, 0.5, 0.8, 60);

    /** From 1 to 100. */
    private static List<Double> ratios(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> Math.pow(100, n / (count - 1.0)))
                .toList();
    }

    /** Bayes' rule and the expected entropy, as they are defined. */
    private static final class Literal {
        private final List<double[]> functions = new ArrayList<>();
        private final double guess;
        private double[] posterior;

        Literal(double guess) {
            this.guess = guess;
            GRID.slopes()
                    .forEach(slope -> GRID.lapses()
                            .forEach(lapse -> GRID.thresholds()
                                    .forEach(alpha -> functions.add(new double[] {alpha, slope, lapse}))));
            posterior =
                    functions.stream().mapToDouble(f -> 1.0 / functions.size()).toArray();
        }

        double right(double[] f, double level) {
            return 1 - f[2] - (1 - guess - f[2]) * Math.exp(-Math.pow(level / f[0], f[1]));
        }

        double[] joint(double level, boolean correct) {
            double[] joint = new double[posterior.length];
            Arrays.setAll(
                    joint,
                    k -> posterior[k]
                            * (correct ? right(functions.get(k), level) : 1 - right(functions.get(k), level)));
            return joint;
        }

        double expectedEntropy(double level) {
            double expected = 0;
            for (boolean correct : List.of(true, false)) {
                double[] joint = joint(level, correct);
                double chance = Arrays.stream(joint).sum();
                for (double p : joint) {
                    expected -= p > 0 ? p * Math.log(p / chance) : 0;
                }
            }
            return expected;
        }

        void update(double level, boolean correct) {
            double[] joint = joint(level, correct);
            double chance = Arrays.stream(joint).sum();
            posterior = Arrays.stream(joint).map(p -> p / chance).toArray();
        }

        /** Each function's level at pc comes from bisection. */
        double threshold(double pc) {
            double mean = 0;
            for (int k = 0; k < posterior.length; k++) {
                double low = -10;
                for (double step = 16; step > 1e-10; step /= 2) {
                    low += right(functions.get(k), Math.exp(low + step)) < pc ? step : 0;
                }
                mean += posterior[k] * low;
            }
            return Math.exp(mean);
        }
    }

    private static Track run(QuestPlus rule, double alpha, int trials, SplittableRandom random) {
        Track track = rule.start();
        for (int n = 0; n < trials; n++) {
            track.answer(random.nextDouble() < 0.98 - 0.48 * Math.exp(-Math.pow(track.level() / alpha, 2)));
        }
        return track;
    }

    private static List<LoggedTrial> logged(List<Track.Step> steps) {
        return IntStream.range(0, steps.size())
                .mapToObj(n -> new LoggedTrial(
                        n + 1, steps.get(n).level(), steps.get(n).correct()))
                .toList();
    }

    @Test
    void eachLevelHasTheLeastExpectedEntropy() {
        SplittableRandom random = new SplittableRandom(1);
        for (double guess : new double[] {0, 0.1, 0.5}) {
            Literal literal = new Literal(guess);
            Track track = new QuestPlus(GRID, guess, 0.75, 120).start();
            while (!track.isDone()) {
                double least = LEVELS.stream()
                        .mapToDouble(literal::expectedEntropy)
                        .min()
                        .orElseThrow();
                assertThat(literal.expectedEntropy(track.level())).isCloseTo(least, within(1e-11));
                boolean correct = random.nextDouble() < literal.right(new double[] {13, 2.5, 0.03}, track.level());
                literal.update(track.level(), correct);
                track.answer(correct);
            }
            assertThat(track.threshold().orElseThrow()).isCloseTo(literal.threshold(0.75), withinPercentage(1e-6));
        }
    }

    @Test
    void tiesGoToTheLowestLevel() {
        QuestGrid known = new QuestGrid(List.of(3.0, 1.0, 2.0), List.of(2.0), List.of(2.0), List.of(0.0));
        Track track = new QuestPlus(known, 0.5, QuestPlus.usualTarget(0.5), 5).start();
        assertThat(track.level()).isEqualTo(1);
        track.answer(true);
        assertThat(track.threshold().orElseThrow()).isCloseTo(2, within(1e-12));
    }

    @Test
    void aReplayKeepsATrackThatRoseAfterARightAnswer() {
        Track track = run(RULE, 10, 60, new SplittableRandom(2));
        List<Track.Step> steps = track.steps();
        assertThat(IntStream.range(1, 60))
                .anyMatch(n -> steps.get(n - 1).correct()
                        && steps.get(n).level() > steps.get(n - 1).level());
        assertThat(RULE.replay(logged(steps))).isEqualTo(track.recorded());
    }

    @Test
    void trialsAtOtherLevelsGiveTheirPosterior() {
        Literal literal = new Literal(0.5);
        List<LoggedTrial> trials = IntStream.range(0, 70)
                .mapToObj(n -> new LoggedTrial(n + 1, n % 10 * 3.3, n % 10 > 3 || n % 3 == 0))
                .toList();
        trials.forEach(trial -> literal.update(trial.level(), trial.correct()));
        RecordedTrack track = RULE.replay(trials);
        assertThat(track.agreement()).isEqualTo(Agreement.OTHER_LEVELS);
        assertThat(track.threshold().orElseThrow()).isCloseTo(literal.threshold(0.8), withinPercentage(1e-6));
    }

    @Test
    void anAnswerThatNoFunctionAllowsLeavesAPosterior() {
        QuestGrid steep = new QuestGrid(List.of(1000.0), List.of(1.0, 4.0), List.of(5.0), List.of(0.0));
        Track track = new QuestPlus(steep, 0.5, QuestPlus.usualTarget(0.5), 100).start();
        while (!track.isDone()) {
            track.answer(false);
        }
        assertThat(track.threshold().orElseThrow()).isCloseTo(2, within(1e-9));
    }

    @Test
    void aSessionIsABoundOnlyBeyondTheGridAndLeavesOutAStub() {
        SplittableRandom random = new SplittableRandom(3);
        for (double alpha : new double[] {0.4, 3, 10, 40, 160, 1e4}) {
            List<RecordedTrack> tracks = new ArrayList<>();
            for (int n = 0; n < 15; n++) {
                tracks.add(run(RULE, alpha, 60, random).recorded());
            }
            tracks.add(run(RULE, alpha, 3, random).recorded());
            assertThat(tracks.get(15).threshold()).isEmpty();
            Bounded found = SessionThreshold.of(RULE, tracks).orElseThrow();
            assertThat(found.bound()).isEqualTo(alpha < 1 ? Bound.AT_MOST : alpha > 100 ? Bound.AT_LEAST : Bound.NONE);
            if (!found.isBound()) {
                assertThat(found.value()).isCloseTo(alpha * Math.sqrt(Math.log(0.48 / 0.18)), withinPercentage(15));
            }
        }
    }

    @Test
    void rulesWithTheSameValuesAreEqual() {
        assertThat(new QuestPlus(GRID, 0.5, 0.8, 60))
                .isEqualTo(RULE)
                .hasSameHashCodeAs(RULE)
                .hasToString(RULE.toString());
        assertThat(new QuestPlus(GRID, 0.5, 0.75, 60)).isNotEqualTo(RULE);
        assertThatThrownBy(() -> new QuestGrid(LEVELS, List.of(), LEVELS, List.of(0.0)))
                .hasMessageContaining("thresholds is empty");
    }
}
