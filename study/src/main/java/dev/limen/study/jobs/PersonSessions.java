package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.SessionFits;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.training.SessionScore;
import dev.limen.vision.Block;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Efficiency;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.ThresholdEfficiency;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One person's visual sessions under one condition.
 *
 * @param condition its contrast is NaN unless all the sessions had the same one; its levels are those of {@link #by}
 * @param fits there are some if the contrast varied enough for thresholds
 */
public record PersonSessions(
        Condition condition, NavigableMap<Double, VisualSession> sessions, Optional<SessionFits> fits) {
    /**
     * One session. It has a threshold, or else the one contrast that was shown.
     *
     * @param lapsing the efficiency at the highest lapse rate that is allowed for. A threshold fits its own rate.
     */
    public record VisualSession(
            long trials,
            double pc,
            double contrast,
            Measure threshold,
            Measure efficiency,
            Measure lapsing,
            List<Responses.Cell> cells) {
        /** How much lapses could add to the log of the efficiency, or of its bound. */
        double lapseRise() {
            Measure least = efficiency.map(StrictMath::log);
            Function<Measure, OptionalDouble> part = least.value().isPresent()
                    ? Measure::value
                    : least.upper().isPresent() ? Measure::upper : Measure::lower;
            return StrictMath.log(part.apply(lapsing).orElse(Double.POSITIVE_INFINITY)
                    / part.apply(efficiency).orElse(Double.NaN));
        }
    }

    /** What is followed over sessions. */
    public enum Followed {
        THRESHOLD,
        EFFICIENCY;

        Measure of(VisualSession session) {
            return this == THRESHOLD ? session.threshold() : session.efficiency();
        }
    }

    /** One person's blocks under one condition, by session and then by what was shown. */
    private record Shown(Condition key, String feature, NavigableMap<Double, Map<Condition, List<Block>>> blocks) {
        Shown(Condition key, String feature) {
            this(key, feature, new TreeMap<>());
        }

        List<Block> at(double time, Condition condition) {
            return blocks.computeIfAbsent(time, unseen -> new LinkedHashMap<>())
                    .computeIfAbsent(condition, unseen -> new ArrayList<>());
        }

        int contrastsInASession() {
            return blocks.values().stream().mapToInt(Map::size).max().orElse(0);
        }

        /** One for each contrast. */
        Stream<Shown> apart() {
            Map<Double, Shown> parts = new TreeMap<>();
            blocks.forEach((time, session) -> session.forEach((condition, own) -> parts.computeIfAbsent(
                            condition.contrast(), contrast -> new Shown(key.withContrast(contrast), feature))
                    .at(time, condition)
                    .addAll(own)));
            return parts.values().stream();
        }
    }

    /** A known feature stays for a session, so pooling the features would pass their differences off as learning. */
    private static boolean featuresApart(VisualStudy study) {
        return study.task().featureKnown() && study.templates().features().size() > 1;
    }

    /** The columns that keep conditions apart, besides the mask and the stimulus. */
    public static List<String> by(VisualStudy study, Trials trials) {
        return Stream.concat(trials.by().stream(), featuresApart(study) ? Stream.of("feature") : Stream.empty())
                .toList();
    }

    /**
     * Everyone's sessions; none unless the trials say when they were done.
     *
     * @param pc the proportion correct at threshold
     * @param ideal the ideal observer's curve for a mask. Without it there are only thresholds, which are quick.
     */
    public static List<PersonSessions> of(
            VisualStudy study,
            Trials trials,
            double pc,
            Optional<Function<String, ScoreCurve>> ideal,
            Workers workers) {
        if (study.templates().isYesOrNo()) {
            return DetectionSeries.of(new ScoreCurveCache(study, workers), trials, pc).stream()
                    .flatMap(own -> own.courses().stream())
                    .toList();
        }
        List<Shown> all = gather(study, trials).stream()
                .flatMap(own -> {
                    List<Shown> apart = own.apart().toList();
                    // A contrast that changes only between sessions leaves one series of efficiencies.
                    boolean whole = varies(study, own) || (own.contrastsInASession() == 1 && apart.size() > 1);
                    return whole ? Stream.of(own) : apart.stream();
                })
                .filter(own -> varies(study, own) || (ideal.isPresent() && own.key.noiseSd() > 0))
                .toList();
        // The curves are simulated by all the workers, so they are read here, outside any one's task.
        List<Optional<SessionFits>> fits = workers.map(
                all.size(),
                n -> Optional.of(all.get(n)).filter(own -> varies(study, own)).map(own -> fit(study, own, pc)));
        Trials lapsing = trials.withLapses(Lapses.of(trials.lapses().most()));
        List<PersonSessions> people = new ArrayList<>();
        for (Shown own : all) {
            Optional<ScoreCurve> curve = ideal.map(curves -> curves.apply(own.key.mask()));
            Optional<SessionFits> fit = fits.get(people.size());
            people.add(new PersonSessions(
                    own.key,
                    fit.isPresent()
                            ? atThreshold(own, fit.get(), pc, curve)
                            : asShown(study, trials, lapsing, own, curve.orElseThrow()),
                    fit));
        }
        return List.copyOf(people);
    }

    private static List<Shown> gather(VisualStudy study, Trials trials) {
        Map<Condition, Shown> all = new LinkedHashMap<>();
        trials.blocks().forEach((condition, blocks) -> {
            List<Double> times = trials.sessions().times().getOrDefault(condition, List.of());
            for (int n = 0; n < times.size(); n++) {
                String feature = featuresApart(study) ? blocks.get(n).feature() : TemplateSet.ALL;
                List<String> levels = featuresApart(study)
                        ? Stream.concat(condition.levels().stream(), Stream.of(feature))
                                .toList()
                        : condition.levels();
                all.computeIfAbsent(
                                new Condition(
                                        condition.subject(), condition.mask(), levels, Double.NaN, condition.noiseSd()),
                                key -> new Shown(key, feature))
                        .at(times.get(n), condition)
                        .add(blocks.get(n));
            }
        });
        return List.copyOf(all.values());
    }

    private static boolean varies(VisualStudy study, Shown own) {
        return study.task().trialsPerBlock() == 1 && own.contrastsInASession() >= ContrastThresholds.LEAST_CONTRASTS;
    }

    private static SessionFits fit(VisualStudy study, Shown own, double pc) {
        List<Responses.Cell> cells = new ArrayList<>();
        own.blocks.forEach((time, session) ->
                session.forEach((condition, blocks) -> cells.add(ContrastThresholds.cell(condition, time, blocks))));
        List<String> name = own.key.cells();
        return Objects.requireNonNull(SessionFits.of(
                        ThresholdEfficiency.model(study.task(), pc),
                        Map.of(name, () -> List.of(Responses.of(cells))),
                        Optional.empty(),
                        study.seed(),
                        Workers.of(1))
                .get(name));
    }

    private static NavigableMap<Double, VisualSession> atThreshold(
            Shown own, SessionFits fits, double pc, Optional<ScoreCurve> ideal) {
        Iterator<Measure> thresholds = fits.thresholds(0).iterator();
        NavigableMap<Double, VisualSession> sessions = new TreeMap<>();
        own.blocks.forEach((time, session) -> {
            Measure threshold = fits.falls() ? Measure.missing(ThresholdEfficiency.FALLS) : thresholds.next();
            Measure efficiency = ideal.map(
                            curve -> ThresholdEfficiency.at(threshold, own.key.noiseSd(), pc, own.feature, curve))
                    .orElse(Measure.missing(""));
            sessions.put(time, session(session, Double.NaN, threshold, efficiency, efficiency));
        });
        return sessions;
    }

    private static NavigableMap<Double, VisualSession> asShown(
            VisualStudy study, Trials trials, Trials lapsing, Shown own, ScoreCurve ideal) {
        NavigableMap<Double, VisualSession> sessions = new TreeMap<>();
        own.blocks.forEach((time, session) -> session.forEach((condition, blocks) -> {
            Measure efficiency = Efficiency.of(trials.sample(study, condition, blocks), ideal)
                    .overall();
            Measure highest = trials.lapses().isKnown()
                    ? efficiency
                    : Efficiency.of(lapsing.sample(study, condition, blocks), ideal)
                            .overall();
            sessions.put(time, session(session, condition.contrast(), Measure.missing(""), efficiency, highest));
        }));
        return sessions;
    }

    private static VisualSession session(
            Map<Condition, List<Block>> blocks,
            double contrast,
            Measure threshold,
            Measure efficiency,
            Measure lapsing) {
        List<Block.Trial> trials = blocks.values().stream()
                .flatMap(List::stream)
                .flatMap(block -> block.trials().stream())
                .toList();
        double correct = (double) trials.stream().filter(Block.Trial::correct).count();
        List<Responses.Cell> cells = new ArrayList<>();
        blocks.forEach((condition, own) -> cells.add(ContrastThresholds.cell(condition, 0, own)));
        return new VisualSession(
                trials.size(), correct / trials.size(), contrast, threshold, efficiency, lapsing, cells);
    }

    /** Whether these are the sessions of a condition, or those of one of its features. */
    boolean belongTo(Condition other) {
        return condition.noiseSd() == other.noiseSd()
                && condition.cells().subList(0, other.cells().size()).equals(other.cells());
    }

    /**
     * The responses of some people's sessions, with each session's contrasts scaled so that its threshold is the geometric
     * mean of them all. None unless there are two thresholds.
     */
    static List<Responses.Cell> aligned(List<PersonSessions> people) {
        List<Map.Entry<VisualSession, Double>> sessions = new ArrayList<>();
        people.forEach(own -> own.logs(Followed.THRESHOLD)
                .forEach((time, log) -> sessions.add(Map.entry(
                        Objects.requireNonNull(own.sessions.get(time)),
                        log.value().value()))));
        double mean =
                sessions.stream().mapToDouble(Map.Entry::getValue).average().orElse(0);
        return sessions.stream()
                .filter(session -> sessions.size() > 1)
                .flatMap(session -> session.getKey().cells().stream()
                        .map(cell -> new Responses.Cell(
                                cell.level() * StrictMath.exp(mean - session.getValue()), 0, cell.yes(), cell.total())))
                .toList();
    }

    /** The natural logarithms, for the sessions that have a value or a bound. */
    public NavigableMap<Double, SessionScore> logs(Followed followed) {
        NavigableMap<Double, SessionScore> scores = new TreeMap<>();
        sessions.forEach((time, session) ->
                SessionScore.of(followed.of(session).map(StrictMath::log)).ifPresent(score -> scores.put(time, score)));
        return scores;
    }
}
