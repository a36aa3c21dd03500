package dev.limen.study.papers;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.ParticipantFit;
import dev.limen.study.jobs.Results;
import dev.limen.study.jobs.ScoreCurveCache;
import dev.limen.study.jobs.Showing;
import dev.limen.study.jobs.Simulated;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.BayesianObserver.Updating;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Performance;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.PaperFaces;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * {@code limen reproduce faces}: the whole of Peterson, Abbey and Eckstein (2009), with simulated participants.
 *
 * @param idealMasked the ideal observer under each of the masked study's masks
 * @param gazes foveated learners, for each of {@link #FALLOFFS}
 * @param fittedPriors for each participant, the inhomogeneous-priors observer that was fitted to it
 */
public record ReproducedFaces(
        Performance ideal,
        List<Performance> idealMasked,
        List<MatchedLearner> learners,
        List<List<MatchedLearner>> gazes,
        Analysed learning,
        Analysed masked,
        Analysed fixation,
        Fitted fitted,
        List<Performance> fittedPriors)
        implements Results {

    /**
     * The score on trial 1 at which the observers are matched. It must be below 7/16, the best possible for an observer
     * that looks at the wrong region on three first trials in four.
     */
    public static final double FIRST_SCORE = 0.38;

    /** Factors on the usual fall-off. The steep one blurs as the usual one does at four times the distance. */
    public static final List<Integer> FALLOFFS = List.of(1, 1000);

    static final String FREE_GAZE = "free";
    static final String HELD_GAZE = "held where it starts";

    /** A model observer at the contrast that gives {@link #FIRST_SCORE} on trial 1, with its efficiency by trial. */
    public record MatchedLearner(String name, Performance performance, List<Double> efficiencies) {
        /** In efficiency, from the first trial to the last. */
        double relativeChange() {
            return efficiencies.get(efficiencies.size() - 1) / efficiencies.get(0) - 1;
        }
    }

    /** {@code trialsPerPoint} is the number of simulated trials behind each of a model's points. */
    public static ReproducedFaces of(long seed, long trialsPerPoint, Workers workers) {
        FacePaper paper =
                new FacePaper(seed, Checks.count(parameter("trials"), trialsPerPoint, 1000, 1_000_000_000), workers);
        ScoreCurveCache curves = new ScoreCurveCache(paper.learning(), workers);
        ScoreCurveCache maskedCurves = new ScoreCurveCache(paper.masked(), workers);
        Performance ideal = idealRun(curves, VisualStudy.NO_MASK);
        Analysed learning = Analysed.of(curves, paper.learningTrials());
        Fitted fitted =
                Fitted.of(curves, learning.trials(), condition -> Fitted.papersModels(curves, condition.mask()));
        return new ReproducedFaces(
                ideal,
                maskedCurves.study().masks().stream()
                        .map(mask -> idealRun(maskedCurves, mask))
                        .toList(),
                learners(curves, trialsPerPoint),
                FALLOFFS.stream()
                        .map(factor -> matched(paper.gazes(factor), curves, trialsPerPoint))
                        .toList(),
                learning,
                Analysed.of(maskedCurves, paper.maskedTrials(maskedCurves.study())),
                Analysed.of(curves, paper.fixationTrials()),
                fitted,
                fitted.fits().stream()
                        .map(fit -> rerunPriors(curves, fit, trialsPerPoint))
                        .toList());
    }

    private static Performance run(
            ScoreCurveCache curves, Observer observer, String mask, double contrast, long blocks) {
        Simulation simulation = curves.simulation(observer, mask);
        return simulation.withTask(simulation.task().withContrast(contrast)).run(blocks);
    }

    private static Performance idealRun(ScoreCurveCache curves, String mask) {
        return run(
                curves,
                Observer.ideal(),
                mask,
                FacePaper.IDEAL_CONTRAST,
                curves.study().blocks());
    }

    private static List<MatchedLearner> learners(ScoreCurveCache curves, long blocks) {
        Map<String, Observer> observers = new LinkedHashMap<>();
        observers.put("ideal", Observer.ideal());
        observers.put("never updates", Observer.ideal().withUpdating(Updating.NEVER));
        observers.put("updates after correct", Observer.ideal().withUpdating(Updating.AFTER_CORRECT));
        observers.put(
                "unequal priors",
                Observer.ideal().withPriors(FacePaper.STANDINS.get(0).observer().priors()));
        observers.put(
                "one region a trial",
                Observer.ideal().withOneRegionPerTrial(curves.study().regions()));
        return matched(observers, curves, blocks);
    }

    /** The features are pooled, so each block adds one trial to each point of a curve. */
    private static List<MatchedLearner> matched(Map<String, Observer> observers, ScoreCurveCache curves, long blocks) {
        List<MatchedLearner> learners = new ArrayList<>();
        observers.forEach((name, observer) -> {
            Simulation simulation = curves.simulation(observer, VisualStudy.NO_MASK);
            LearningTask task = simulation.task();
            ScoreCurve firstTrial =
                    simulation.withTask(task.withTrialsPerBlock(1)).curve(blocks);
            double contrast = threshold(firstTrial, 1, FIRST_SCORE);
            Performance performance = run(curves, observer, VisualStudy.NO_MASK, contrast, blocks);
            List<Double> efficiencies = IntStream.rangeClosed(1, task.trialsPerBlock())
                    .mapToObj(trial -> threshold(
                                    curves.ideal(VisualStudy.NO_MASK),
                                    trial,
                                    performance.proportionCorrect(TemplateSet.ALL, trial))
                            / contrast)
                    .map(ratio -> ratio * ratio)
                    .toList();
            learners.add(new MatchedLearner(name, performance, efficiencies));
        });
        return List.copyOf(learners);
    }

    private static double threshold(ScoreCurve curve, int trial, double pc) {
        return curve.threshold(TemplateSet.ALL, trial, pc)
                .orElseThrow()
                .contrast()
                .value();
    }

    private static Performance rerunPriors(ScoreCurveCache curves, ParticipantFit fit, long blocks) {
        Map<String, Double> values = new LinkedHashMap<>();
        fit.model("inhomogeneous_priors")
                .parameters()
                .forEach((name, measure) ->
                        values.put(name.replace("prior.", ""), measure.value().orElseThrow()));
        double contrast = Objects.requireNonNull(values.remove("contrast"));
        return run(curves, Observer.ideal().withPriors(values), VisualStudy.NO_MASK, contrast, blocks);
    }

    static MatchedLearner named(String name, List<MatchedLearner> learners) {
        return learners.stream()
                .filter(learner -> learner.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Table claims() {
        return new FaceClaims(this).claims().table();
    }

    /** The limits that the simulated participants are known to have. */
    public Table participants() {
        Table.Builder table = ResultTable.PAPER_PARTICIPANTS.start();
        for (FacePaper.Standin standin : FacePaper.STANDINS) {
            BayesianObserver observer = standin.observer();
            for (String feature : PaperFaces.FEATURES) {
                table.row(
                        List.of(standin.subject(), observer.updating().name().toLowerCase(Locale.ROOT), feature),
                        observer.priors().getOrDefault(feature, 0.0),
                        observer.internalNoiseSd().getOrDefault(feature, 0.0));
            }
        }
        return table.build();
    }

    /** What eye movements alone do to efficiency. */
    public Table gaze() {
        Table.Builder table = ResultTable.PAPER_GAZE.start();
        for (int n = 0; n < gazes.size(); n++) {
            for (MatchedLearner one : gazes.get(n)) {
                List<Double> all = one.efficiencies();
                table.row(FALLOFFS.get(n), one.name(), all.get(0), all.get(all.size() - 1), one.relativeChange());
            }
        }
        return table.build();
    }

    @Override
    public List<Table> tables() {
        List<Table> tables = new ArrayList<>(List.of(claims(), participants(), gaze()));
        add("learning", learning, tables);
        add("masked", masked, tables);
        add("fixation", fixation, tables);
        fitted.tables().forEach(table -> tables.add(table.renamed("learning/" + table.name())));
        tables.add(idealTable("learning", learning.study(), List.of(ideal)));
        tables.add(idealTable("masked", masked.study(), idealMasked));
        return tables;
    }

    private static void add(String folder, Analysed analysis, List<Table> tables) {
        tables.add(analysis.trials().table(folder + "/trials"));
        analysis.tables().forEach(table -> tables.add(table.renamed(folder + "/" + table.name())));
    }

    private static Table idealTable(String folder, VisualStudy study, List<Performance> byMask) {
        List<Simulated.ObserverRun> runs = IntStream.range(0, byMask.size())
                .mapToObj(n -> new Simulated.ObserverRun(
                        "ideal", FacePaper.IDEAL_CONTRAST, Showing.all(study).get(n), byMask.get(n)))
                .toList();
        return new Simulated(study, runs, Optional.empty(), List.of())
                .tables()
                .get(0)
                .renamed(folder + "/performance");
    }

    @Override
    public Table summary() {
        return new FaceClaims(this).claims().summary();
    }

    @Override
    public List<String> notes() {
        return List.of("Every participant here is simulated: the paper's trials and faces are not available.");
    }
}
