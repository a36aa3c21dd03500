package dev.limen.study.learning;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.learning.SessionMeasure.MeasuredPerson;
import dev.limen.study.learning.SessionMeasure.MeasuredSession;
import dev.limen.training.SessionGains;
import dev.limen.training.SessionScore;
import dev.limen.training.TrainingCourse;
import dev.limen.training.curves.PooledCurves;
import dev.limen.training.curves.SessionPoint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** One group under one condition. */
public record TrainingSeries(
        List<MeasuredPerson> people, TrainingCourse course, PooledCurves curves, Optional<SessionGains> gains) {
    /** {@code times} are all the study's. */
    static TrainingSeries of(List<MeasuredPerson> people, List<Double> times, long seed, Workers workers) {
        Map<String, NavigableMap<Double, SessionScore>> scores = new LinkedHashMap<>();
        Map<String, Measure> fromTrials = new LinkedHashMap<>();
        Map<String, List<SessionPoint>> points = new LinkedHashMap<>();
        for (MeasuredPerson person : people) {
            String name = person.rows().name();
            NavigableMap<Double, SessionScore> own = person.each(MeasuredSession::score);
            scores.put(name, own);
            person.change().ifPresent(change -> fromTrials.put(name, change));
            points.put(
                    name,
                    own.entrySet().stream()
                            .map(session -> new SessionPoint(
                                    session.getKey(),
                                    session.getValue().value(),
                                    session.getValue().se()))
                            .toList());
        }
        return new TrainingSeries(
                List.copyOf(people),
                TrainingCourse.of(scores, fromTrials),
                PooledCurves.of(points, seed, workers),
                SessionGains.of(
                        people.stream()
                                .map(person -> person.each(MeasuredSession::parts))
                                .toList(),
                        times));
    }

    /** Its level of each of {@link TrainingColumns#factors}. */
    public List<String> key() {
        return people.get(0).rows().key();
    }
}
