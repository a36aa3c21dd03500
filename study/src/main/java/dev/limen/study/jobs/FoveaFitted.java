package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.ForcedFixations;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.Fovea;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.gaze.FoveaFit;
import dev.limen.vision.gaze.FoveaFit.HeldTrials;
import dev.limen.vision.gaze.FoveaScores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A foveated observer of a study, fitted to one participant's first trials at forced fixations. */
public record FoveaFitted(
        String subject,
        String observer,
        Measure internalNoiseSd,
        Measure falloffFactor,
        double p,
        List<HeldScore> scores) {
    private static final double POOR_FIT = 0.01;

    /** The first trials of a feature at a fixation. */
    public record HeldScore(String fixation, String feature, int n, Measure pc, double predicted) {}

    /** From the trials of the main stimuli with no mask. */
    public static List<FoveaFitted> of(VisualStudy study, Trials trials, Workers workers) {
        ForcedFixations forced = ForcedFixations.of(study);
        Map<String, List<HeldTrials>> people = new LinkedHashMap<>();
        trials.blocks().forEach((condition, blocks) -> {
            Fovea.Gaze point = forced.points().get(forced.name(trials, condition));
            if (point == null
                    || !condition.mask().equals(VisualStudy.NO_MASK)
                    || !trials.stimuli(study, condition).equals(VisualStudy.MAIN_STIMULI)) {
                return;
            }
            for (String feature : study.templates().features()) {
                List<Block.Trial> first = blocks.stream()
                        .filter(block -> block.feature().equals(feature))
                        .flatMap(block -> block.trials().stream())
                        .filter(trial -> trial.number() == 1 || !study.task().allowsLearning())
                        .toList();
                if (!first.isEmpty()) {
                    people.computeIfAbsent(condition.subject(), key -> new ArrayList<>())
                            .add(new HeldTrials(
                                    new FoveaScores.Viewing(point, condition.noiseSd(), condition.contrast(), feature),
                                    (int) first.stream()
                                            .filter(Block.Trial::correct)
                                            .count(),
                                    first.size()));
                }
            }
        });
        List<String> subjects = List.copyOf(people.keySet());
        List<List<HeldTrials>> cells = List.copyOf(people.values());
        List<FoveaFitted> fits = new ArrayList<>();
        study.observers().forEach((name, observer) -> {
            if (Fovea.of(observer).isPresent() && !people.isEmpty()) {
                FoveaScores scores = new FoveaScores(
                        new Simulation(trials.shown(study).task(), observer, study.seed(), workers),
                        study.blocks(),
                        cells.stream()
                                .flatMap(List::stream)
                                .map(HeldTrials::viewing)
                                .toList());
                fits.addAll(workers.map(subjects.size(), n -> {
                    FoveaFit fit = new FoveaFit(scores, cells.get(n), trials.lapses());
                    double p = fit.goodnessOfFit();
                    String doubt = p < POOR_FIT ? "the observer fits poorly, so do not trust this" : "";
                    return new FoveaFitted(
                            subjects.get(n),
                            name,
                            fit.internalNoiseSd().noting(doubt),
                            fit.falloffFactor().noting(doubt),
                            p,
                            scores(study, forced, fit, cells.get(n)));
                }));
            }
        });
        return List.copyOf(fits);
    }

    private static List<HeldScore> scores(
            VisualStudy study, ForcedFixations forced, FoveaFit fit, List<HeldTrials> all) {
        List<HeldScore> scores = new ArrayList<>();
        forced.points().forEach((fixation, point) -> {
            for (String feature : study.templates().featuresAndAll()) {
                List<HeldTrials> own = all.stream()
                        .filter(cell -> cell.viewing().point().equals(point))
                        .filter(cell -> feature.equals(TemplateSet.ALL)
                                || cell.viewing().feature().equals(feature))
                        .toList();
                int n = own.stream().mapToInt(HeldTrials::n).sum();
                if (n > 0) {
                    Measure pc = Exact.proportion(
                            own.stream().mapToInt(HeldTrials::correct).sum(), n);
                    scores.add(new HeldScore(fixation, feature, n, pc, fit.predicted(own)));
                }
            }
        });
        return List.copyOf(scores);
    }

    static List<Table> tables(List<FoveaFitted> fits) {
        Table.Builder parameters = ResultTable.FOVEA_PARAMETERS.start();
        Table.Builder scores = ResultTable.FIXATION_SCORES.start();
        for (FoveaFitted fit : fits) {
            List<String> who = List.of(fit.subject, fit.observer);
            parameters.row(who, "internal_noise_sd", fit.internalNoiseSd, fit.p, fit.internalNoiseSd.note());
            parameters.row(who, "falloff_factor", fit.falloffFactor, fit.p, fit.falloffFactor.note());
            fit.scores.forEach(one -> scores.row(who, one.fixation, one.feature, one.n, one.pc, one.predicted));
        }
        return fits.isEmpty() ? List.of() : List.of(parameters.build(), scores.build());
    }

    static Table summary(List<FoveaFitted> fits) {
        Table.Builder table = Table.named(
                "The foveated observer, fitted at the forced fixations",
                List.of("subject", "observer", "internal noise SD", "factor on the fall-off", "note"));
        fits.forEach(fit -> table.row(
                fit.subject,
                fit.observer,
                words(fit.internalNoiseSd),
                words(fit.falloffFactor),
                fit.p < POOR_FIT ? "fits poorly" : ""));
        return table.build();
    }

    String sentence() {
        return observer + ", fitted to " + subject + " at the forced fixations: internal noise SD "
                + words(internalNoiseSd) + "; factor on the fall-off " + words(falloffFactor) + "."
                + (p < POOR_FIT ? " It fits poorly, so do not trust these." : "");
    }

    private static String words(Measure measure) {
        String limits = CellFormats.interval(measure);
        return (measure.value().isEmpty() ? "not determined" : CellFormats.shown(measure))
                + (limits.isEmpty() ? "" : " (95%: " + limits + ")");
    }
}
