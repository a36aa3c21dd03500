package dev.limen.vision.learner;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The sessions that template learners go through, with a night's sleep after each.
 *
 * @param priorAmplitude the contrast of the prior trials, over their noise's SD
 */
public record Practice(TemplateSpan span, double priorAmplitude, List<Lesson> sessions) {
    /** What one session asks of a learner. */
    public interface Lesson extends Function<Novice, LessonScore> {
        /** Trials at one contrast, with feedback. */
        static Lesson fixed(int set, double amplitude, int trials) {
            return novice -> {
                int right = 0;
                for (int n = 0; n < trials; n++) {
                    right += novice.isRight(set, amplitude, true) ? 1 : 0;
                }
                return new LessonScore((double) right / trials, Double.NaN, Double.NaN);
            };
        }

        /** Tracks of the contrast, one after another. A last one that is cut short counts only if it is the first. */
        static Lesson tracked(int set, TrackRule rule, double noiseSd, int trials) {
            return novice -> {
                List<Track> tracks = new ArrayList<>();
                rule.run(trials, level -> novice.isRight(set, level / noiseSd, true), tracks::add);
                long right = tracks.stream()
                        .flatMap(track -> track.steps().stream())
                        .filter(Track.Step::correct)
                        .count();
                tracks.removeIf(track -> !track.isDone() && tracks.size() > 1);
                return new LessonScore(
                        (double) right / trials,
                        mean(
                                tracks,
                                track ->
                                        track.threshold().orElseGet(() -> rule.meanLevel(rule.settled(track.steps())))),
                        mean(tracks, track -> track.threshold().isPresent() ? 0 : 1));
            };
        }
    }

    /**
     * One learner's session. Only the proportion correct is a number without tracks.
     *
     * @param unsettled the share of tracks that have no threshold, and count as the mean of their later levels
     */
    public record LessonScore(double pc, double threshold, double unsettled) {}

    /** The same, as means over learners. */
    public record MeanScore(Estimate pc, Estimate threshold, double unsettled) {}

    public Practice {
        sessions = List.copyOf(sessions);
    }

    private static <T> double mean(List<T> values, ToDoubleFunction<T> measure) {
        return values.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** One learner's score in each session. */
    private List<LessonScore> run(TemplateLearner learner, SplittableRandom random) {
        Novice novice = new Novice(learner, span, priorAmplitude, random);
        List<LessonScore> scores = new ArrayList<>();
        for (Lesson session : sessions) {
            scores.add(session.apply(novice));
            novice.sleep();
        }
        return scores;
    }

    /** The means of some learners. Each has a random stream of its own, and advances the progress by {@code work}. */
    public List<MeanScore> run(TemplateLearner learner, int learners, long seed, Workers workers, long work) {
        workers.progress().expect(learners * work);
        List<List<LessonScore>> all = workers.map(learners, n -> {
            List<LessonScore> own = run(learner, Seeds.stream(seed, "template learner", n));
            workers.progress().advance(work);
            return own;
        });
        return IntStream.range(0, sessions.size())
                .mapToObj(session -> all.stream().map(own -> own.get(session)).toList())
                .map(scores -> new MeanScore(
                        Estimate.ofMean(
                                scores.stream().mapToDouble(LessonScore::pc).toArray()),
                        Estimate.ofMean(scores.stream()
                                .mapToDouble(LessonScore::threshold)
                                .toArray()),
                        mean(scores, LessonScore::unsettled)))
                .toList();
    }
}
