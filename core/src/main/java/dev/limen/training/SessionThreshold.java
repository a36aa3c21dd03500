package dev.limen.training;

import dev.limen.internal.Seeds;
import dev.limen.psychophysics.QuestPlus;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.Normal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;

/**
 * The one rule by which tracks give a threshold, for people and for models. A track reverses wherever it is, also on
 * guesses, so its reversals measure the threshold only if the listener scored what the track aims at. If the score
 * after the tracks' approach is clearly another, the threshold lies beyond the mean level of those trials: a bound.
 * QUEST+ gives a bound where its posterior has run into an end of its grid.
 */
public final class SessionThreshold {
    /** A score less than this above chance is near it. */
    private static final double NEAR_CHANCE = 0.05;

    /** Each tail of the binomial test of the score. */
    private static final double TAIL = 0.01;

    /**
     * In a long session a tiny difference would fail that test, so its d' must also be outside these multiples of the target's.
     * The upper one is the wider since large first steps leave an ordinary track above the threshold for a while.
     */
    private static final double LOW = 0.8;

    private static final double HIGH = 2;

    private static final int GUESSED_TRACKS = 100;

    private SessionThreshold() {}

    /** False where the proportion correct is NaN. */
    public static boolean isNearChance(double pc, int intervals) {
        return pc < 1.0 / intervals + NEAR_CHANCE;
    }

    /** For a choice between two. */
    public static Optional<Bounded> of(TrackRule rule, List<RecordedTrack> tracks) {
        return of(rule, tracks, 2);
    }

    /** The mean of the tracks that have a threshold, or a bound. Empty if they have too few reversals and give no bound. */
    public static Optional<Bounded> of(TrackRule rule, List<RecordedTrack> tracks, int intervals) {
        List<RecordedTrack> adaptive = tracks.stream()
                .filter(track -> track.agreement() != RecordedTrack.Agreement.NOT_ADAPTIVE)
                .toList();
        OptionalDouble mean = adaptive.stream()
                .flatMapToDouble(track -> track.threshold().stream())
                .average();
        List<Track.Step> tested = settled(
                rule, adaptive.stream().filter(RecordedTrack::hasRulesTarget).toList());
        // QUEST+ also tests far from its target, to learn the slope, so its score says nothing.
        Bound bound = rule instanceof QuestPlus quest
                ? quest.bound(adaptive.stream()
                        .flatMap(track -> track.steps().stream())
                        .toList())
                : missed(rule.target(), tested, intervals);
        if (bound != Bound.NONE) {
            double level = rule.meanLevel(tested);
            return Optional.of(new Bounded(rule instanceof QuestPlus ? mean.orElse(level) : level, bound));
        }
        if (mean.isEmpty()) {
            return Optional.empty();
        }
        // For what the test cannot see: very short sessions, a target near chance, and tracks under another rule.
        double pc = (double) adaptive.stream().mapToInt(RecordedTrack::correct).sum()
                / adaptive.stream().mapToInt(track -> track.steps().size()).sum();
        return Optional.of(
                isNearChance(pc, intervals)
                        ? new Bounded(rule.meanLevel(settled(rule, adaptive)), Bound.AT_LEAST)
                        : Bounded.measured(mean.getAsDouble()));
    }

    /** The bound that guessing gives on average, for a session of which only a score near chance is known. */
    public static Bounded ofGuessing(TrackRule rule, int sessionTrials, int intervals) {
        SplittableRandom coin = Seeds.stream(0, "guessing");
        List<RecordedTrack> tracks = new ArrayList<>();
        while (tracks.size() < GUESSED_TRACKS) {
            Track track = rule.start();
            for (int left = Math.max(1, sessionTrials); left > 0 && !track.isDone(); left--) {
                track.answer(intervals == 2 ? coin.nextBoolean() : coin.nextInt(intervals) == 0);
            }
            tracks.add(track.recorded());
        }
        return new Bounded(rule.meanLevel(settled(rule, tracks)), Bound.AT_LEAST);
    }

    private static Bound missed(double target, List<Track.Step> steps, int intervals) {
        int n = steps.size();
        int correct = (int) steps.stream().filter(Track.Step::correct).count();
        if (correct < n * score(LOW, target, intervals) && Exact.atLeast(n - correct, n, 1 - target) < TAIL) {
            return Bound.AT_LEAST;
        }
        return correct > n * score(HIGH, target, intervals) && Exact.atLeast(correct, n, target) < TAIL
                ? Bound.AT_MOST
                : Bound.NONE;
    }

    /** The proportion correct at a multiple of the target's d'. */
    private static double score(double times, double target, int intervals) {
        return intervals == 2
                ? Normal.cdf(times * Normal.quantile(target))
                : DPrime.proportionCorrect(times * DPrime.forcedChoice(target, intervals), intervals);
    }

    private static List<Track.Step> settled(TrackRule rule, List<RecordedTrack> tracks) {
        return tracks.stream()
                .flatMap(track -> rule.settled(track.steps()).stream())
                .toList();
    }
}
