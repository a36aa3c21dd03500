package dev.limen.training;

import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Bounded;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hipparchus.util.FastMath;

/**
 * How another lab's up-down staircases give thresholds, with no study file to state their rule.
 *
 * @param staircase on an axis where a right answer lowers the level, and where levels are averaged
 * @param rises whether a right answer raises the recorded level, as it does for a masker
 * @param last how many of the last reversals to average; if empty, all but the first three or four, to leave an even number
 */
public record ReversalRule(Staircase staircase, boolean rises, boolean geometric, OptionalInt last) {
    private static final int MOST_DOWN = 6;
    private static final int DISCARDED = 3;

    /** The levels are taken as recorded, so a replay needs no steps or limits of its own. */
    private static final TrackRule.Levels ANY_LEVELS =
            new TrackRule.Levels(TrackRule.Scale.ADDITIVE, 0, -1e300, 1e300, List.of(1.0), 1);

    /**
     * What one track gave.
     *
     * @param fromReversals false if it had too few, so that its threshold is the mean level of its later trials
     */
    public record TrackResult(RecordedTrack track, double threshold, boolean fromReversals) {}

    /** The rule that the most of some tracks follow, move for move. Where none is followed, their turns still count. */
    public static ReversalRule of(List<List<LoggedTrial>> tracks, boolean geometric, OptionalInt last) {
        ReversalRule best = new ReversalRule(staircase(1, false), false, geometric, last);
        long bestScore = -1;
        for (boolean rises : List.of(false, true)) {
            for (int n = 0; n < 2 * MOST_DOWN; n++) {
                ReversalRule rule = new ReversalRule(staircase(1 + n / 2, n % 2 == 1), rises, geometric, last);
                long score = tracks.stream()
                        .map(trials -> rule.replay(trials).agreement())
                        .mapToLong(agreement ->
                                agreement == Agreement.NOT_ADAPTIVE ? 0 : agreement == Agreement.OTHER_MOVES ? 1 : 2)
                        .sum();
                if (score > bestScore) {
                    best = rule;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** Whether the tracks multiply their level: most of their successive moves are alike as ratios, and not as differences. */
    public static boolean movesByRatios(List<List<LoggedTrial>> tracks) {
        int pairs = 0;
        int alike = 0;
        for (List<LoggedTrial> track : tracks) {
            List<Double> levels = new ArrayList<>();
            for (LoggedTrial trial : track) {
                if (levels.isEmpty() || levels.get(levels.size() - 1) != trial.level()) {
                    levels.add(trial.level());
                }
            }
            for (int n = 2; n < levels.size(); n++) {
                double a = levels.get(n - 2);
                double b = levels.get(n - 1);
                double c = levels.get(n);
                if ((b - a) * (c - b) > 0) {
                    pairs++;
                    // The middle level is at the geometric mean of its neighbours, and well off their arithmetic mean.
                    alike += 4 * Math.abs(b - Math.sqrt(a * c)) < Math.abs(b - (a + c) / 2) ? 1 : 0;
                }
            }
        }
        return 2 * alike > pairs;
    }

    private static Staircase staircase(int down, boolean oneDownStart) {
        return new Staircase(
                down,
                1,
                oneDownStart,
                ANY_LEVELS,
                Staircase.NO_LIMIT,
                Staircase.NO_LIMIT,
                new Staircase.Averaging(DISCARDED + 2, DISCARDED));
    }

    private RecordedTrack replay(List<LoggedTrial> trials) {
        List<LoggedTrial> onAxis = new ArrayList<>(trials.size());
        for (LoggedTrial trial : trials) {
            double x = geometric ? FastMath.log(trial.level()) : trial.level();
            onAxis.add(new LoggedTrial(trial.number(), rises ? -x : x, trial.correct()));
        }
        return staircase.replay(onAxis);
    }

    private double level(double onAxis) {
        double x = rises ? -onAxis : onAxis;
        return geometric ? FastMath.exp(x) : x;
    }

    /** A track with few reversals was often still on its way, so leaving it out would bias its session. */
    public TrackResult read(List<LoggedTrial> trials) {
        RecordedTrack track = replay(trials);
        List<Track.Step> turns =
                track.steps().stream().filter(Track.Step::reversal).toList();
        int kept = last.orElse((turns.size() - DISCARDED) / 2 * 2);
        boolean enough = kept > 0 && kept <= turns.size();
        List<Track.Step> used =
                enough ? turns.subList(turns.size() - kept, turns.size()) : staircase.settled(track.steps());
        return new TrackResult(track, level(staircase.meanLevel(used)), enough);
    }

    /** A session's bound, if its tracks did not score what they aim at. A 1-down rule's aim depends on its steps. */
    public Optional<Bounded> bound(List<TrackResult> session) {
        List<RecordedTrack> followed = session.stream()
                .map(TrackResult::track)
                .filter(track -> staircase.down() > 1 && track.hasRulesTarget())
                .toList();
        return SessionThreshold.of(staircase, followed)
                .filter(Bounded::isBound)
                .map(found -> new Bounded(level(found.value()), (rises ? found.negated() : found).bound()));
    }
}
