package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.SessionResult;
import dev.limen.hearing.Subject;
import dev.limen.hearing.Task;
import dev.limen.internal.Checks;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.training.ChangeDifference;
import dev.limen.training.GroupScores;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Experiments that look for a difference in learning between each two conditions that train the same task. */
final class AuditoryExperiments extends Experiments {
    private static final long serialVersionUID = 1;
    private static final List<Integer> PEOPLE = List.of(4, 6, 8, 12);
    private static final int COUNT = 100;

    /** Two conditions, and the days after their first on which both train a task. */
    private record Pair(Task task, String first, String second, List<Integer> lastDays) {}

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
                .mapToLong(
                        condition -> mostPeople() * training(study, condition).trials())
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
        Map<String, List<Subject>> groups = new HashMap<>();
        for (Pair pair : pairs(read)) {
            List<Subject> first = groups.computeIfAbsent(pair.first(), name -> group(read, name, number, workers));
            List<Subject> second = groups.computeIfAbsent(pair.second(), name -> group(read, name, number, workers));
            for (int days : pair.lastDays()) {
                for (int n : people) {
                    Cohort a = new Cohort(first.subList(0, n)).until(days);
                    Cohort b = new Cohort(second.subList(0, n)).until(days);
                    Measure found = ChangeDifference.betweenGroups(
                                    GroupScores.of(a.byListenerAndDay(pair.task())),
                                    GroupScores.of(b.byListenerAndDay(pair.task())))
                            .test()
                            .measure();
                    table.row(
                            List.of(
                                    participant,
                                    pair.task().label(),
                                    pair.task().unit(),
                                    pair.first(),
                                    pair.second()),
                            List.of(days, n),
                            findings(
                                    found.lower().isPresent() || found.upper().isPresent(),
                                    found.excludes(0),
                                    found.value().orElse(Double.NaN)),
                            List.of(a.meanBlocks(pair.task()), b.meanBlocks(pair.task())));
                }
            }
        }
        return table.build();
    }

    private List<Subject> group(AuditoryStudy read, String condition, int experiment, Workers workers) {
        AuditorySimulation simulation = study.source().simulation(read, workers);
        Schedule schedule = training(read, condition);
        return workers.map(mostPeople(), number -> {
            String person = condition + ", experiment " + experiment + ", person " + number;
            SplittableRandom traits = traits(read.seed(), person);
            AuditoryModel own =
                    read.model(participant).withNoiseTimes(variability().noiseFactor(traits));
            return scaled(
                    simulation.run(own, schedule, person, 1).subjects().get(0),
                    variability().dailyFactors(traits, read.days()));
        });
    }

    /**
     * The model's noise is the same on all days, so a person's learning rate and daily variation are applied by scaling
     * its thresholds.
     */
    private static Subject scaled(Subject subject, double[] byDay) {
        List<SessionResult> sessions = new ArrayList<>();
        for (SessionResult result : subject.sessions()) {
            List<OptionalDouble> blocks = result.blocks().stream()
                    .map(block -> block.stream()
                            .map(threshold -> threshold * byDay[result.day() - 1])
                            .findAny())
                    .toList();
            sessions.add(new SessionResult(
                    result.day(),
                    result.session(),
                    blocks,
                    result.correct(),
                    result.threshold().map(own -> new Bounded(own.value() * byDay[result.day() - 1], own.bound()))));
        }
        return new Subject(sessions, subject.firstTrack());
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
