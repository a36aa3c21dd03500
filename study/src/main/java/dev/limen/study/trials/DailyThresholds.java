package dev.limen.study.trials;

import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.training.SessionThreshold;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Listeners' thresholds, read from raw trials, thresholds by person or group means, and sorted into the study's
 * conditions.
 *
 * @param details in the study's order of conditions, then those that it lacks by name; within one, by task
 * @param model what the tables' column of that name holds; without one, "simulated" if all listeners are, or empty
 * @param simulated whether any of the listeners are models
 */
public record DailyThresholds(List<Group> details, String model, boolean simulated, List<String> notes) {
    /**
     * One task under one condition.
     *
     * @param trialsPerDay on each day, as the study or the table states them, if either does
     * @param sessions by person and day; none where only the means are known
     * @param testDay the day of the condition's test, if it has one in this task
     * @param onSchedule whether half of its sessions or more have about the trials that the study gives them
     */
    public record Group(
            GroupCurve curve,
            Map<Integer, Integer> trialsPerDay,
            List<ListenerSession> sessions,
            OptionalInt testDay,
            boolean onSchedule) {
        /** By its listeners' names. They are never pooled with people, so the first stands for all. */
        boolean isSimulated() {
            return !sessions.isEmpty() && Condition.isSimulated(sessions.get(0).subject());
        }

        public boolean isTest(int day) {
            return testDay.equals(OptionalInt.of(day));
        }

        /** The curve's days in the test, or in training. */
        public List<GroupCurve.DayMean> means(boolean test) {
            return curve.days().stream()
                    .filter(day -> isTest(day.day()) == test)
                    .toList();
        }

        public List<ListenerSession> training() {
            return sessions.stream().filter(session -> !isTest(session.day())).toList();
        }
    }

    /**
     * One person in one task on one day.
     *
     * @param threshold by {@link SessionThreshold}
     * @param pc the proportion correct; NaN if it is unknown
     * @param target the proportion correct that the study's track aims at
     * @param blocks in order; none unless the trials were given
     */
    public record ListenerSession(
            String subject,
            Task task,
            int day,
            Optional<Bounded> threshold,
            double pc,
            double target,
            int intervals,
            List<TrackedBlock> blocks) {
        /** Of the blocks that have one. */
        public List<Double> blockThresholds() {
            return blocks.stream()
                    .flatMapToDouble(block -> block.track().threshold().stream())
                    .boxed()
                    .toList();
        }
    }

    /**
     * A track, under its number in the table, with what it would give as a session by itself.
     *
     * @param label empty unless the block has several tracks
     */
    public record TrackedBlock(int number, String label, RecordedTrack track, Optional<Bounded> threshold) {}

    public static DailyThresholds read(AuditoryStudy study, List<Path> files, Inputs inputs) {
        return read(study, DataFiles.of(files), inputs);
    }

    public static DailyThresholds read(AuditoryStudy study, DataFiles files, Inputs inputs) {
        return read(study, files, List.of(), inputs);
    }

    /** {@code order} is the labels in the column day from first to last, or empty. */
    public static DailyThresholds read(AuditoryStudy study, DataFiles files, List<String> order, Inputs inputs) {
        return new ThresholdReader(study, order).read(files.orColumns(study.columns()), inputs);
    }

    /** The groups that have a threshold on some day. A condition's test is a day of its curve. */
    public List<GroupCurve> groups() {
        return details.stream()
                .map(Group::curve)
                .filter(curve -> !curve.days().isEmpty())
                .toList();
    }

    /** The thresholds that some sessions of one task have, with people in the sessions' order. */
    public static Map<String, Map<Integer, Bounded>> byPersonAndDay(List<ListenerSession> sessions) {
        Map<String, Map<Integer, Bounded>> people = new LinkedHashMap<>();
        for (ListenerSession session : sessions) {
            session.threshold()
                    .ifPresent(threshold -> people.computeIfAbsent(session.subject(), name -> new TreeMap<>())
                            .put(session.day(), threshold));
        }
        return people;
    }
}
