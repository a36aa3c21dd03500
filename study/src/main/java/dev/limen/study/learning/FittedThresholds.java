package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.SessionFits;
import dev.limen.stats.Measure;
import dev.limen.study.files.internal.Labels;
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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Thresholds from a psychometric function for each session, with one slope for each person. */
public final class FittedThresholds extends TrialMeasure {
    private static final int LEAST_TRIALS = 10;

    private static final double USUAL_PC = 0.75;

    /** The names of columns that say whether an answer was right, and not what it was. */
    private static final Pattern RIGHT_OR_WRONG =
            Pattern.compile("corr|(^|_)(acc|accuracy|ok|hits?|score|success)($|_)");

    private final boolean assumesPc;
    private final PsychometricModel model;
    private final Optional<Movement> movement;
    private final long seed;

    public FittedThresholds(
            ResponseColumns responses, PsychometricModel model, Optional<Movement> movement, long seed) {
        super(responses, model.isLogarithmic(), List.of());
        // Without a guess rate the answers would be taken for yes and no, whose threshold is a difference limen.
        boolean unstated = model.guess().isEmpty() && model.pc().isEmpty() && movement.isEmpty();
        assumesPc = unstated
                && RIGHT_OR_WRONG.matcher(Labels.column(responses.correct())).find();
        this.model = assumesPc ? model.withPc(USUAL_PC) : model;
        this.movement = movement;
        this.seed = seed;
    }

    @Override
    MeasuredPeople measure(List<PersonRows> all, Workers workers) {
        List<PersonRows> answered = answered(all);
        checkLength(answered, LEAST_TRIALS);
        Map<List<String>, List<PersonRows>> people = Grouping.by(answered, PersonRows::person);
        Map<List<String>, Supplier<List<Responses>>> sources = new LinkedHashMap<>();
        people.forEach((name, conditions) -> sources.put(
                name, () -> conditions.stream().map(FittedThresholds::responses).toList()));
        Map<List<String>, SessionFits> fits = SessionFits.of(model, sources, movement, seed, workers);
        AtomicInteger falling = new AtomicInteger();
        List<MeasuredPerson> measured = workers.map(answered.size(), n -> {
            PersonRows rows = answered.get(n);
            SessionFits own = Objects.requireNonNull(fits.get(rows.person()));
            int condition = Objects.requireNonNull(people.get(rows.person())).indexOf(rows);
            LearningCurve curve = own.curve(condition);
            falling.addAndGet(curve.isHigherBetter() ? 1 : 0);
            List<Measure> thresholds = curve.periods().isEmpty()
                    ? own.thresholds(condition)
                    : curve.periods().stream()
                            .map(LearningCurve.PeriodThreshold::threshold)
                            .toList();
            Measure change = model.log() ? curve.ratio().map(this::score) : curve.change();
            return new MeasuredPerson(rows, sessions(rows, own, thresholds), Optional.of(change));
        });
        List<String> notes = new ArrayList<>(scorer.notes());
        if (assumesPc) {
            notes.add("The threshold is the level for 75% correct. The guess rate is fitted; " + parameter("afc")
                    + " states it.");
        }
        if (!model.isLogarithmic()) {
            fits.values().stream().limit(1).forEach(own -> notes.add(LearningCurves.describe(own.movement())));
        }
        boolean higherIsBetter = 2 * falling.get() > measured.size();
        return new MeasuredPeople(
                new ScoreScale("threshold", model.log(), model.isLogarithmic(), higherIsBetter), measured, notes);
    }

    private static Responses responses(PersonRows person) {
        List<Responses.Cell> cells = new ArrayList<>();
        person.sessions().forEach((time, rows) -> cells.addAll(cells(rows, time)));
        return Responses.of(cells);
    }

    private static List<Responses.Cell> cells(List<TrainingRow> rows, double time) {
        return rows.stream()
                .map(row -> new Responses.Cell(row.value(), time, row.yes(), row.total()))
                .toList();
    }

    private NavigableMap<Double, MeasuredSession> sessions(
            PersonRows person, SessionFits fits, List<Measure> thresholds) {
        NavigableMap<Double, MeasuredSession> sessions = new TreeMap<>();
        Iterator<Map.Entry<Double, List<TrainingRow>>> read =
                person.sessions().entrySet().iterator();
        for (Measure threshold : thresholds) {
            Map.Entry<Double, List<TrainingRow>> next = read.next();
            SessionRows session = SessionRows.of(next.getValue());
            List<SessionPart> parts = session.halves().stream()
                    .map(half -> new SessionPart(half.place(), score(fits.threshold(cells(half.rows(), 0)))))
                    .toList();
            SessionScore.of(threshold.map(this::score))
                    .ifPresent(
                            found -> sessions.put(next.getKey(), new MeasuredSession(found, session.trials(), parts)));
        }
        return sessions;
    }

    private double score(double threshold) {
        return model.log() ? StrictMath.log10(threshold) : threshold;
    }
}
