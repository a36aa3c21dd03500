package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.internal.Checks;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.training.ChangeDifference;
import dev.limen.training.GroupScores;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Experiments that look for a difference in learning between each two conditions that train the same task.
 *
 * <p>Listeners are slow to simulate, so a unit holds many experiments. It takes enough listeners for two groups through
 * every condition, with the same noise in each. An experiment splits them into two groups at random, and gives them new
 * slopes and new good and bad days. Its groups share no listener, so each is a fair experiment.
 */
final class AuditoryExperiments extends Experiments {
    private static final long serialVersionUID = 1;
    private static final List<Integer> PEOPLE = List.of(4, 6, 8, 12);
    private static final int COUNT = 100;
    /** The experiments in a unit. */
    private static final int SPLITS = 40;
    /** Those are worth about this many independent experiments, or more. */
    private static final int WORTH = 6;
    /** Fewer units than this say little about their own variance. */
    private static final int FEW_UNITS = 8;

    /** Two conditions, and the days after their first on which both train a task. */
    private record Pair(Task task, String first, String second, List<Integer> lastDays) {}

    /** One experiment's people, with their thresholds by day. */
    private record TwoGroups(List<NavigableMap<Integer, Bounded>> first, List<NavigableMap<Integer, Bounded>> second) {
        List<Double> test(int people, int days) {
            return findings(ChangeDifference.betweenGroups(scores(first, people, days), scores(second, people, days))
                    .test()
                    .measure());
        }

        private static GroupScores scores(List<NavigableMap<Integer, Bounded>> group, int people, int days) {
            return GroupScores.of(IntStream.range(0, people)
                    .boxed()
                    .collect(Collectors.toMap(String::valueOf, n -> group.get(n).headMap(days, true))));
        }
    }

    private final long trials;
    private transient @Nullable AuditoryStudy auditory;

    AuditoryExperiments(PackedStudy packed, AuditoryStudy study, PowerPlan plan) {
        super(
                packed,
                plan.participant().orElse(study.models().keySet().iterator().next()),
                plan.people().isEmpty() ? PEOPLE : plan.people(),
                plan.experiments().orElse(COUNT),
                plan.spread());
        study.model(participant);
        Checks.count("to compare groups, " + parameter("people"), people.get(0), 2, PowerPlan.MAX_PEOPLE);
        if (!plan.blocks().isEmpty()) {
            throw new InvalidInputException(
                    parameter("blocks") + " is for visual studies; an auditory study's blocks follow from its"
                            + " trials_per_day, and power is given for stopping after each day");
        }
        trials = pairs(study).stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .mapToLong(condition ->
                        2L * mostPeople() * training(study, condition).trials())
                .sum();
        if (trials == 0) {
            throw new InvalidInputException("power is for a difference between schedules, which needs two"
                    + " [[conditions]] that train the same task on the same two days or more");
        }
    }

    /** A condition's training days. Its test day is left out, because it may use another standard. */
    private static Schedule training(AuditoryStudy study, String condition) {
        Schedule whole = study.condition(condition);
        return new Schedule(whole.familiar(), whole.days().subList(0, study.days()));
    }

    private static List<Pair> pairs(AuditoryStudy study) {
        List<String> names = List.copyOf(study.conditions().keySet());
        List<Pair> pairs = new ArrayList<>();
        for (Task task : study.tasks()) {
            for (int a = 0; a < names.size(); a++) {
                String first = names.get(a);
                for (String second : names.subList(a + 1, names.size())) {
                    List<Integer> lastDays = IntStream.rangeClosed(1, study.days())
                            .filter(day -> trains(study, first, task, day) && trains(study, second, task, day))
                            .skip(1)
                            .boxed()
                            .toList();
                    if (!lastDays.isEmpty()) {
                        pairs.add(new Pair(task, first, second, lastDays));
                    }
                }
            }
        }
        return pairs;
    }

    private static boolean trains(AuditoryStudy study, String condition, Task task, int day) {
        return study.condition(condition).days().get(day - 1).sessions().stream()
                .anyMatch(session -> session.discrimination().task().equals(task));
    }

