package dev.limen.psychophysics;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One person's threshold in each session. Their sessions, under all conditions, share a slope and the guess and lapse
 * rates, so a short session still gives a threshold. Each condition is a {@link LearningCurve}.
 */
public final class SessionFits {
    /** A session with more distinct levels is pooled as it is read, far more finely than the fit itself pools. */
    private static final int MOST_LEVELS = 120;

    private final Movement movement;
    private final List<Periods> conditions;
    private final Optional<PeriodFits> fits;
    private final NamedGroups people;
    private final int person;

    private SessionFits(MovementChoice choice, List<Periods> conditions, NamedGroups people, int person) {
        movement = choice.movement();
        fits = choice.fits().get(person);
        this.conditions = conditions;
        this.people = people;
        this.person = person;
    }

    /**
     * Fits everyone, with one way for the function to move: that which is given, or else that which suits the data.
     *
     * @param people by name, each person's responses under each condition, in which a time is a session. They are asked
     *     for once, one person at a time, so that millions of trials need not be held as responses.
     * @throws dev.limen.InvalidInputException if the function cannot move in the way that is given
     */
    public static Map<List<String>, SessionFits> of(
            PsychometricModel model,
            Map<List<String>, Supplier<List<Responses>>> people,
            Optional<Movement> movement,
            long seed,
            Workers workers) {
        NamedGroups named = new NamedGroups(List.copyOf(people.keySet()), seed);
        List<Supplier<List<Responses>>> responses = List.copyOf(people.values());
        List<List<Periods>> conditions = workers.map(
                people.size(),
                n -> responses.get(n).get().stream()
                        .map(own -> Periods.ofSessions(own.on(model::axis), session -> thinned(model, session)))
                        .toList());
        List<Periods> together = conditions.stream()
                .map(own -> new Periods(
                        own.stream().flatMap(periods -> periods.all().stream()).toList(), Periods.DayLayout.APART))
                .toList();
        workers.progress().expect(people.size());
        MovementChoice choice = MovementChoice.of(model, named, together, movement, workers);
        return named.map(workers, n -> new SessionFits(choice, conditions.get(n), named, n));
    }

    private static Responses thinned(PsychometricModel model, Responses session) {
        return session.cells().size() <= MOST_LEVELS
                ? session
                : session.pooled(
                        MOST_LEVELS / 2,
                        2 * TestedLevels.of(model, List.of(session)).range() / MOST_LEVELS);
    }

    public Movement movement() {
        return movement;
    }

    /** Whether the person's responses fall as the level rises. */
    public boolean falls() {
        return fits.stream().anyMatch(own -> own.family().levels.direction() < 0);
    }

    /** The thresholds of a condition's sessions, in order of time; none if all the person's trials have one level. */
    public List<Measure> thresholds(int condition) {
        return under(condition).map(LearningCurve::thresholds).orElse(List.of()).stream()
                .map(LearningCurve.PeriodThreshold::threshold)
                .toList();
    }

    /**
     * The threshold of any of this person's responses, such as half of a session's, with their slope and rates taken as
     * known. NaN if all the person's trials have one level.
     */
    public double threshold(List<Responses.Cell> some) {
        return fits.map(all -> all.family()
                        .threshold(
                                Responses.timeless(some).on(all.family().model::axis),
                                all.shape(),
                                all.medians().get(0).lapse(),
                                all.medians().get(0).guess()))
                .orElse(Double.NaN);
    }

    /** The curve through a condition's sessions. It is fitted on each call. */
    public LearningCurve curve(int condition) {
        return new LearningCurve(
                movement, conditions.get(condition), under(condition), people.random(person, 1, condition));
    }

    private Optional<PeriodFits> under(int condition) {
        int from = conditions.subList(0, condition).stream()
                .mapToInt(periods -> periods.all().size())
                .sum();
        return fits.map(all -> all.part(from, conditions.get(condition)));
    }
}
