package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.psychophysics.TrackRule.Scale;
import dev.limen.stats.Bounded;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class RecordedTrackTest {
    private static final Levels LEVELS = new Levels(Scale.ADDITIVE, 0, 0, 150, List.of(10.0, 10.0, 10.0, 1.0), 1);
    private static final Staircase RULE = TrackRule.threeDownOneUp(LEVELS);

    private static Track played(TrackRule rule, int seed) {
        Random random = new Random(seed);
        Track track = rule.start();
        while (!track.isDone()) {
            track.answer(random.nextGaussian() < track.level() / 15);
        }
        return track;
    }

    private static RecordedTrack read(TrackRule rule, Track track, UnaryOperator<LoggedTrial> change) {
        List<LoggedTrial> trials = new ArrayList<>();
        for (Track.Step step : track.steps()) {
            trials.add(change.apply(new LoggedTrial(trials.size() + 1, step.level(), step.correct())));
        }
        return rule.replay(trials);
    }

    @Test
    void otherStepsAndLimitsKeepTheTracksOwnThreshold() {
        TrackRule other = TrackRule.threeDownOneUp(new Levels(Scale.ADDITIVE, 14, 10, 16, List.of(2.0), 1));
        for (int seed = 0; seed < 200; seed++) {
            for (TrackRule rule : List.of(RULE, other)) {
                Track track = played(rule, seed);
                RecordedTrack found = read(RULE, track, trial -> trial);
                assertThat(found.agreement()).isEqualTo(rule.equals(RULE) ? Agreement.FOLLOWS : Agreement.OTHER_LEVELS);
                assertThat(found.steps()).isEqualTo(track.steps());
                assertThat(found.threshold()).isEqualTo(track.threshold());
            }
        }
    }

    @Test
    void roundedLevelsStillFollow() {
        TrackRule rule = TrackRule.threeDownOneUp(new Levels(Scale.GEOMETRIC, 10, 1, 99, List.of(Math.sqrt(2)), 1));
        Track track = played(rule, 1);
        RecordedTrack found = read(
                rule,
                track,
                trial -> new LoggedTrial(trial.number(), Math.rint(100 * trial.level()) / 100, trial.correct()));
        assertThat(found.agreement()).isEqualTo(Agreement.FOLLOWS);
        assertThat(found.threshold()).hasValueCloseTo(track.threshold().orElseThrow(), within(0.01));
    }

    @Test
    void anotherRulesReversalsAreItsTurns() {
        Levels wide = new Levels(Scale.ADDITIVE, 20, -99, 150, List.of(2.0), 1);
        Track track = played(new Staircase(2, 1, false, wide, 60, Staircase.NO_LIMIT, RULE.averaging()), 1);
        RecordedTrack found = read(RULE, track, trial -> trial);
        assertThat(found.agreement()).isEqualTo(Agreement.OTHER_MOVES);
        assertThat(found.steps().subList(0, 59)).isEqualTo(track.steps().subList(0, 59));
        assertThat(found.threshold()).isPresent();
    }

    @Test
    void invertedAnswersAndFixedLevelsGiveNoThreshold() {
        Track track = played(RULE, 1);
        RecordedTrack inverted =
                read(RULE, track, trial -> new LoggedTrial(trial.number(), trial.level(), !trial.correct()));
        assertThat(inverted.agreement()).isEqualTo(Agreement.NOT_ADAPTIVE);
        assertThat(inverted.threshold()).isEmpty();
        assertThat(read(RULE, track, trial -> new LoggedTrial(trial.number(), 12, trial.correct()))
                        .threshold())
                .isEmpty();
    }

    /** A rule that is no staircase: it shows 1, 2, 3 and 4 whatever the answers, and gives the first level got right. */
    private record Ascending(double target, double lowest, double highest) implements TrackRule {
        @Override
        public Track start() {
            List<Track.Step> steps = new ArrayList<>();
            return new Track() {
                @Override
                public double level() {
                    return steps.size() + 1;
                }

                @Override
                public boolean isDone() {
                    return level() > highest;
                }

                @Override
                public void answer(boolean correct) {
                    steps.add(new Step(level(), correct, false));
                }

                @Override
                public List<Step> steps() {
                    return steps;
                }

                @Override
                public OptionalDouble threshold() {
                    return steps.stream()
                            .filter(Step::correct)
                            .mapToDouble(Step::level)
                            .findFirst();
                }
            };
        }
    }

    @Test
    void anotherRuleMayRaiseTheLevelAfterARightAnswer() {
        TrackRule rule = new Ascending(0.75, 1, 4);
        List<RecordedTrack.LoggedTrial> trials = new ArrayList<>();
        for (int n = 1; n <= 4; n++) {
            trials.add(new RecordedTrack.LoggedTrial(n, n, n > 1));
        }
        assertThat(rule.replay(trials).agreement()).isEqualTo(RecordedTrack.Agreement.FOLLOWS);
        assertThat(SessionThreshold.of(rule, List.of(rule.replay(trials)))).contains(Bounded.measured(2));
        assertThat(rule.replay(trials.subList(1, 4)).threshold()).isEmpty();
    }
}
