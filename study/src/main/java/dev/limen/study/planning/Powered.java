package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Journal;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.CellFormats;
import dev.limen.study.jobs.Results;
import dev.limen.study.jobs.SoundNotes;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.analysis.LearningByContrast;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * {@code limen power}: how often simulated experiments of each size find an effect, when analysed as people's are.
 *
 * @param settings the plan, with its defaults filled in
 * @param learning for a visual study, the learning that each contrast reveals
 */
public record Powered(
        Study study,
        String participant,
        Map<String, Object> settings,
        List<PowerEstimate> designs,
        Optional<LearningByContrast> learning)
        implements Results {
    /** The tests' level, two-sided. */
    public static final double ALPHA = 0.05;

    /** The power that is usually asked of a study. */
    public static final double ENOUGH = 0.8;

    /** Runs whichever experiments the journal lacks. */
    public static Powered of(StudySource source, PowerPlan plan, Journal journal, Runner runner, Workers workers) {
        StudySource reading = source.keepingFiles();
        if (reading.isAuditory()) {
            AuditoryStudy study = reading.auditory();
            Experiments work = new AuditoryExperiments(new PackedStudy(reading), study, plan);
            return of(study, work, Optional.empty(), journal, runner, workers);
        }
        VisualStudy study = reading.visual(workers);
        // This refuses a template learner.
        plan.participant().ifPresent(study::observer);
        Optional<String> model = TemplateExperiments.observer(study, plan);
        if (model.isPresent()) {
            VisualProtocol protocol = reading.protocol(study);
            Experiments work = new TemplateExperiments(new PackedStudy(reading), protocol, model.get(), plan);
            return of(study, work, Optional.empty(), journal, runner, workers);
        }
        ScoreCurve curve = VisualExperiments.learning(study, plan, Workers.of(workers.threads()));
        LearningByContrast learning = LearningByContrast.of(curve);
        Experiments work = new VisualExperiments(
                new PackedStudy(reading), study, plan, curve, learning.best().contrast());
        return of(study, work, Optional.of(learning), journal, runner, workers);
    }

    private static Powered of(
            Study study,
            Experiments work,
            Optional<LearningByContrast> learning,
            Journal journal,
            Runner runner,
            Workers workers) {
        Map<String, Object> settings = work.settings();
        JournalledUnits batch = new JournalledUnits("power\n" + settings + "\n" + work.study.description(), journal);
        long[] units = LongStream.range(0, work.units()).toArray();
        batch.complete(
                work, units, LongStream.of(units).map(unit -> work.trials()).toArray(), runner, workers);
        settings.put("experiments", work.count);
        return new Powered(
                study,
                work.participant,
                Collections.unmodifiableMap(settings),
                PowerEstimate.of(work.units(), work.count, batch::table),
                learning);
    }

    /** The designs by what they compare, in a few words: a contrast, or two conditions. */
    public Map<String, List<PowerEstimate>> byComparison() {
        return designs.stream()
                .collect(Collectors.groupingBy(PowerEstimate::comparison, LinkedHashMap::new, Collectors.toList()));
    }

    /** Whether the experiments ask the template model what changed over sessions. */
    public boolean isOfTemplateModel() {
        return study instanceof VisualStudy && learning.isEmpty();
    }

    /** What a design's length counts. */
    String lengthUnit() {
        return isOfTemplateModel() ? "blocks a session" : learning.isPresent() ? "blocks" : "days";
    }

    @Override
    public List<Table> tables() {
        ResultTable kind = isOfTemplateModel()
                ? ResultTable.TEMPLATE_POWER
                : learning.isPresent() ? ResultTable.VISUAL_POWER : ResultTable.AUDITORY_POWER;
        Table.Builder power = kind.start();
        designs.forEach(design ->
                power.row(kind.names().stream().map(design.cells()::get).toList()));
        List<Table> tables = new ArrayList<>(List.of(power.build()));
        learning.ifPresent(curve -> {
            Table.Builder table = ResultTable.CONTRASTS.start();
            curve.points()
                    .forEach(point -> table.row(
                            List.of(participant, point.contrast(), point.first(), point.last(), point.gain()),
                            point.equals(curve.best()) ? 1 : 0));
            tables.add(table.build());
        });
        return tables;
    }

    @Override
    public Table summary() {
        List<Integer> people =
                designs.stream().map(PowerEstimate::people).distinct().toList();
        Table.Builder table = Table.named(
                "Power of simulated experiments, with \"" + participant + "\" as the participants",
                "comparison",
                lengthUnit(),
                people.stream().map(PowerEstimate::peopleInWords).toList());
        for (int row = 0; row < designs.size(); row += people.size()) {
            List<PowerEstimate> sizes = designs.subList(row, row + people.size());
            table.row(
                    sizes.get(0).comparison(),
                    sizes.get(0).length(),
                    sizes.stream()
                            .map(design -> CellFormats.shown(design.power()))
                            .toList());
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(PowerNotes.of(this));
        if (study instanceof AuditoryStudy auditory) {
            notes.addAll(SoundNotes.of(auditory, Map.of(participant, auditory.model(participant))));
        } else if (study instanceof VisualStudy visual) {
            visual.learners().ifPresent(plan -> notes.add(plan.leftOut("of a power analysis")));
        }
        return notes;
    }
}
