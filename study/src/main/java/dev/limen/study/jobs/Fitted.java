package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.ForcedFixations;
import dev.limen.study.trials.Trials;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.BayesianObserver.Updating;
import dev.limen.vision.Fovea;
import dev.limen.vision.Observer;
import dev.limen.vision.analysis.Model;
import dev.limen.vision.analysis.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code limen fit}: observers fitted to each participant's first trials, and compared on the later ones. */
public record Fitted(VisualStudy study, Trials trials, List<ParticipantFit> fits, List<FoveaFitted> foveas)
        implements Results {
    private static final int MOST_SENTENCES = 12;

    public static Fitted of(VisualStudy study, Trials trials, Workers workers) {
        ScoreCurveCache curves = new ScoreCurveCache(study, workers);
        List<ParticipantFit> fits = new ArrayList<>();
        boolean isChoice = !study.templates().isYesOrNo();
        List<FoveaFitted> foveas = isChoice ? FoveaFitted.of(study, trials, workers) : List.of();
        if (isChoice && (study.task().allowsLearning() || foveas.isEmpty())) {
            trials.byStimuli(study)
                    .forEach((name, own) -> fits.addAll(
                            ofOneSet(curves.asShown(trials, name), own).fits()));
        }
        return new Fitted(trials.shown(study), trials, List.copyOf(fits), foveas);
    }

    private static Fitted ofOneSet(ScoreCurveCache curves, Trials trials) {
        VisualStudy study = curves.study();
        ForcedFixations forced = ForcedFixations.of(study);
        return of(curves, trials, condition -> {
            String mask = condition.mask();
            List<Model> models = papersModels(curves, mask);
            BayesianObserver ideal = Observer.ideal();
            models.add(Model.matched("never_updates", curves.of(ideal.withUpdating(Updating.NEVER), mask)));
            models.add(Model.matched("after_correct", curves.of(ideal.withUpdating(Updating.AFTER_CORRECT), mask)));
            if (!study.regions().isEmpty()) {
                models.add(Model.matched("one_region", curves.of(ideal.withOneRegionPerTrial(study.regions()), mask)));
            }
            for (String name : study.observers().keySet()) {
                Observer observer = forced.held(study.observer(name), forced.name(trials, condition));
                if (!isFittedAlways(observer)) {
                    boolean taken =
                            models.stream().anyMatch(model -> model.name().equals(name));
                    models.add(Model.matched(taken ? "observers." + name : name, curves.of(observer, mask)));
                }
            }
            return models;
        });
    }

    /** Whether an observer is the same as ideal, never_updates, after_correct or one_region. */
    private static boolean isFittedAlways(Observer observer) {
        return observer instanceof BayesianObserver bayesian
                && bayesian.isScaleInvariant()
                && bayesian.sight().isEmpty()
                && bayesian.priors().values().stream().distinct().count() <= 1
                && (bayesian.regions().isEmpty() || bayesian.updating() == Updating.ALWAYS);
    }

    /** The ideal observer matched on trial 1, and the two that the paper fits. */
    public static List<Model> papersModels(ScoreCurveCache curves, String mask) {
        return new ArrayList<>(List.of(
                Model.matched("ideal", curves.ideal(mask)),
                Model.differentialNoise(curves.ideal(mask)),
                Model.inhomogeneousPriors(
                        curves.simulation(Observer.ideal(), mask),
                        curves.study().blocks(),
                        curves.ideal(mask))));
    }

    public static Fitted of(ScoreCurveCache curves, Trials trials, Function<Condition, List<Model>> models) {
        BeyondIdeal.check(curves, trials);
        List<ParticipantFit> fits = new ArrayList<>();
        for (Condition condition : trials.inNoise()) {
            Sample sample = trials.sample(curves.study(), condition);
            fits.add(ParticipantFit.of(condition, sample, models.apply(condition), curves.workers()));
        }
        return new Fitted(curves.study(), trials, List.copyOf(fits), List.of());
    }

    @Override
    public List<Table> tables() {
        List<String> by = trials.by();
        ConditionTable parameters = new ConditionTable(ResultTable.VISUAL_PARAMETERS.start(by));
        ConditionTable predictions = new ConditionTable(ResultTable.PREDICTIONS.start(by));
        ConditionTable comparison = new ConditionTable(ResultTable.VISUAL_COMPARISON.start(by));
        for (ParticipantFit fit : fits) {
            for (ParticipantFit.Candidate model : fit.models()) {
                model.parameters()
                        .forEach((name, value) ->
                                parameters.of(fit.condition()).add(value.note(), model.name(), name, value));
                for (int n = 0; n < fit.cells().size(); n++) {
                    ParticipantFit.Observed cell = fit.cells().get(n);
                    Measure predicted = model.predictions().get(n);
                    predictions
                            .of(fit.condition())
                            .add(
                                    predicted.note(),
                                    model.name(),
                                    cell.feature(),
                                    cell.trial(),
                                    cell.n(),
                                    cell.pc().value(),
                                    predicted);
                }
                comparison
                        .of(fit.condition())
                        .add(
                                model.versusBest().note(),
                                model.name(),
                                model.verdict(),
                                model.rmsError(),
                                model.logLikelihood(),
                                model.versusBest());
            }
        }
        List<Table> tables = new ArrayList<>(List.of(parameters.build(), predictions.build(), comparison.build()));
        tables.addAll(FoveaFitted.tables(foveas));
        return tables;
    }

    /** Where there is nothing to learn, no other model is fitted. */
    public boolean isOnlyOfFoveas() {
        return fits.isEmpty() && !foveas.isEmpty();
    }

    @Override
    public Table summary() {
        if (isOnlyOfFoveas()) {
            return FoveaFitted.summary(foveas);
        }
        Table.Builder table = Table.named(
                "How well each model predicts the trials after the first",
                Condition.columns(trials.by()),
                List.of(
                        "contrast",
                        "model",
                        "rms error",
                        "log likelihood minus best",
                        "95% interval",
                        "verdict",
                        "note"));
        for (ParticipantFit fit : fits) {
            for (ParticipantFit.Candidate model : fit.models()) {
                table.row(
                        fit.condition().cells(),
                        List.of(fit.condition().contrast(), model.name(), model.rmsError()),
                        List.of(
                                CellFormats.shown(model.versusBest()),
                                model.versusBest().value().orElse(Double.NaN) == 0
                                        ? ""
                                        : CellFormats.interval(model.versusBest()),
                                model.verdict(),
                                model.versusBest().note()));
            }
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        if (isOnlyOfFoveas()) {
            return Stream.concat(
                            Stream.of(Condition.SIMULATED_NOTE).filter(any -> trials.anySimulated()),
                            trials.notes().stream())
                    .toList();
        }
        List<String> notes = CellFormats.notes(trials);
        notes.addAll(Analysed.lapseNote(trials, true));
        if (study.templates().isYesOrNo()) {
            notes.add("No observer was matched to the proportion correct, which in yes or no depends on the criterion."
                    + " Use analyze for d' and efficiency.");
        } else if (study.regions().isEmpty()) {
            notes.add("The one_region observer was not fitted: it needs a box under [masks] named for each feature.");
        }
        foveas.stream().limit(MOST_SENTENCES).map(FoveaFitted::sentence).forEach(notes::add);
        if (foveas.size() > MOST_SENTENCES) {
            notes.add("fovea.csv has all " + foveas.size() + " fits at the forced fixations.");
        }
        if (foveas.isEmpty()
                && study.observers().values().stream()
                        .anyMatch(one -> Fovea.of(one).isPresent())) {
            notes.add("The foveated observer's noise and fall-off were not fitted: that needs unmasked trials of a"
                    + " choice, whose column fixation names points of experiment.fixations.");
        }
        return notes;
    }
}
