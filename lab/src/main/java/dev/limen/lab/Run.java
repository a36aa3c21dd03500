package dev.limen.lab;

import dev.limen.InvalidInputException;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.NextTrial;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.Procedure;
import dev.limen.lab.design.Stimulus;
import dev.limen.lab.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One participant's run. Its state is what the stored answers lead to, and it changes only after the database has taken
 * a change. Of several tabs, the one opened last has the run.
 */
public final class Run {
    /**
     * Where a run stands.
     *
     * @param step empty once it is over
     * @param rest how long the next session must still wait; zero if it need not
     */
    public record State(
            Optional<NextTrial> step, Duration rest, int answered, int correct, int flagged, Optional<Answered> last) {}

    private final Experiment experiment;
    private final Participant participant;
    private final Store store;
    private final Clock clock;
    private final Procedure procedure;
    private Optional<NextTrial> step;
    private Optional<Answered> last = Optional.empty();
    private int correct;
    private int flagged;
    private int sinceBreak;
    private int showings;
    private int releasedSession;
    private OptionalLong checksum = OptionalLong.empty();

    /** Empty after a restart, when the first tab to ask has the run. */
    private String tab = "";

    /** The tab that last started this trial. It shows a trial once, so its second request is only a retry. */
    private String shownBy = "";

    Run(Participant participant, Store store, Clock clock) {
        experiment = store.study().experiment();
        this.participant = participant;
        this.store = store;
        this.clock = clock;
        procedure = experiment.procedure(participant);
        step = procedure.step();
        for (Answered answered : store.trials(participant)) {
            if (!step.map(NextTrial::trial).equals(Optional.of(answered.trial()))) {
                throw new InvalidInputException("trial " + answered.trial().number() + " of " + participant.name()
                        + " is not the one that the study plans, so the run cannot go on; limen export still reads it");
            }
            advance(answered);
        }
        showings = store.showings(participant, answered() + 1);
        releasedSession = store.releasedSession(participant);
    }

    public Participant participant() {
        return participant;
    }

    public synchronized State state() {
        return new State(step, rest(), answered(), correct, flagged, last);
    }

    public synchronized State open(String newTab) {
        tab = newTab;
        shownBy = "";
        return state();
    }

    /** The trial of this number, if it is the next and may be done now. */
    public synchronized PlannedTrial current(int number) {
        return step.map(NextTrial::trial)
                .filter(trial -> trial.number() == number && rest().isZero())
                .orElseThrow(() -> new Conflict(Conflict.Remedy.STALE, "trial " + number + " is not the next"));
    }

    public synchronized byte[] stimulus(int number, double rate) {
        PlannedTrial trial = current(number);
        byte[] bytes = experiment.stimulus(participant, trial, rate);
        checksum = OptionalLong.of(trial.stimulus() instanceof Stimulus.Image ? Answered.checksum(bytes) : 0);
        return bytes;
    }

    /** Notes that a trial is about to be shown. */
    public synchronized void start(String from, int number) {
        check(from);
        current(number);
        if (!shownBy.equals(from)) {
            store.setShowings(participant, number, showings + 1);
            showings++;
            shownBy = from;
        }
    }

    /** Records an answer. If the trial has one already, that stands and is returned. */
    public synchronized Answered answer(String from, int number, int choice, Presentation presentation) {
        if (number == answered() && last.isPresent()) {
            return last.get();
        }
        check(from);
        PlannedTrial trial = current(number);
        if (showings == 0) {
            throw new Conflict(Conflict.Remedy.STALE, "trial " + number + " has not been started");
        }
        if (!experiment.choices(trial).contains(choice)) {
            throw new InvalidInputException("the choice " + choice + " is not one of this trial's");
        }
        if (checksum.isEmpty() && trial.stimulus() instanceof Stimulus.Image) {
            stimulus(number, 0);
        }
        Answered answered = new Answered(
                trial,
                choice,
                experiment.isCorrect(trial, choice),
                clock.instant().truncatedTo(ChronoUnit.MILLIS),
                showings,
                checksum.orElse(0),
                presentation);
        store.record(participant, answered);
        advance(answered);
        return answered;
    }

    /** Lets the next session start now. */
    public synchronized void release() {
        if (!rest().isZero()) {
            int session = step.orElseThrow().trial().session();
            store.release(participant, session);
            releasedSession = session;
        }
    }

    private void check(String from) {
        if (!tab.isEmpty() && !tab.equals(from)) {
            throw new Conflict(Conflict.Remedy.ELSEWHERE, "the experiment has been opened in another tab or window");
        }
        tab = from;
    }

    private void advance(Answered answered) {
        last = Optional.of(answered);
        correct += answered.correct() ? 1 : 0;
        flagged += answered.flags().isEmpty() ? 0 : 1;
        showings = 0;
        shownBy = "";
        checksum = OptionalLong.empty();
        procedure.advance(answered.correct());
        boolean due = ++sinceBreak >= experiment.pacing().breakEvery();
        step = procedure
                .step()
                .map(next ->
                        due && next.starts() == NextTrial.Start.BLOCK ? next.starting(NextTrial.Start.BREAK) : next);
        if (step.filter(next -> next.starts().compareTo(NextTrial.Start.BREAK) >= 0)
                .isPresent()) {
            sinceBreak = 0;
        }
    }

    private int answered() {
        return last.map(answered -> answered.trial().number()).orElse(0);
    }

    private Duration rest() {
        if (last.isEmpty()
                || step.isEmpty()
                || step.get().starts() != NextTrial.Start.SESSION
                || step.get().trial().session() == releasedSession
                || experiment.pacing().hoursBetweenSessions() == 0) {
            return Duration.ZERO;
        }
        double hours =
                experiment.pacing().hoursBetweenSessions() + 24 * step.get().daysOff();
        Instant opens = last.get().at().plusMillis(Math.round(hours * 3_600_000));
        Duration left = Duration.between(clock.instant(), opens);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
