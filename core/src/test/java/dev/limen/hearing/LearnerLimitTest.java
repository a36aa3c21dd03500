package dev.limen.hearing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.AuditoryModel.Learning;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.psychophysics.TrackRule;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A listener who has had time to learn two means, in spherical noise, against signal detection theory. */
class LearnerLimitTest {
    private static final double SIGMA = 0.2;
    private static final int TRIALS = 100_000;

    /**
     * The expected values are SciPy's: Phi(d / root 2) for two intervals, and the integral of phi(z - d) Phi(z)^2 for three.
     * A rove of one SD either way along the same line cancels if the intervals share it, and otherwise gives Phi(d / root 2)
     * / 2 + (Phi((d - 2) / root 2) + Phi((d + 2) / root 2)) / 4.
     */
    @ParameterizedTest
    @CsvSource({
        "2, 1, OVERNIGHT, 50000, none, 0.7602",
        "2, 2, EVERY_TRIAL, 50000, none, 0.9214",
        "3, 1, OVERNIGHT, 50000, none, 0.6337",
        "3, 2, OVERNIGHT, 50000, none, 0.8658",
        "3, 1, EVERY_TRIAL, 50000, none, 0.6337",
        "3, 2, OVERNIGHT, 0, none, 0.3333",
        "3, 1, OVERNIGHT, 50000, trial, 0.6337",
        "2, 1, OVERNIGHT, 50000, interval, 0.6858"
    })
    void scoresWhatTheClosedFormGives(int intervals, double d, Learning learning, int prior, String rove, double pc) {
        List<Double> roves = rove.equals("none") ? List.of(0.0) : List.of(-1.0, 1.0);
        TrackRule fixed = TrackRule.threeDownOneUp(
                new TrackRule.Levels(TrackRule.Scale.ADDITIVE, d, d, d + 1e-9, List.of(1.0), 1));
        Discrimination task = new Discrimination(
                ToneFamily.usual(Task.LEVEL),
                fixed,
                new TrialForm(intervals, 0, roves, List.of(0.0), rove.equals("interval")));
        Features features = new Features(2, (delta, number) -> {
            double along = SIGMA * (delta + roves.get(number));
            return new double[] {1 + 0.6 * along, 0.5, 0.3 - 0.8 * along, 0};
        });
        Subject subject = new Listener(
                        AuditoryModel.daily(SIGMA, SIGMA, 0, prior).withLearning(learning),
                        Schedule.of(task, TRIALS, 1),
                        any -> features,
                        any -> new SplittableRandom(intervals))
                .run();
        assertThat(subject.sessions().get(0).proportionCorrect())
                .isCloseTo(pc, within(3.5 * Math.sqrt(pc * (1 - pc) / TRIALS)));
    }
}
