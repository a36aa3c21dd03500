package dev.limen.hearing;

import dev.limen.Workers;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.kernels.Lanes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Runs simulated listeners. A seed gives the same results on any number of threads and any processor. It remembers the
 * features of every sound, so keep one for all runs. Safe to share between threads.
 */
public final class AuditorySimulation {
    public static final int MAX_SUBJECTS = 100_000;

    private final FrontEnd frontEnd;
    private final long seed;
    private final Workers workers;
    private final Map<Discrimination, Features> features;

    private AuditorySimulation(FrontEnd frontEnd, long seed, Workers workers, Map<Discrimination, Features> features) {
        Lanes.requireVectorApi();
        this.frontEnd = frontEnd;
        this.seed = seed;
        this.workers = workers;
        this.features = features;
    }

    /**
     * A simulation of listeners who hear through this front end.
     *
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public static AuditorySimulation of(FrontEnd frontEnd, long seed, Workers workers) {
        return new AuditorySimulation(frontEnd, seed, workers, new ConcurrentHashMap<>());
    }

    /** The same simulation on other threads. The two share the features that they remember. */
    public AuditorySimulation on(Workers others) {
        return new AuditorySimulation(frontEnd, seed, others, features);
    }

    /** With another seed, and the same shared features. */
    public AuditorySimulation withSeed(long value) {
        return new AuditorySimulation(frontEnd, value, workers, features);
    }

    /**
     * Runs a group of listeners. A listener's noise depends on the seed, the group's name and the listener's number. So
     * groups with different names are independent, and models that are run on one group get the same noise.
     *
     * @throws dev.limen.InvalidInputException if the subjects are outside 1 to 100,000, or the front end finds no
     *     interval in a standard
     */
    public Cohort run(AuditoryModel model, Schedule schedule, String group, int subjects) {
        return new Cohort(each(model, schedule, group, subjects, Listener::run));
    }

    /**
     * Every trial of the listeners that {@link #run} gives, a list of blocks for each.
     *
     * @throws dev.limen.InvalidInputException for the same reasons as {@link #run}
     */
    public List<List<PlayedBlock>> play(AuditoryModel model, Schedule schedule, String group, int subjects) {
        return each(model, schedule, group, subjects, Listener::play);
    }

    private <T> List<T> each(
            AuditoryModel model, Schedule schedule, String group, int subjects, Function<Listener, T> action) {
        Checks.count("subjects", subjects, 1, MAX_SUBJECTS);
        workers.progress().expect(subjects * schedule.trials());
        return workers.map(subjects, number -> {
            T result = action.apply(new Listener(
                    model,
                    schedule,
                    discrimination -> features.computeIfAbsent(discrimination, key -> Features.of(key, frontEnd)),
                    task -> Seeds.stream(seed, "listener " + task.label() + " " + group, number)));
            workers.progress().advance(schedule.trials());
            return result;
        });
    }
}
