package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;
import static dev.limen.study.trials.ListenerRow.UNSTATED;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.trials.DailyThresholds.TrackedBlock;
import dev.limen.study.trials.ListenerRow.TrialReading;
import dev.limen.training.ReversalRule;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The raw trials of one person's session, as they were read, and the tracks that they make. */
record TrialSessionRecord(Slot slot, List<ListenerRow> rows) implements SessionRecord {
    /** Fewer trials follow any rule by chance. */
    private static final int TELLING = 10;

    private record LoggedTrack(int block, String label, List<LoggedTrial> trials) {}

    TrialSessionRecord {
        if (rows.size() > Schedule.MAX_SESSION_TRIALS) {
            throw new InvalidInputException(rows.get(Schedule.MAX_SESSION_TRIALS)
                            .place() + ": the limit is 100,000 trials in a session; check the columns subject and day");
        }
    }

    @Override
    public String place() {
        return rows.get(0).place();
    }

    @Override
    public ConditionMatcher.Load load() {
        return new ConditionMatcher.Load(slot, rows.size(), true);
    }

    @Override
    public DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination, Omissions notes) {
        List<LoggedTrack> logged = new ArrayList<>();
        rows.stream()
                .collect(Collectors.groupingBy(ListenerRow::block, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(block -> logged.addAll(tracks(subject, block, discrimination.track())));
        logged.removeIf(track -> track.trials().isEmpty());
        TrackRule rule = rule(discrimination, logged, notes);
        int intervals = discrimination.form().intervals();
        List<TrackedBlock> blocks = new ArrayList<>();
        for (LoggedTrack one : logged) {
            RecordedTrack track = rule.replay(one.trials());
            blocks.add(new TrackedBlock(
                    one.block(), one.label(), track, SessionThreshold.of(rule, List.of(track), intervals)));
        }
        List<RecordedTrack> tracks = blocks.stream().map(TrackedBlock::track).toList();
        return new DailyThresholds.ListenerSession(
                subject,
                slot.task(),
                slot.day(),
                SessionThreshold.of(rule, tracks, intervals),
                (double) tracks.stream().mapToInt(RecordedTrack::correct).sum()
                        / tracks.stream()
                                .mapToInt(track -> track.steps().size())
                                .sum(),
                discrimination.track().target(),
                intervals,
                List.copyOf(blocks));
    }

    /** Tracks that multiply their level are averaged by ratios. */
    private TrackRule rule(Discrimination discrimination, List<LoggedTrack> logged, Omissions notes) {
        List<List<LoggedTrial>> trials =
                logged.stream().map(LoggedTrack::trials).toList();
        if (discrimination.track() instanceof Staircase own
                && own.levels().scale() == TrackRule.Scale.ADDITIVE
                && own.levels().series().isEmpty()
                && trials.stream().flatMap(List::stream).allMatch(trial -> trial.level() > 0)
                && ReversalRule.movesByRatios(trials)
                && trials.stream().noneMatch(track -> own.replay(track).agreement() == Agreement.FOLLOWS)) {
            notes.count(
                    "Sessions whose tracks multiply delta, and so have geometric means (to say so in the study, add "
                            + parameter("set") + " track.scale=geometric)",
                    1);
            return own.withLevels(discrimination.family().levels(TrackRule.Scale.GEOMETRIC));
        }
        return discrimination.track();
    }

    /** A label may name something else, such as a sound, so it parts a block only if the parts are as good tracks. */
    private List<LoggedTrack> tracks(String subject, List<ListenerRow> block, TrackRule rule) {
        Map<String, List<ListenerRow>> labelled =
                block.stream().collect(Collectors.groupingBy(ListenerRow::label, TreeMap::new, Collectors.toList()));
        if (labelled.size() == 1) {
            return cut(subject, block, "", false, rule);
        }
        boolean ownNumbers = repeated(block).isPresent();
        List<LoggedTrack> parts = new ArrayList<>();
        labelled.forEach((label, own) -> parts.addAll(cut(subject, own, label, !ownNumbers, rule)));
        if (ownNumbers && block.get(0).block() != UNSTATED) {
            return parts;
        }
        List<LoggedTrack> whole = cut(subject, block, "", false, rule);
        return merit(parts, rule) >= Math.max(1, merit(whole, rule)) ? parts : whole;
    }

    private static int merit(List<LoggedTrack> tracks, TrackRule rule) {
        return tracks.stream()
                .map(LoggedTrack::trials)
                .filter(trials -> trials.size() >= TELLING)
                .mapToInt(trials -> trials.size()
                        * Agreement.NOT_ADAPTIVE.compareTo(rule.replay(trials).agreement()))
                .sum();
    }

    /** Without a column block, one ends where the trials' numbers start again, or else where the study's track does. */
    private List<LoggedTrack> cut(
            String subject, List<ListenerRow> asRead, String label, boolean renumber, TrackRule rule) {
        int block = asRead.get(0).block();
        Optional<List<ListenerRow>> twice = repeated(asRead);
        if (twice.isPresent() && block != UNSTATED) {
            ListenerRow row = twice.get().get(1);
            throw new InvalidInputException(
                    row.place() + ": trial " + trial(row).number() + " of block " + block
                            + " of " + subject + " in " + slot.inWords() + " is also at "
                            + twice.get().get(0).place()
                            + "; remove the copy, give each block of a day its own number, or name its tracks in a column label");
        }
        List<TrialReading> trials =
                new ArrayList<>(asRead.stream().map(TrialSessionRecord::trial).toList());
        if (twice.isEmpty()) {
            trials.sort(Comparator.comparingInt(TrialReading::number));
        }
        List<LoggedTrack> tracks = new ArrayList<>();
        Track planned = rule.start();
        for (int n = 0; n < trials.size(); n++) {
            TrialReading trial = trials.get(n);
            if (n == 0
                    || (twice.isPresent() ? trial.number() <= trials.get(n - 1).number() : planned.isDone())) {
                tracks.add(new LoggedTrack(block == UNSTATED ? tracks.size() + 1 : block, label, new ArrayList<>()));
                planned = rule.start();
            }
            if (trial.answered()) {
                int number = renumber || trial.number() == UNSTATED ? n : trial.number();
                tracks.get(tracks.size() - 1).trials().add(new LoggedTrial(number, trial.level(), trial.correct()));
            }
            if (block == UNSTATED && !planned.isDone()) {
                planned.answer(trial.correct());
            }
        }
        return tracks;
    }

    /** The first two rows that have one trial number. */
    private static Optional<List<ListenerRow>> repeated(List<ListenerRow> rows) {
        Map<Integer, ListenerRow> seen = new HashMap<>();
        for (ListenerRow row : rows) {
            ListenerRow earlier = seen.put(trial(row).number(), row);
            if (earlier != null && trial(row).number() != UNSTATED) {
                return Optional.of(List.of(earlier, row));
            }
        }
        return Optional.empty();
    }

    private static TrialReading trial(ListenerRow row) {
        return (TrialReading) row.reading();
    }
}
