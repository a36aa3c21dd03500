package dev.limen.hearing.internal;

import static dev.limen.stats.Bounded.measured;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.MadeUpScores;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MixedAnova;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Expected values are from R, on {@link MadeUpScores}. */
class ImprovementTest {
    private static Map<String, Map<Integer, Bounded>> people() {
        Map<String, Map<Integer, Bounded>> people = new HashMap<>();
        for (MixedAnova.Case one : MadeUpScores.cases(0, 4)) {
            Map<Integer, Bounded> days = new HashMap<>();
            one.values().forEach(value -> days.put(days.size() + 1, measured(value)));
            people.put("p" + people.size(), days);
        }
        return people;
    }

    private static Map<Integer, Bounded> days(double first, double second) {
        return Map.of(1, measured(first), 2, measured(second));
    }

    private static void assertInterval(Improvement found, double lower, double upper) {
        assertThat(found.change().lower()).hasValueCloseTo(lower, within(1e-8));
        assertThat(found.change().upper()).hasValueCloseTo(upper, within(1e-8));
    }

    /** {@code t.test(d$d4, d$d1, paired = TRUE)} */
    @Test
    void aGroupHasAPairedIntervalThatOneLongerCurveDoesNotMove() {
        Map<String, Map<Integer, Bounded>> people = people();
        people.getOrDefault("p3", Map.of()).put(9, measured(50));
        Improvement found = Improvement.ofGroup(people);
        assertThat(found.days()).containsExactly(1, 2, 3, 4);
        assertInterval(found, -9.05536136397, -3.56963863603);
        assertThat(found.anova().orElseThrow().correctedP()).isCloseTo(1.78479671997e-05, within(1e-14));
        assertThat(found.verdict()).isEqualTo(Verdict.LEARNED);
    }

    @Test
    void aMissingDayLeavesAPersonOutOfTheAnovaAlone() {
        Map<String, Map<Integer, Bounded>> people = people();
        people.getOrDefault("p3", Map.of()).remove(2);
        Improvement found = Improvement.ofGroup(people);
        assertThat(found.n()).isEqualTo(16);
        assertThat(found.anova().orElseThrow().errorDf()).isEqualTo(14 * 3);
        assertThat(found.change().note()).contains("15 of 16");
    }

    /** Twelve tracks on each day, from a listener whose 79.4% points are given. */
    private static Improvement person(double... thresholds) {
        SplittableRandom random = new SplittableRandom(1);
        TrackRule rule = Discrimination.of(Task.INTERVAL).track();
        Map<Integer, List<RecordedTrack>> days = new TreeMap<>();
        for (double threshold : thresholds) {
            List<RecordedTrack> tracks = new ArrayList<>();
            while (tracks.size() < 12) {
                Track track = rule.start();
                while (!track.isDone()) {
                    track.answer(random.nextDouble()
                            < 1 - 0.5 * Math.pow(0.412, Math.pow(track.level() / threshold, 2)));
                }
                tracks.add(track.recorded());
            }
            days.put(days.size() + 1, tracks);
        }
        return Improvement.ofPeople(Map.of("p", days), rule.target(), 2, Workers.of(1))
                .get("p");
    }

    @Test
    void aPersonsChangeHoldsWhereTheFirstTracksFellShort() {
        Measure change = person(80, 45, 30, 24, 21, 20).change();
        assertThat(change.excludes(-60)).as("%s", change).isFalse();
        assertThat(change.isBelow(-30)).as("%s", change).isTrue();
    }

    @Test
    void aPersonsBadFirstDayIsNoLearningButGuessingThroughItIs() {
        assertThat(person(25, 16, 24, 17, 23, 18).verdict()).isEqualTo(Verdict.NO_CLEAR_CHANGE);
        Improvement guessed = person(1e6, 60, 25, 16, 15);
        assertThat(guessed.verdict()).isEqualTo(Verdict.LEARNED);
        assertThat(guessed.change().lower()).isEmpty();
    }

    @Test
    void tooLittleCannotSay() {
        assertThat(List.of(
                        Improvement.ofGroup(Map.of()),
                        Improvement.ofGroup(Map.of("one", days(20.0, 10.0))),
                        Improvement.ofGroup(Map.of("a", Map.of(1, measured(20)), "b", Map.of(2, measured(10)))),
                        person(20),
                        Improvement.ofMeans(List.of(
                                new GroupCurve.DayMean(1, 20, 1, 9, Bound.NONE),
                                new GroupCurve.DayMean(2, 9, 1, 9, Bound.NONE)))))
                .allSatisfy(found -> {
                    assertThat(found.verdict()).isEqualTo(Verdict.CANNOT_SAY);
                    assertThat(found.change().note()).isNotEmpty();
                });
    }

    /** Ten people fall from about 25 to about 12, but for those who are at chance on one of the days. */
    private static Improvement withGuessers(int day, int guessers) {
        Map<String, Map<Integer, Bounded>> people = new HashMap<>();
        for (int n = 0; n < 10; n++) {
            Map<Integer, Bounded> own = new HashMap<>(days(21 + n, 10 + n * 7 % 5));
            if (n < guessers) {
                own.put(day, new Bounded(100 + n, Bound.AT_LEAST));
            }
            people.put("p" + n, own);
        }
        return Improvement.ofGroup(people);
    }

    @Test
    void guessingAtFirstHidesNoLearning() {
        for (int guessers = 1; guessers <= 10; guessers++) {
            Improvement found = withGuessers(1, guessers);
            assertThat(found.verdict()).isEqualTo(Verdict.LEARNED);
            assertThat(found.bounds()).isEqualTo(guessers);
            assertThat(found.anova().orElseThrow().correctedP()).isLessThan(0.001);
        }
    }

    @Test
    void oneWhoCollapsesLeavesTheVerdictButFourDoNot() {
        assertThat(withGuessers(2, 1).verdict()).isEqualTo(Verdict.LEARNED);
        assertThat(withGuessers(2, 4).change().upper()).isEmpty();
        assertThat(withGuessers(2, 4).verdict()).isEqualTo(Verdict.NO_CLEAR_CHANGE);
        assertThat(withGuessers(2, 8).verdict()).isEqualTo(Verdict.GOT_WORSE);
    }

    /** {@code mean(cor(y)[upper.tri(diag(4))])} */
    @Test
    void aCurvesCorrelationIsTheMeanOfPearsonsWithinLimits() {
        assertThat(correlation(people())).isCloseTo(0.600155521307, within(1e-10));
        assertThat(correlation(Map.of("a", days(1.0, 2.0), "b", days(3.0, 5.0))))
                .isEqualTo(0.9);
        assertThat(correlation(Map.of("a", days(1.0, 9.0), "b", days(3.0, 5.0))))
                .isZero();
        assertThat(correlation(Map.of("a", days(1.0, 9.0)))).isZero();
    }

    private static double correlation(Map<String, Map<Integer, Bounded>> people) {
        return GroupCurve.of("made-up", Task.INTERVAL, people).correlation();
    }
}
