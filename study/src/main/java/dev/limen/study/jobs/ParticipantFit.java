package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.trials.Condition;
import dev.limen.vision.analysis.Model;
import dev.limen.vision.analysis.ModelFit;
import dev.limen.vision.analysis.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The models fitted to one participant under one condition. */
public record ParticipantFit(Condition condition, List<Observed> cells, List<Candidate> models) {
    /** What the participant scored for one feature on one trial. */
    public record Observed(String feature, int trial, int n, Measure pc) {}

    /**
     * One model's fit.
     *
     * @param predictions one for each cell
     * @param learning by feature, the predicted gain in proportion correct from the first trial to the last
     * @param versusBest its log likelihood of the later trials, less that of the best model
     */
    public record Candidate(
            String name,
            Map<String, Measure> parameters,
            List<Measure> predictions,
            Map<String, Measure> learning,
            double rmsError,
            double logLikelihood,
            Measure versusBest,
            String verdict) {}

    static ParticipantFit of(Condition condition, Sample sample, List<Model> models, Workers workers) {
        List<String> features = sample.task().templates().featuresAndAll();
        List<Observed> cells = new ArrayList<>();
        for (String feature : features) {
            for (int trial = 1; trial <= sample.task().trialsPerBlock(); trial++) {
                cells.add(new Observed(
                        feature, trial, sample.n(feature, trial), sample.proportionCorrect(feature, trial)));
            }
        }
        List<ModelFit> fits = models.stream()
                .map(model -> ModelFit.of(model, sample, workers))
                .toList();
        ModelFit best = fits.stream()
                .filter(fit -> !Double.isNaN(fit.logLikelihood()))
                .max(Comparator.comparingDouble(ModelFit::logLikelihood))
                .orElse(fits.get(0));
        List<Candidate> candidates = new ArrayList<>();
        for (ModelFit fit : fits) {
            boolean leads = fit.name().equals(best.name());
            boolean unsure = leads && fits.stream().anyMatch(best::mayTrail);
            Measure versusBest =
                    fit.advantageOver(best).noting(unsure ? "with lapses, another model predicts better" : "");
            String verdict = versusBest.value().isEmpty()
                    ? "not compared"
                    : leads && !unsure ? "best" : versusBest.isBelow(0) ? "worse" : "undecided";
            candidates.add(new Candidate(
                    fit.name(),
                    fit.parameters(),
                    cells.stream()
                            .map(cell -> fit.predicted(cell.feature(), cell.trial()))
                            .toList(),
                    features.stream().collect(Collectors.toUnmodifiableMap(feature -> feature, fit::learning)),
                    fit.rmsError(),
                    fit.logLikelihood(),
                    versusBest,
                    verdict));
        }
        return new ParticipantFit(condition, List.copyOf(cells), List.copyOf(candidates));
    }

    public Candidate model(String name) {
        return models.stream()
                .filter(model -> model.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
