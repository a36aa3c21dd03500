package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.PlainListeners.CHANCE;

import dev.limen.hearing.internal.Improvement;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.training.ChangeDifference;
import dev.limen.training.GroupScores;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Auditory {@code analyze} on groups of {@link PlainListeners}. An interval takes the worst case of each bound, so where
 * there are bounds it may cover more than 98%, and false alarms may be fewer than 5%.
 */
class ListenersCalibration {
    private static final int SETS = 1000;

    private long seeds;

    private <T> List<T> sets(int count, Function<PlainListeners, T> make) {
        return IntStream.range(0, count)
                .mapToObj(n -> make.apply(new PlainListeners(seeds++)))
                .toList();
    }

    private List<Improvement> groups(int people, double guessed, double... means) {
        return sets(SETS, listeners -> Improvement.ofGroup(listeners.group("p", people, guessed, means)));
    }

    private static Predicate<Improvement> covers(double truth) {
        return found -> !found.change().excludes(truth);
    }

    private static boolean learned(Improvement found) {
        return found.verdict() == Verdict.LEARNED;
    }

    private static boolean daysDiffer(Improvement found) {
        return found.anova().filter(day -> day.correctedP() < 0.05).isPresent();
    }

    private static boolean isBound(PlainListeners.Session session) {
        return session.found().filter(Bounded::isBound).isPresent();
    }

    private List<PlainListeners.Session> sessions(double mean) {
        return sets(5 * SETS, listeners -> listeners.person(0, mean).get(0));
    }

    @Test
    void boundsAreRareOnOrdinaryTracksAndTrueWhereTheyAreGiven() {
        try (Figures figures = new Figures()) {
            figures.share("Sessions called bounds, at 10 ms", sessions(10), ListenersCalibration::isBound, 0, 2);
            List<PlainListeners.Session> ordinary = sessions(20);
            figures.share("Sessions called bounds, at 20 ms", ordinary, ListenersCalibration::isBound, 0, 4);
            double byRule = ordinary.stream()
                    .flatMap(one -> one.found().stream())
                    .mapToDouble(Bounded::value)
                    .average()
                    .orElseThrow();
            double plain = ordinary.stream()
                    .mapToDouble(PlainListeners.Session::reversals)
                    .filter(Double::isFinite)
                    .average()
                    .orElseThrow();
            figures.percent(
                    "Shift of the mean threshold by that rule, at 20 ms",
                    ordinary.size(),
                    100 * (byRule / plain - 1),
                    -1,
                    1);
            figures.share("Sessions called bounds, at 80 ms", sessions(80), ListenersCalibration::isBound, 55, 100);
            figures.share(
                    "Sessions called bounds, at chance", sessions(CHANCE), ListenersCalibration::isBound, 99.9, 100);
            figures.share(
                    "Bounds that are true, from 10 to 80 ms",
                    sets(2 * SETS, listeners -> listeners.person(0, 10, 20, 30, 50, 80)).stream()
                            .flatMap(List::stream)
                            .filter(ListenersCalibration::isBound)
                            .toList(),
                    one -> one.found().orElseThrow().bound().mayBeHigher()
                            == one.truth() > one.found().orElseThrow().value(),
                    95,
                    100);
        }
    }

    @Test
    void aGroupThatDoesNotChangeIsSeldomToldThatItDid() {
        try (Figures figures = new Figures()) {
            unchanged(figures, "10 people at 15 ms", groups(10, 0, 15, 15, 15, 15), 3);
            unchanged(figures, "5 people at 25 ms", groups(5, 0, 25, 25, 25, 25), 1.5);
            unchanged(figures, "10 people at 50 ms", groups(10, 0, 50, 50, 50, 50), 0);
            unchanged(figures, "12 people at 20 ms who guess on a tenth of days", groups(12, 0.1, 20, 20, 20, 20), 0);
        }
    }

    private static void unchanged(Figures figures, String who, List<Improvement> sets, double least) {
        figures.share("False verdicts of change, " + who, sets, covers(0).negate(), least, 7);
        figures.share("False alarms of the ANOVA, " + who, sets, ListenersCalibration::daysDiffer, 1.5, 7);
    }

