package dev.limen.psychophysics;

import static dev.limen.psychophysics.Staircase.NO_LIMIT;
import static dev.limen.psychophysics.TrackRule.Scale.ADDITIVE;
import static dev.limen.psychophysics.TrackRule.Scale.GEOMETRIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.psychophysics.Staircase.Averaging;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.stats.internal.Normal;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sequences are worked by hand; "+" is a right answer. */
class TrackTest {
    private static final Averaging USUAL = new Averaging(7, 3);

    private static Track play(Staircase rule, String answers) {
        Track track = rule.start();
        answers.chars().forEach(answer -> track.answer(answer == '+'));
        return track;
    }

    private static double[] levels(Track track) {
        return track.steps().stream().mapToDouble(Track.Step::level).toArray();
    }

    @Test
    void theStepShrinksWithTheMoveOfTheThirdReversal() {
        Staircase rule = TrackRule.threeDownOneUp(new Levels(ADDITIVE, 0, 0, 150, List.of(10.0, 10.0, 10.0, 1.0), 1));
        Track track = play(rule, "--+++++-+++-");
        assertThat(levels(track)).containsExactly(0, 10, 20, 20, 20, 10, 10, 10, 20, 20, 20, 19);
        assertThat(track.steps().stream().filter(Track.Step::reversal).map(Track.Step::level))
                .containsExactly(20.0, 10.0, 20.0, 19.0);
        assertThat(track.threshold()).isEmpty();
    }

    @Test
    void startsOneDownOneUpAndKeepsWithinItsLimits() {
        Staircase rule =
                new Staircase(2, 2, true, new Levels(ADDITIVE, 30, 15, 32, List.of(10.0, 4.0), 2), 20, NO_LIMIT, USUAL);
        assertThat(levels(play(rule, "++-+-------++-")))
                .containsExactly(30, 20, 15, 23, 23, 23, 31, 31, 32, 32, 32, 32, 32, 28);
    }

    @Test
    void averagesAnEvenNumberOfReversalsAndStopsOnThem() {
        Levels levels = new Levels(ADDITIVE, 100, 0, 1000, List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0), 1);
        Staircase rule = new Staircase(1, 1, false, levels, NO_LIMIT, 8, USUAL);
        // The reversals are at 99, 101, 98, 102, 97, 103, 96 and 104.
        assertThat(play(rule, "+-+-+-+").threshold()).isEmpty();
        assertThat(play(rule, "+-+-+-+-").threshold()).hasValue((102 + 97 + 103 + 96) / 4.0);
        Track done = play(rule, "+-+-+-+-+");
        assertThat(done.threshold()).hasValue((97 + 103 + 96 + 104) / 4.0);
        assertThat(done.isDone()).isTrue();
        assertThatThrownBy(() -> done.answer(true)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aGeometricTrackMultipliesAndTakesTheGeometricMean() {
        Staircase rule =
                new Staircase(1, 1, false, new Levels(GEOMETRIC, 8, 1, 100, List.of(4.0), 1), 8, NO_LIMIT, USUAL);
        Track track = play(rule, "+-+-+-+-");
        assertThat(levels(track)).containsExactly(8, 2, 8, 2, 8, 2, 8, 2);
        assertThat(track.threshold()).hasValueCloseTo(4.0, within(1e-12));
        assertThat(track.isDone()).isTrue();
    }

    /** Levitt's points, the cube and square roots of a half; and Kaernbach's, where a step up is worth three down. */
    @ParameterizedTest
    @CsvSource({
        "3, 1, ADDITIVE, 0.2, 0.7937",
        "3, 1, GEOMETRIC, 1.02, 0.7937",
        "2, 1, ADDITIVE, 0.2, 0.7071",
        "1, 3, ADDITIVE, 0.05, 0.75"
    })
    void convergesOnItsPointOfAKnownPsychometricFunction(
            int down, double upRatio, TrackRule.Scale scale, double step, double pc) {
        Levels levels = new Levels(scale, 10, 0.01, 100, List.of(step), upRatio);
        Track track = new Staircase(down, 1, false, levels, 200_000, NO_LIMIT, USUAL).start();
        SplittableRandom random = new SplittableRandom(1);
        while (!track.isDone()) {
            track.answer(random.nextDouble() < Normal.cdf(track.level() / 10));
        }
        assertThat(Normal.cdf(track.threshold().orElseThrow() / 10)).isCloseTo(pc, within(0.004));
    }

    @Test
    void refusesRulesThatCannotWork() {
        assertThatThrownBy(() -> new Levels(GEOMETRIC, 1, 0, 9, List.of(2.0), 1))
                .hasMessageContaining("min above 0");
        assertThatThrownBy(() -> new Levels(GEOMETRIC, 1, 1, 9, List.of(0.5), 1))
                .hasMessageContaining("factor above 1");
        assertThatThrownBy(() -> new Levels(ADDITIVE, 10, 0, 9, List.of(1.0), 1))
                .hasMessageContaining("must lie between");
    }
}