    /** Reads the study once in each process, for all its experiments. */
    private synchronized AuditoryStudy read() {
        if (auditory == null) {
            auditory = study.source().auditory();
        }
        return auditory;
    }

    @Override
    int units() {
        return Math.min((count + 1) / 2, Math.max(FEW_UNITS, (count + WORTH - 1) / WORTH));
    }

    @Override
    Table experiment(int number, Workers workers) {
        AuditoryStudy read = read();
        Table.Builder table = Table.named(
                "",
                "model",
                "task",
                "unit",
                "condition",
                "versus",
                "days",
                "people",
                FINDINGS,
                "blocks",
                "versus_blocks");
        Map<String, Cohort> pools = new HashMap<>();
        for (Pair pair : pairs(read)) {
            List<Cohort> both = Stream.of(pair.first(), pair.second())
                    .map(condition -> pools.computeIfAbsent(condition, name -> pool(read, name, number, workers)))
                    .toList();
            List<TwoGroups> splits = splits(read, pair, both, number);
            for (int days : pair.lastDays()) {
                for (int n : people) {
                    table.row(
                            List.of(
                                    participant,
                                    pair.task().label(),
                                    pair.task().unit(),
                                    pair.first(),
                                    pair.second()),
                            List.of(days, n),
                            meanFindings(splits.stream()
                                    .map(groups -> groups.test(n, days))
                                    .toList()),
                            both.stream()
                                    .map(pool -> pool.until(days).meanBlocks(pair.task()))
                                    .toList());
                }
            }
        }
        return table.build();
    }

    /** Each finding's mean over the experiments that have it. */
    private static List<Double> meanFindings(List<List<Double>> experiments) {
        return IntStream.range(0, FINDINGS.size())
                .mapToObj(n -> experiments.stream()
                        .mapToDouble(findings -> findings.get(n))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN))
                .toList();
    }

    private Cohort pool(AuditoryStudy read, String condition, int unit, Workers workers) {
        AuditorySimulation simulation = study.source().simulation(read, workers);
        Schedule schedule = training(read, condition);
        return new Cohort(workers.map(2 * mostPeople(), number -> {
            String person = "experiment " + unit + ", person " + number;
            double noise = variability().noiseFactor(traits(read.seed(), person));
            return simulation
                    .run(read.model(participant).withNoiseTimes(noise), schedule, person, 1)
                    .subjects()
                    .get(0);
        }));
    }

    private List<TwoGroups> splits(AuditoryStudy read, Pair pair, List<Cohort> pools, int unit) {
        SplittableRandom random = traits(read.seed(), "experiment " + unit);
        List<List<Map<Integer, Bounded>>> thresholds = pools.stream()
                .map(pool -> List.copyOf(pool.byListenerAndDay(pair.task()).values()))
                .toList();
        List<TwoGroups> splits = new ArrayList<>();
        while (splits.size() < SPLITS) {
            List<Integer> order = new ArrayList<>();
            IntStream.range(0, 2 * mostPeople()).forEach(n -> order.add(random.nextInt(n + 1), n));
            List<NavigableMap<Integer, Bounded>> all = new ArrayList<>();
            for (int listener : order) {
                all.add(scaled(
                        thresholds.get(all.size() / mostPeople()).get(listener),
                        variability().dailyFactors(random, read.days())));
            }
            splits.add(new TwoGroups(all.subList(0, mostPeople()), all.subList(mostPeople(), all.size())));
        }
        return splits;
    }

    /**
     * The model's noise is the same on all days, so a person's learning rate and daily variation are applied by scaling
     * its thresholds.
     */
    private static NavigableMap<Integer, Bounded> scaled(Map<Integer, Bounded> thresholds, double[] byDay) {
        NavigableMap<Integer, Bounded> own = new TreeMap<>(thresholds);
        own.replaceAll((day, threshold) -> new Bounded(threshold.value() * byDay[day - 1], threshold.bound()));
        return own;
    }

    @Override
    long trials() {
        return trials;
    }

    @Override
    Map<String, Object> settings() {
        Map<String, Object> settings = super.settings();
        settings.put("spread_of_slope", variability().slope());
        settings.put("spread_of_days", variability().days());
        return settings;
    }
}
