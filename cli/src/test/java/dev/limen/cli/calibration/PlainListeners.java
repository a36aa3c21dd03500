package dev.limen.cli.calibration;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Bounded;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Simulated listeners with a Weibull function, on the default interval track, which is written out again here. People
 * differ by 25% in threshold and their days by 15%. Slopes are from 1.2 to 3, and lapse rates up to 4%.
 */
final class PlainListeners {
    /** As a threshold: the listener guesses. */
    static final double CHANCE = Double.POSITIVE_INFINITY;

    private static final TrackRule RULE = Discrimination.of(Task.INTERVAL).track();

    /** {@code truth} is the level for 79.4% correct, and {@code reversals} the plain mean of the tracks' values. */
    record Session(double truth, Optional<Bounded> found, double reversals, List<RecordedTrack> tracks) {}

    private final Random random;

    PlainListeners(long seed) {
        // Random's first values follow from neighbouring seeds too closely.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** People with these mean thresholds on days 1, 2..., who guess through a share of their sessions. */
    Map<String, Map<Integer, Bounded>> group(String name, int people, double guessed, double... means) {
        Map<String, Map<Integer, Bounded>> group = new TreeMap<>();
        for (int n = 0; n < people; n++) {
            Map<Integer, Bounded> days = new TreeMap<>();
            List<Session> sessions = person(guessed, means);
            for (int day = 1; day <= means.length; day++) {
                Optional<Bounded> found = sessions.get(day - 1).found();
                if (found.isPresent()) {
                    days.put(day, found.get());
                }
            }
            group.put(name + n, days);
        }
        return group;
    }

    List<Session> person(double guessed, double... means) {
        double own = factor(0.25);
        double slope = 1.2 + 1.8 * random.nextDouble();
        double lapse = 0.04 * random.nextDouble();
        List<Session> sessions = new ArrayList<>();
        for (double mean : means) {
            sessions.add(session(random.nextDouble() < guessed ? CHANCE : mean * own * factor(0.15), slope, lapse));
        }
        return sessions;
    }

    /** Log-normal, with a mean of 1. */
    private double factor(double sd) {
        return StrictMath.exp(sd * random.nextGaussian() - sd * sd / 2);
    }

    private Session session(double threshold, double slope, double lapse) {
        double atThreshold = -StrictMath.log(1 - (StrictMath.cbrt(0.5) - 0.5) / (0.5 - lapse));
        double[] right = new double[151];
        List<RecordedTrack> tracks = new ArrayList<>();
        for (int block = 0; block < 6; block++) {
            List<RecordedTrack.LoggedTrial> trials = new ArrayList<>();
            int level = 0;
            int run = 0;
            int direction = 0;
            int reversals = 0;
            for (int trial = 1; trial <= 60; trial++) {
                if (right[level] == 0) {
                    right[level] = 0.5
                            - (0.5 - lapse) * StrictMath.expm1(-atThreshold * StrictMath.pow(level / threshold, slope));
                }
                boolean correct = random.nextDouble() < right[level];
                trials.add(new RecordedTrack.LoggedTrial(trial, level, correct));
                run = correct ? run + 1 : 0;
                if (!correct || run == 3) {
                    int move = correct ? -1 : 1;
                    reversals += move == -direction ? 1 : 0;
                    direction = move;
                    run = 0;
                    level = Math.max(0, Math.min(150, level + move * (reversals < 3 ? 10 : 1)));
                }
            }
            tracks.add(RULE.replay(trials));
        }
        return new Session(
                threshold,
                SessionThreshold.of(RULE, tracks),
                tracks.stream()
                        .flatMapToDouble(track -> track.threshold().stream())
                        .average()
                        .orElse(Double.NaN),
                tracks);
    }
}
