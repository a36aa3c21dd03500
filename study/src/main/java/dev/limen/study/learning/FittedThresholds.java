package dev.limen.study.learning;

import dev.limen.Workers;
import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.SessionFits;
import dev.limen.stats.Measure;
import dev.limen.study.jobs.LearningCurves;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.training.SessionGains.SessionPart;
import dev.limen.training.SessionScore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Thresholds from a psychometric function for each session, with one slope for each person. */
public final class FittedThresholds extends TrialMeasure {
    private static final int LEAST_TRIALS = 10;

    private final PsychometricModel model;
    private final Optional<Movement> movement;
    private final long seed;

    public FittedThresholds(
            ResponseColumns responses, PsychometricModel model, Optional<Movement> movement, long seed) {
        super(responses, model.isLogarithmic(), List.of());
        this.model = model;
        this.movement = movement;
        this.seed = seed;
    }

    @Override
    MeasuredPeople measure(List<PersonRows> all, Workers workers) {
        List<PersonRows> answered = answered(all);
        checkLength(answered, LEAST_TRIALS);
        Map<List<String>, List<PersonRows>> people = answered.stream()
                .collect(Collectors.groupingBy(PersonRows::person, LinkedHashMap::new, Collectors.toList()));
        Map<List<String>, SessionFits> whole = fit(people, FittedThresholds::sessions, movement, workers);
        Optional<Movement> chosen = whole.values().stream().findFirst().map(SessionFits::movement);
        Map<List<String>, SessionFits> halves = fit(people, FittedThresholds::halves, chosen, workers);
        List<LearningCurve> curves = workers.map(
                answered.size(),
                n -> own(whole, answered.get(n))
                        .curve(own(people, answered.get(n)).indexOf(answered.get(n))));
        List<MeasuredPerson> measured = workers.map(answered.size(), n -> {
            PersonRows rows = answered.get(n);
            int condition = own(people, rows).indexOf(rows);
            return person(
                    rows,
                    own(whole, rows).thresholds(condition),
                    own(halves, rows).thresholds(condition),
                    curves.get(n));
        });
        List<String> notes = new ArrayList<>(scorer.notes());
        if (!model.isLogarithmic()) {
            chosen.map(LearningCurves::describe).ifPresent(notes::add);
        }
        boolean falls =
                2 * curves.stream().filter(LearningCurve::isHigherBetter).count() > curves.size();
        return new MeasuredPeople(
                new ScoreScale("threshold", model.log(), model.isLogarithmic(), falls), measured, notes);
    }

    private static <T> T own(Map<List<String>, T> byPerson, PersonRows rows) {
        return Objects.requireNonNull(byPerson.get(rows.person()));
    }

    private Map<List<String>, SessionFits> fit(
            Map<List<String>, List<PersonRows>> people,
            Function<PersonRows, Responses> responses,
            Optional<Movement> way,
            Workers workers) {
        Map<List<String>, Supplier<List<Responses>>> sources = new LinkedHashMap<>();
        people.forEach((name, conditions) ->
                sources.put(name, () -> conditions.stream().map(responses).toList()));
        return SessionFits.of(model, sources, way, seed, workers);
    }

    private static Responses sessions(PersonRows person) {
        List<Responses.Cell> cells = new ArrayList<>();
        person.sessions().forEach((time, rows) -> add(cells, rows, time));
        return Responses.of(cells);
    }

    /** Each half of each session, numbered from 0. A session that has no halves counts as one. */
    private static Responses halves(PersonRows person) {
        List<Responses.Cell> cells = new ArrayList<>();
        int number = 0;
        for (List<TrainingRow> rows : person.sessions().values()) {
            for (SessionRows part : parts(rows)) {
                add(cells, part.rows(), number++);
            }
        }
        return Responses.of(cells);
    }

    private static List<SessionRows> parts(List<TrainingRow> rows) {
        SessionRows session = SessionRows.of(rows);
        List<SessionRows> halves = session.halves();
        return halves.isEmpty() ? List.of(session) : halves;
    }

    private static void add(List<Responses.Cell> cells, List<TrainingRow> rows, double time) {
        rows.forEach(row -> cells.add(new Responses.Cell(row.value(), time, row.yes(), row.total())));
    }

    private MeasuredPerson person(PersonRows rows, List<Measure> whole, List<Measure> halves, LearningCurve curve) {
        NavigableMap<Double, MeasuredSession> sessions = new TreeMap<>();
        Iterator<Measure> thresholds = whole.iterator();
        Iterator<Measure> ofParts = halves.iterator();
        for (Map.Entry<Double, List<TrainingRow>> session : rows.sessions().entrySet()) {
            if (!thresholds.hasNext()) {
                break;
            }
            List<SessionPart> parts = new ArrayList<>();
            long trials = 0;
            for (SessionRows part : parts(session.getValue())) {
                score(ofParts.next())
                        .ifPresent(found -> parts.add(
                                new SessionPart(part.place(), found.value().value())));
                trials += part.trials();
            }
            long n = trials;
            score(thresholds.next())
                    .ifPresent(found -> sessions.put(session.getKey(), new MeasuredSession(found, n, parts)));
        }
        Measure change = model.log() ? curve.ratio().map(StrictMath::log10) : curve.change();
        return new MeasuredPerson(
                rows,
                sessions,
                Optional.of(change.noting(change.note().isEmpty() ? "along a curve through the trials" : "")));
    }

    private Optional<SessionScore> score(Measure threshold) {
        return SessionScore.of(model.log() ? threshold.map(StrictMath::log10) : threshold);
    }
}
