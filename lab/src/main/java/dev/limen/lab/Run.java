package dev.limen.lab;

import dev.limen.InvalidInputException;
import dev.limen.hearing.internal.HugginsPitch;
import dev.limen.internal.Checks;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.HeadphoneCheck;
import dev.limen.lab.design.NextTrial;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Playback;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.Procedure;
import dev.limen.lab.design.Stimulus;
import dev.limen.lab.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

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
    private final Diary diary;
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

    /** The tab that gave the last answer. Empty after a restart. */
    private String answeredBy = "";

    Run(Participant participant, Store store, Clock clock) {
        experiment = store.study().experiment();
        this.participant = participant;
        this.store = store;
        this.clock = clock;
        procedure = experiment.procedure(participant);
        diary = new Diary(participant, store, clock);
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

    /**
     * The last answer, if its page may have closed before showing the feedback. Only the start of the next trial proves
     * that it did not. The caller is to show it again, which goes on record.
     */
    public synchronized Optional<Answered> repeatFeedback() {
        boolean inSession =
                step.filter(next -> next.starts() != NextTrial.Start.SESSION).isPresent();
        Optional<Answered> unsure =
                last.filter(answered -> inSession && showings == 0 && experiment.hasFeedback(answered.trial()));
        unsure.map(Answered::trial)
                .ifPresent(trial -> diary.add(Diary.Happening.FEEDBACK_REPEATED, trial, trial.number()));
        return unsure;
    }

    /** The level that the listener last chose. A database of format 1 has it only in the answers. */
    public synchronized OptionalDouble levelDb() {
        return diary.levelDb().isPresent() || last.isEmpty()
                ? diary.levelDb()
                : last.get().presentation().levelDb();
    }

    public synchronized void setLevel(String from, int number, double levelDb) {
        check(from);
        diary.add(Diary.Happening.LEVEL, current(number), levelDb);
    }

    /**
     * Records a meter's readings of the calibration tone, by ear, and gives the gain for each. No later request gets them
     * back, since it may come from another device.
     */
    public synchronized Map<String, Double> calibrate(
            String from, int number, Playback playback, ToDoubleFunction<String> readings, double rate) {
        check(from);
        PlannedTrial trial = current(number);
        Map<String, Double> gains = new TreeMap<>();
        playback.ears().forEach(ear -> gains.put(ear, playback.gainDb(ear, readings.applyAsDouble(ear), rate)));
        for (String ear : gains.keySet()) {
            Diary.Happening kind =
                    ear.equals("left") ? Diary.Happening.CALIBRATION_LEFT : Diary.Happening.CALIBRATION_RIGHT;
            diary.add(kind, trial, readings.applyAsDouble(ear));
        }
        return gains;
    }

    /** The headphone check of the next trial's day, if the study has one. */
    public synchronized Optional<HeadphoneCheck> headphones() {
        return step.filter(next -> experiment instanceof AuditoryExperiment auditory
                        && auditory.playback().listening().headphoneCheck())
                .map(next -> diary.headphones(next.trial().session()));
    }

    /** The same, while it must still be done before the next trial. */
    public synchronized Optional<HeadphoneCheck> dueHeadphones() {
        return headphones().filter(check -> !check.isOver());
    }

    /** The sounds of the headphone check's next trial. */
    public byte[] noises(double rate) {
        return dueHeadphones()
                .orElseThrow(() -> new Conflict(Conflict.Remedy.STALE, "no headphone check is due"))
                .stimulus(rate);
    }

    /** Records an answer in the headphone check, which {@code done} others came before. A retry changes nothing. */
    public synchronized HeadphoneCheck answerHeadphones(String from, int number, int done, int choice) {
        check(from);
        PlannedTrial trial = current(number);
        Checks.count("the choice", choice, 1, HugginsPitch.INTERVALS);
        dueHeadphones()
                .filter(check -> check.answers().size() == done)
                .ifPresent(
                        check -> diary.add(Diary.Happening.HEADPHONE_TRIAL, trial, choice == check.target() ? 1 : 0));
        return headphones().orElseThrow(() -> new InvalidInputException("this study has no headphone check"));
    }

    /** Whether a nap must still be taken, or ended, before the next trial. */
    public synchronized boolean isNapDue() {
        return showings == 0
                && step.filter(next -> next.nap() && !diary.hasNapped(next.trial()))
                        .isPresent();
    }

    /** Starts the nap before a trial, or goes on with it, and gives how long it has lasted. */
    public synchronized Duration nap(String from, int number) {
        check(from);
        PlannedTrial trial = current(number);
        if (!isNapDue()) {
            throw new Conflict(Conflict.Remedy.STALE, "no nap is due before trial " + number);
        }
        return diary.nap(trial);
    }

    public synchronized void wake(String from, int number) {
        if (isNapDue()) {
            diary.add(
                    Diary.Happening.NAP_END, current(number), nap(from, number).toMillis() / 60_000.0);
        }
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
        if (dueHeadphones().isPresent()) {
            throw new Conflict(Conflict.Remedy.STALE, "the headphone check comes before trial " + number);
        }
        if (!shownBy.equals(from)) {
            store.setShowings(participant, number, showings + 1);
            showings++;
            shownBy = from;
        }
    }

    /** Notes that a trial's sound broke off, so that the same tab's next start is a new showing. */
    public synchronized void interrupt(String from, int number) {
        check(from);
        diary.add(Diary.Happening.SOUND_INTERRUPTED, current(number), number);
        shownBy = "";
    }

    /**
     * Records an answer. If the trial has one already, that stands. It is returned to a retry, but not to another tab
     * that picked something else, which would show it as the verdict on its own pick.
     */
    public synchronized Answered answer(String from, int number, int choice, int rating, Presentation presentation) {
        if (number == answered()
                && last.isPresent()
                && (from.equals(answeredBy) || choice == last.get().choice())) {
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
        if (!experiment.fits(choice, rating)) {
            throw new InvalidInputException("the rating " + rating + " does not go with the choice " + choice);
        }
        if (checksum.isEmpty() && trial.stimulus() instanceof Stimulus.Image) {
            stimulus(number, 0);
        }
        Answered answered = new Answered(
                trial,
                choice,
                rating,
                experiment.isCorrect(trial, choice),
                clock.instant().truncatedTo(ChronoUnit.MILLIS),
                showings,
                checksum.orElse(0),
                presentation);
        store.record(participant, answered);
        advance(answered);
        answeredBy = from;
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
                .map(next -> due && !next.nap() && next.starts() == NextTrial.Start.BLOCK
                        ? next.starting(NextTrial.Start.BREAK)
                        : next);
        if (step.filter(next -> next.nap() || next.starts().compareTo(NextTrial.Start.BREAK) >= 0)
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
                || step.get().trial().session() == releasedSession) {
            return Duration.ZERO;
        }
        double hours =
                experiment.pacing().hoursBetweenSessions() + 24 * step.get().daysOff();
        Instant opens = last.get().at().plusMillis(Math.round(hours * 3_600_000));
        Duration left = Duration.between(clock.instant(), opens);
        return hours == 0 || left.isNegative() ? Duration.ZERO : left;
    }
}
