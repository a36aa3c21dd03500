package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.training.ReversalRule;
import dev.limen.training.SessionGains.SessionPart;
import dev.limen.training.SessionScore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Thresholds from the reversals of staircases, which may be interleaved. */
public final class ReversalThresholds extends TrialMeasure {
    /** The staircases whose moves show which rule they all ran under. */
    private static final int SAMPLE = 200;

    private static final String NOT_ADAPTIVE = "the level does not follow the answers";
    private static final String FEW_REVERSALS = "too few reversals, so this is the mean level of its later trials";

    /** How a staircase's reversals are averaged. */
    public enum Average {
        ARITHMETIC,
        GEOMETRIC
    }

    private final String level;
    private final OptionalInt last;
    private final Optional<Average> average;
    private final boolean log;

    /**
     * @param track the columns that tell a session's staircases apart
     * @param last how many of a staircase's last reversals to average
     * @param average if empty, geometric with {@code log} or where the staircases multiply their level
     */
    public ReversalThresholds(
            ResponseColumns responses, List<String> track, OptionalInt last, Optional<Average> average, boolean log) {
        super(responses, false, track);
        level = Labels.column(responses.level());
        this.last = last;
        this.average = average;
        this.log = log;
    }

    @Override
    @Nullable
    TrainingRow read(Row row, double block, double trial) {
        TrainingRow read = super.read(row, block, trial);
        if (read != null && read.total() > 1) {
            throw row.error("reversals need a row for each trial, and this row has several");
        }
        if (read != null && read.total() > 0 && (log || average.equals(Optional.of(Average.GEOMETRIC)))) {
            positive(row, level, read.value(), "leave out " + parameter(log ? "log" : "average"));
        }
        return read;
    }

    /** A missed trial that was scored as wrong also moved its staircase, so it stays. */
    @Override
    MeasuredPeople measure(List<PersonRows> people, Workers workers) {
        List<List<LoggedTrial>> sample = people.stream()
                .flatMap(person -> person.sessions().values().stream().limit(1 + SAMPLE / people.size()))
                .flatMap(rows -> SessionRows.of(rows).byTag().values().stream().limit(2))
                .map(ReversalThresholds::trials)
                .toList();
        boolean geometric = average.map(Average.GEOMETRIC::equals)
                .orElseGet(() -> log
                        || (ReversalRule.movesByRatios(sample)
                                && people.stream()
                                        .flatMap(person -> person.sessions().values().stream())
                                        .flatMap(List::stream)
                                        .noneMatch(row -> row.value() <= 0)));
        ReversalRule rule = ReversalRule.of(sample, geometric, last);
        List<MeasuredTrack> leftOut = Collections.synchronizedList(new ArrayList<>());
        List<MeasuredPerson> measured = eachSession(people, workers, session -> measure(rule, session, leftOut));
        List<MeasuredTrack> used = measured.stream()
                .flatMap(person -> person.sessions().values().stream())
                .flatMap(session -> session.tracks().stream())
                .toList();
        long few = used.stream()
                .filter(track -> track.note().equals(FEW_REVERSALS))
                .count();
        check(used.size() + leftOut.size(), leftOut.size(), few);
        Omissions omissions = new Omissions();
        omissions.count("Staircases left out because " + NOT_ADAPTIVE, leftOut.size());
        omissions.count("Staircases with too few reversals, which give the mean level of their later trials", few);
        List<String> notes = new ArrayList<>(scorer.notes());
        notes.add("A staircase's threshold is the " + (geometric ? "geometric " : "") + "mean of "
                + (last.isPresent()
                        ? "its last " + last.getAsInt() + " reversals"
                        : "its reversals, without the first three or four")
                + ". The rule that best matches their moves is "
                + rule.staircase().down() + "-down 1-up.");
        notes.addAll(omissions.sentences());
        return new MeasuredPeople(new ScoreScale("threshold", log, log || geometric, rule.rises()), measured, notes);
    }

    private void check(long tracks, long notAdaptive, long few) {
        if (10 * notAdaptive > tracks) {
            throw new InvalidInputException("in " + notAdaptive + " of " + tracks + " staircases " + NOT_ADAPTIVE
                    + ". List in " + parameter("track")
                    + " every column that tells a session's staircases apart, such as"
                    + " block,label, and leave out catch trials with " + parameter("where") + ". For other procedures,"
                    + " leave out " + parameter("track") + " and " + parameter("reversals") + " to fit a function");
        }
        if (2 * few > tracks) {
            throw new InvalidInputException(few + " of " + tracks + " staircases have fewer than " + last.orElse(5)
                    + " reversals. Give a smaller " + parameter("reversals") + ", or leave out that and "
                    + parameter("track") + " to fit a function");
        }
    }

    private Optional<MeasuredSession> measure(ReversalRule rule, SessionRows session, List<MeasuredTrack> leftOut) {
        List<ReversalRule.TrackResult> results = new ArrayList<>();
        List<MeasuredTrack> tracks = new ArrayList<>();
        List<SessionPart> parts = new ArrayList<>();
        session.byTag().forEach((tag, own) -> {
            if (own.trials() == 0) {
                return;
            }
            ReversalRule.TrackResult result = rule.read(trials(own));
            MeasuredTrack track = new MeasuredTrack(
                    String.join(" ", tag),
                    result.threshold(),
                    own.trials(),
                    result.track().reversals(),
                    (double) own.correct() / (double) own.trials(),
                    result.fromReversals() ? "" : FEW_REVERSALS);
            if (result.track().agreement() == Agreement.NOT_ADAPTIVE) {
                leftOut.add(track);
            } else {
                results.add(result);
                tracks.add(track);
                parts.add(new SessionPart(own.place(), score(result.threshold())));
            }
        });
        if (tracks.isEmpty()) {
            return Optional.empty();
        }
        List<Bounded> thresholds = rule.bound(results)
                .map(bound -> List.of(new Bounded(score(bound.value()), bound.bound())))
                .orElseGet(() -> parts.stream()
                        .map(part -> Bounded.measured(part.value()))
                        .toList());
        return Optional.of(new MeasuredSession(
                SessionScore.ofThresholds(thresholds), tracks.size(), parts, Measure.missing(""), tracks));
    }

    private double score(double threshold) {
        return log ? StrictMath.log10(threshold) : threshold;
    }

    /** The numbers skip where a trial has no answer. */
    private static List<LoggedTrial> trials(SessionRows track) {
        List<LoggedTrial> trials = new ArrayList<>();
        for (int n = 0; n < track.rows().size(); n++) {
            TrainingRow row = track.rows().get(n);
            if (row.total() > 0) {
                trials.add(new LoggedTrial(n, row.value(), row.yes() == 1));
            }
        }
        return trials;
    }
}
