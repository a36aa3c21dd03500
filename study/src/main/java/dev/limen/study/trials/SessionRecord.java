package dev.limen.study.trials;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.trials.ListenerRow.ThresholdReading;
import dev.limen.training.SessionScore;
import dev.limen.training.SessionThreshold;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a table says of one person's session, before the person's condition is known. */
interface SessionRecord {
    /** The file and line where it starts. */
    String place();

    ConditionMatcher.Load load();

    DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination, Omissions notes);

    /** Rows from two tables or groups make one session only if their numbers show that they are different parts of it. */
    static SessionRecord of(String subject, Slot slot, List<ListenerRow> rows) {
        ListenerRow first = rows.get(0);
        Map<List<Object>, ListenerRow> parts = new HashMap<>();
        for (ListenerRow row : rows) {
            ListenerRow earlier = parts.putIfAbsent(List.of(row.block(), row.label()), row);
            boolean apart = earlier != null && !earlier.origin().equals(row.origin());
            boolean numbered = row.block() != ListenerRow.UNSTATED;
            boolean clash = row.reading() instanceof ListenerRow.TrialReading trial
                    ? apart && !(numbered && trial.number() != ListenerRow.UNSTATED)
                    : apart || (earlier != null && numbered);
            if (clash || !trialsPerDay(row).equals(trialsPerDay(first))) {
                throw row.repeats(earlier == null ? first : earlier, subject, slot);
            }
        }
        return trialsPerDay(first)
                .<SessionRecord>map(trials -> new Stated(
                        first.place(),
                        new ConditionMatcher.Load(slot, trials, false),
                        rows.stream()
                                .map(row -> (ThresholdReading) row.reading())
                                .toList()))
                .orElseGet(() -> new TrialSessionRecord(slot, rows));
    }

    /** Empty for a trial. */
    private static Optional<Integer> trialsPerDay(ListenerRow row) {
        return row.reading() instanceof ThresholdReading stated ? Optional.of(stated.trialsPerDay()) : Optional.empty();
    }

    /** The mean of the thresholds that the table states. Near chance it is a bound, even if the table leaves it out. */
    record Stated(String place, ConditionMatcher.Load load, List<ThresholdReading> readings) implements SessionRecord {
        @Override
        public DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination, Omissions notes) {
            int intervals = discrimination.form().intervals();
            List<Bounded> all =
                    readings.stream().flatMap(one -> one.threshold().stream()).toList();
            notes.count("Sessions with several thresholds, which are averaged", all.size() > 1 ? 1 : 0);
            Optional<Bounded> scored = all.isEmpty()
                    ? Optional.empty()
                    : Optional.of(SessionScore.ofThresholds(all).value());
            double pc = readings.stream()
                    .mapToDouble(ThresholdReading::pc)
                    .average()
                    .orElseThrow();
            if (SessionThreshold.isNearChance(pc, intervals)) {
                int trials = load.isStated() ? load.trials() : Schedule.MAX_SESSION_TRIALS;
                scored = Optional.of(scored.map(stated -> new Bounded(stated.value(), Bound.AT_LEAST))
                        .orElseGet(() -> SessionThreshold.ofGuessing(discrimination.track(), trials, intervals)));
            }
            return new DailyThresholds.ListenerSession(
                    subject,
                    load.slot().task(),
                    load.slot().day(),
                    scored,
                    pc,
                    discrimination.track().target(),
                    intervals,
                    List.of());
        }
    }
}
