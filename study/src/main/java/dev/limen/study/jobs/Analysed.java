package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** {@code limen analyze}: participants' trials against the ideal observer. */
public record Analysed(
        VisualStudy study,
        Trials trials,
        List<ParticipantAnalysis> participants,
        List<ParticipantGroup> groups,
        ContrastThresholds thresholds,
        List<SessionCourses> sessions,
        List<DetectionSeries> detection,
        List<PassAgreement> passes)
        implements Results {

    public static Analysed of(VisualStudy study, Trials trials, Workers workers) {
        return of(study, trials, OptionalDouble.empty(), workers);
    }

    /** {@code pc} is the proportion correct of a threshold, where there are trials at varying contrast. */
    public static Analysed of(VisualStudy study, Trials trials, OptionalDouble pc, Workers workers) {
        return of(new ScoreCurveCache(study, workers), trials, pc);
    }

    public static Analysed of(ScoreCurveCache curves, Trials trials) {
        return of(curves, trials, OptionalDouble.empty());
    }

    /** Each set of stimuli has its own ideal observer. */
    private static Analysed of(ScoreCurveCache curves, Trials trials, OptionalDouble pc) {
        List<Analysed> sets = trials.byStimuli(curves.study()).entrySet().stream()
                .map(set -> ofOneSet(curves.asShown(trials, set.getKey()), set.getValue(), pc))
                .toList();
        Analysed all = new Analysed(
                trials.shown(curves.study()),
                trials,
                joined(sets, Analysed::participants),
                joined(sets, Analysed::groups),
                sets.stream()
                        .map(Analysed::thresholds)
                        .reduce(ContrastThresholds::plus)
                        .orElseThrow(),
                joined(sets, Analysed::sessions),
                joined(sets, Analysed::detection),
                PassAgreement.of(curves.study(), trials.repeated()));
        if (pc.isPresent() && all.thresholds.thresholds().isEmpty() && !new DetectionTables(all).hasThresholds()) {
            throw new InvalidInputException(parameter("pc")
                    + " is for thresholds, which take one trial a block and three contrasts or more; leave it out");
        }
        return all;
    }

    private static <T> List<T> joined(List<Analysed> sets, Function<Analysed, List<T>> part) {
        return sets.stream().flatMap(set -> part.apply(set).stream()).toList();
    }

    private static Analysed ofOneSet(ScoreCurveCache curves, Trials trials, OptionalDouble pc) {
        VisualStudy study = curves.study();
        double score = ContrastThresholds.pc(study.task(), pc);
        // In yes or no the proportion correct depends on the criterion, so nothing rests on it.
        boolean yesOrNo = study.templates().isYesOrNo();
        if (!yesOrNo) {
            BeyondIdeal.check(curves, trials);
        }
        List<DetectionSeries> detection =
                study.templates().isDetection() ? DetectionSeries.of(curves, trials, score) : List.of();
        BeyondIdeal.check(detection);
        List<PersonSessions> people = yesOrNo
                ? detection.stream().flatMap(own -> own.courses().stream()).toList()
                : PersonSessions.of(study, trials, score, Optional.of(curves::ideal), curves.workers());
        ContrastThresholds thresholds = ContrastThresholds.of(curves, trials, pc, people);
        BeyondIdeal.check(thresholds);
        // The tests compare masks, so one unit of work has all of them; its resamples are dropped when it ends.
        List<List<Condition>> units = List.copyOf(trials.inNoise().stream()
                .filter(condition -> !yesOrNo && !thresholds.isTracked(condition))
                .collect(Collectors.groupingBy(
                        condition -> condition.withMask(""), LinkedHashMap::new, Collectors.toList()))
                .values());
        List<List<ParticipantAnalysis>> done = curves.workers().map(units.size(), n -> {
            Map<Condition, Sample> samples = new LinkedHashMap<>();
            units.get(n).forEach(condition -> samples.put(condition, trials.sample(study, condition)));
            List<ParticipantAnalysis> participants = new ArrayList<>();
            samples.forEach((condition, sample) -> participants.add(
                    ParticipantAnalysis.of(condition, sample, samples, curves.ideal(condition.mask()))));
            return participants;
        });
        List<ParticipantAnalysis> participants =
                done.stream().flatMap(List::stream).toList();
        boolean several = people.stream().anyMatch(person -> person.sessions().size() > 1);
        return new Analysed(
                study,
                trials,
                participants,
                ParticipantGroup.of(participants),
                thresholds,
                several ? SessionCourses.of(people, curves.workers()) : List.of(),
                detection,
                List.of());
    }

    @Override
    public List<Table> tables() {
        List<Table> tables = new ArrayList<>(new DetectionTables(this).all());
        tables.addAll(study.templates().isYesOrNo() ? List.of() : new AnalysisTables(this).all());
        tables.addAll(passes.isEmpty() ? List.of() : List.of(PassAgreement.table(passes, trials.by())));
        tables.addAll(thresholds.tables());
        tables.addAll(new SessionTables(this).all());
        return tables;
    }

    @Override
    public Table summary() {
        DetectionTables detected = new DetectionTables(this);
        if (!detected.levels().isEmpty() || detected.hasThresholds()) {
            return detected.summary();
        }
        if (!passes.isEmpty()
                && participants.isEmpty()
                && thresholds.thresholds().isEmpty()) {
            return PassAgreement.summary(passes, trials.by());
        }
        if (!thresholds.tracked().isEmpty() && !sessions.isEmpty()) {
            return new SessionTables(this).summary();
        }
        if (!thresholds.thresholds().isEmpty()) {
            return thresholds.summary();
        }
        int last = study.task().trialsPerBlock();
        Table.Builder table = Table.named(
                "Efficiency, all features pooled",
                Condition.columns(trials.by()),
                "contrast",
                last == 1
                        ? List.of("trials", "proportion correct", "efficiency", "95% interval")
                        : List.of("blocks", "trial 1", "trial " + last, "relative change", "95% interval", "signature"),
                "note");
        for (ParticipantAnalysis participant : participants) {
            ParticipantAnalysis.FeatureTrial first = participant.cell(TemplateSet.ALL, 1);
            List<Object> cells = new ArrayList<>(List.of(participant.condition().contrast(), first.n()));
            if (last == 1) {
                cells.addAll(List.of(
                        CellFormats.shown(first.pc()),
                        CellFormats.shown(first.efficiency()),
                        CellFormats.interval(first.efficiency()),
                        first.efficiency().note()));
            } else {
                Measure change = participant
                        .changes()
                        .get(participant.changes().size() - 1)
                        .relative();
                cells.addAll(List.of(
                        CellFormats.shown(first.efficiency()),
                        CellFormats.shown(
                                participant.cell(TemplateSet.ALL, last).efficiency()),
                        CellFormats.shown(change),
                        CellFormats.interval(change),
                        participant
                                .signature()
                                .map(signature -> signature.kind().label())
                                .orElse(""),
                        change.note()));
            }
            table.row(participant.condition().cells(), cells);
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new SessionTables(this).sentences();
        if (!sessions.isEmpty()) {
            notes.add("sessions.csv has each session, and session_change.csv each change."
                    + (new DetectionTables(this).hasThresholds() ? "" : " The other tables pool the sessions."));
        }
        notes.addAll(trials.sessions().notes());
        notes.addAll(CellFormats.notes(trials));
        notes.addAll(new DetectionTables(this).notes());
        if (!passes.isEmpty()) {
            notes.add("double_pass.csv has the agreement between passes, and the internal noise.");
        }
        if (!study.task().spectrum().isWhite()
                && thresholds.thresholds().keySet().stream()
                                .map(Condition::noiseSd)
                                .distinct()
                                .count()
                        > 1) {
            notes.add("There is no equivalent noise, since that needs white noise.");
        }
        boolean atOneContrast = sessions.stream()
                .flatMap(group -> group.people().stream())
                .anyMatch(person -> person.sessions().values().stream().anyMatch(own -> !Double.isNaN(own.contrast())));
        notes.addAll(lapseNote(trials, study.task().trialsPerBlock() > 1 || atOneContrast));
        if (!thresholds.tracked().isEmpty()) {
            notes.add("The contrasts are taken to come from an adaptive track, so efficiency.csv and group.csv have the"
                    + " efficiency at threshold."
                    + (trials.lapses().least() > 0 ? " A threshold fits its own lapse rate." : ""));
        } else if (!thresholds.thresholds().isEmpty()) {
            notes.add("efficiency.csv has each contrast on its own."
                    + (trials.lapses().least() > 0
                            ? " " + parameter("lapse")
                                    + " corrects that table alone, since a threshold fits its own lapse rate."
                            : ""));
        }
        if (thresholds.thresholds().isEmpty()
                && participants.stream()
                        .flatMap(participant -> participant.changes().stream())
                        .anyMatch(change -> change.feature().equals(TemplateSet.ALL)
                                && change.change().value().isPresent()
                                && change.change().lower().isEmpty()
                                && change.change().upper().isEmpty())) {
            notes.add("A value with no interval is based on too few blocks. The note column in the tables says why.");
        }
        return notes;
    }

    /** Lapses of an unknown rate bear only on what is said of learning. */
    static List<String> lapseNote(Trials trials, boolean laterTrials) {
        Lapses lapses = trials.lapses();
        if (lapses.isKnown()) {
            return lapses.least() == 0
                    ? List.of()
                    : List.of("Values are corrected for a lapse rate of " + Table.format(lapses.least(), 4) + ".");
        }
        return laterTrials
                ? List.of("Conclusions about learning allow for any lapse rate from " + Table.format(lapses.least(), 4)
                        + " to " + Table.format(lapses.most(), 4) + ". If you know the rate, give it with "
                        + parameter("lapse") + ".")
                : List.of();
    }
}