    @Test
    void aGroupsChangeIsCoveredAndFound() {
        try (Figures figures = new Figures()) {
            List<Improvement> usual = groups(10, 0, 20, 15, 12);
            figures.share("Change covered, 10 people from 20 to 12 ms", usual, covers(-8), 92, 98);
            figures.share("Learning found in them", usual, ListenersCalibration::learned, 90, 100);
            figures.share("The ANOVA finds that their days differ", usual, ListenersCalibration::daysDiffer, 90, 100);
            figures.share("Change covered, 10 people from 30 to 15 ms", groups(10, 0, 30, 15), covers(-15), 92, 100);
            figures.share("Change covered, 10 people from 40 to 20 ms", groups(10, 0, 40, 20), covers(-20), 92, 100);
            figures.share("Change covered, 10 people from 50 to 20 ms", groups(10, 0, 50, 20), covers(-30), 92, 100);
            figures.share("Change covered, 30 people from 40 to 20 ms", groups(30, 0, 40, 20), covers(-20), 92, 100);
            List<Improvement> steep = groups(10, 0, 80, 20);
            figures.share("Change covered, 10 people from 80 to 20 ms", steep, covers(-60), 92, 100);
            figures.share("Learning found in them", steep, ListenersCalibration::learned, 90, 100);
            figures.share(
                    "Learning found, 8 people from chance to 15 ms",
                    groups(8, 0, CHANCE, 15),
                    ListenersCalibration::learned,
                    95,
                    100);
            figures.share(
                    "Learning found, 30 people from 20 to 12 ms who guess on 5% of days",
                    groups(30, 0.05, 20, 12), ListenersCalibration::learned, 90, 100);
            List<Improvement> collapsed = sets(SETS, listeners -> {
                Map<String, Map<Integer, Bounded>> people = listeners.group("learns", 6, 0, 25, 12);
                people.putAll(listeners.group("collapses", 4, 0, 25, CHANCE));
                return Improvement.ofGroup(people);
            });
            figures.share(
                    "Called learning, where 4 of 10 fall to chance", collapsed, ListenersCalibration::learned, 0, 0.5);
        }
    }

    private List<Measure> differences(double guessed, double start, double end, double versusEnd) {
        return sets(
                SETS,
                listeners -> ChangeDifference.betweenGroups(
                                GroupScores.of(listeners.group("a", 12, guessed, start, end)),
                                GroupScores.of(listeners.group("b", 16, guessed, start, versusEnd)))
                        .test()
                        .measure());
    }

    @Test
    void schedulesDifferWhereTheyDo() {
        try (Figures figures = new Figures()) {
            figures.share(
                    "False differences of schedules, from 20 to 12 ms",
                    differences(0, 20, 12, 12),
                    found -> found.excludes(0),
                    2,
                    7);
            figures.share(
                    "The same, with guessing on 5% of days",
                    differences(0.05, 20, 12, 12), found -> found.excludes(0), 0, 7);
            figures.share("The same, from 60 to 20 ms", differences(0, 60, 20, 20), found -> found.excludes(0), 0, 7);
            List<Measure> apart = differences(0, 20, 20, 10);
            figures.share(
                    "Difference of schedules covered, from 20 to 20 or 10 ms",
                    apart,
                    found -> !found.excludes(-10),
                    92,
                    98);
            figures.share("That difference found", apart, found -> found.isBelow(0), 80, 100);
        }
    }

    /** One person's verdict, from days with these mean thresholds. */
    private List<Improvement> people(double... means) {
        return Sets.of("one listener " + Arrays.toString(means), 400, random -> {
            Map<Integer, List<RecordedTrack>> days = new TreeMap<>();
            new PlainListeners(random.nextLong())
                    .person(0, means)
                    .forEach(session -> days.put(days.size() + 1, session.tracks()));
            return Improvement.ofPeople(Map.of("p", days), Math.cbrt(0.5), 2, Sets.ONE)
                    .get("p");
        });
    }

    @Test
    void onePersonsGoodAndBadDaysAreNotLearning() {
        Predicate<Improvement> changed = found -> found.change().excludes(0);
        try (Figures figures = new Figures()) {
            figures.share(
                    "One listener, six days at 15 ms: false alarms", people(15, 15, 15, 15, 15, 15), changed, 0, 8);
            figures.share("One listener, two days at 25 ms: false alarms", people(25, 25), changed, 0, 8);
            figures.share(
                    "One listener, six days at 60 ms: false alarms", people(60, 60, 60, 60, 60, 60), changed, 0, 8);
            figures.share(
                    "One listener, 30 to 15 ms: learned",
                    people(30, 23, 19, 17, 16, 15),
                    ListenersCalibration::learned,
                    80,
                    100);
            figures.share(
                    "One listener, chance to 15 ms: learned",
                    people(PlainListeners.CHANCE, 40, 25, 19, 16, 15),
                    ListenersCalibration::learned,
                    95,
                    100);
        }
    }
}
