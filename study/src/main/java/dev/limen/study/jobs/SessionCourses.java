package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Measure;
import dev.limen.study.jobs.PersonSessions.Followed;
import dev.limen.study.trials.Condition;
import dev.limen.training.SessionScore;
import dev.limen.training.TrainingCourse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;

/**
 * How the people who share a visual condition changed over their sessions.
 *
 * @param courses in natural logarithms, for whatever someone has a value or a bound of
 */
public record SessionCourses(Condition group, List<PersonSessions> people, Map<Followed, TrainingCourse> courses) {
    public static List<SessionCourses> of(List<PersonSessions> people, Workers workers) {
        List<Measure> ratios = workers.map(
                people.size(),
                n -> people.get(n).fits().map(fits -> fits.curve(0).ratio()).orElse(Measure.missing("")));
        Map<Condition, Measure> ratioOf = new HashMap<>();
        people.forEach(person -> ratioOf.put(person.condition(), ratios.get(ratioOf.size())));
        List<SessionCourses> groups = new ArrayList<>();
        ParticipantGroup.groups(people, PersonSessions::condition)
                .forEach((group, members) -> groups.add(of(group, members, ratioOf)));
        return List.copyOf(groups);
    }

    /** {@code ratios} are of the last threshold to the first, along a curve through a person's trials. */
    private static SessionCourses of(Condition group, List<PersonSessions> members, Map<Condition, Measure> ratios) {
        Map<Followed, TrainingCourse> courses = new LinkedHashMap<>();
        for (Followed followed : Followed.values()) {
            // Efficiency goes with the inverse square of the threshold.
            double power = followed == Followed.THRESHOLD ? 1 : -2;
            Map<String, NavigableMap<Double, SessionScore>> scores = new LinkedHashMap<>();
            Map<String, Measure> changes = new HashMap<>();
            for (PersonSessions person : members) {
                String name = person.condition().subject();
                scores.put(name, person.logs(followed));
                if (person.fits().isPresent()) {
                    Measure ratio = ratios.getOrDefault(person.condition(), Measure.missing(""));
                    changes.put(name, ratio.map(own -> power * StrictMath.log(own)));
                }
            }
            scores.values().removeIf(Map::isEmpty);
            if (!scores.isEmpty()) {
                courses.put(followed, TrainingCourse.of(scores, changes));
            }
        }
        Map<String, PersonSessions> named = new HashMap<>();
        members.forEach(person -> named.put(person.condition().subject(), person));
        courses.computeIfPresent(
                Followed.EFFICIENCY,
                (followed, course) -> course.allowing(
                        (name, time) -> Objects.requireNonNull(Objects.requireNonNull(named.get(name))
                                        .sessions()
                                        .get(time))
                                .lapseRise(),
                        "an empty limit is unbounded: lapses could put a session at ceiling"));
        return new SessionCourses(group, List.copyOf(members), courses);
    }

    /** The group, or the person if there is only one. */
    public Condition who() {
        return people.size() > 1 ? group : people.get(0).condition();
    }

    /** The verdict on a change in the logarithm. */
    public static Verdict verdict(Followed followed, Measure change) {
        return Verdict.of(followed == Followed.THRESHOLD ? change : change.map(log -> -log));
    }
}
