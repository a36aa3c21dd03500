package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.training.DPrime;
import dev.limen.training.PersonChange;
import dev.limen.training.SessionGains.SessionPart;
import dev.limen.training.SessionScore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Right and wrong answers at fixed stimuli, as proportion correct and d'. */
public final class Proportions extends TrialMeasure {
    private static final int LEAST_TRIALS = 5;

    private final OptionalInt alternatives;
    private final Optional<String> stimulus;
    private final boolean asDPrime;

    /**
     * For d', a forced choice needs its number of alternatives, and a task with one stimulus in a trial needs the column
     * that says which of two it was. With {@code asDPrime}, d' is the score that is analysed.
     */
    public Proportions(
            ResponseColumns responses, OptionalInt alternatives, Optional<String> stimulus, boolean asDPrime) {
        super(responses, false, stimulus.stream().toList());
        this.alternatives = alternatives;
        this.stimulus = stimulus;
        this.asDPrime = asDPrime;
        if (asDPrime && alternatives.isEmpty() && stimulus.isEmpty()) {
            throw new InvalidInputException(parameter("d_prime") + " needs " + parameter("afc")
                    + " for a forced choice, or " + parameter("stimulus") + " for a task with one stimulus in a trial");
        }
    }

    @Override
    MeasuredPeople measure(List<PersonRows> all, Workers workers) {
        List<PersonRows> people = answered(all);
        checkLength(people, LEAST_TRIALS);
        List<MeasuredPerson> measured = eachSession(people, workers, this::measure).stream()
                .map(person -> asDPrime ? person : withinRange(person))
                .toList();
        List<String> notes = new ArrayList<>(scorer.notes());
        if (alternatives.isEmpty() && stimulus.isEmpty()) {
            notes.add("For d', add " + parameter("afc") + " or " + parameter("stimulus") + ".");
        }
        return new MeasuredPeople(
                new ScoreScale(asDPrime ? "d'" : "proportion correct", false, false, true), measured, notes);
    }

    /** Three sessions can give an interval that is wider than any change in a proportion could be. */
    private static MeasuredPerson withinRange(MeasuredPerson person) {
        Measure change = PersonChange.of(person.each(MeasuredSession::score));
        return new MeasuredPerson(
                person.rows(), person.sessions(), Optional.of(change.map(number -> Math.max(-1, Math.min(1, number)))));
    }

    private Optional<MeasuredSession> measure(SessionRows session) {
        List<SessionPart> parts = new ArrayList<>();
        session.halves()
                .forEach(half -> score(half)
                        .ifPresent(score -> parts.add(
                                new SessionPart(half.place(), score.value().value()))));
        return score(session)
                .map(score -> new MeasuredSession(score, session.trials(), parts, dPrime(session), List.of()));
    }

    private Optional<SessionScore> score(SessionRows session) {
        return asDPrime
                ? SessionScore.of(dPrime(session))
                : Optional.of(SessionScore.ofProportion(session.correct(), session.trials()));
    }

    private Measure dPrime(SessionRows session) {
        if (stimulus.isEmpty()) {
            return alternatives.isEmpty()
                    ? Measure.missing("")
                    : DPrime.ofForcedChoice(session.correct(), session.trials(), alternatives.getAsInt());
        }
        List<SessionRows> kinds = List.copyOf(session.byTag().values());
        if (kinds.size() > 2) {
            throw new InvalidInputException(parameter("stimulus") + " " + stimulus.get()
                    + " must have two values, such as present and absent, but one session has "
                    + Labels.some(session.byTag().keySet().stream()
                            .map(tag -> tag.get(0))
                            .toList()));
        }
        return kinds.size() < 2
                ? Measure.missing("d' needs both stimuli")
                : DPrime.ofTwoStimuli(
                        kinds.get(0).correct(),
                        kinds.get(0).trials(),
                        kinds.get(1).correct(),
                        kinds.get(1).trials());
    }
}
