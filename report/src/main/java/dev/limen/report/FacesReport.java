package dev.limen.report;

import static dev.limen.vision.TemplateSet.ALL;
import static dev.limen.vision.stimuli.PaperFaces.FEATURES;
import static dev.limen.vision.stimuli.PaperFaces.IDENTITIES;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.papers.ReproducedFaces;
import dev.limen.study.papers.ReproducedFaces.MatchedLearner;
import dev.limen.vision.Performance;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.PaperFaces;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The report of {@code limen reproduce faces}: a counterpart for each of the paper's Figs. 4 to 19. */
public final class FacesReport {
    private static final Axis WEIGHT = Axis.fromZero("Mean weight (probability)");

    private final ReproducedFaces run;
    private final TemplateSet faces;
    private final int trials;
    private final List<Figure> figures = new ArrayList<>();

    private FacesReport(ReproducedFaces run) {
        this.run = run;
        faces = run.ideal().task().templates();
        trials = run.ideal().task().trialsPerBlock();
        theory();
        stimuli();
        masks();
        learning();
        models();
    }

    public static Report of(ReproducedFaces run) {
        List<String> paragraphs = new ArrayList<>(run.notes());
        paragraphs.add(
                "This report follows Peterson, Abbey and Eckstein (2009), \"The surprisingly high human efficiency at learning to"
                        + " recognize faces\", Vision Research 49, 301-314. The participants are simulated. Their figures show that the analysis recovers the"
                        + " limitations that they were given, which are listed below. They say nothing about real people.");
        paragraphs.add(AnalysisReport.ABOUT_EFFICIENCY);
        paragraphs.add(SimulationReport.describe(run.learning().study()));
        return new Report(
                "Learning to recognise faces, with simulated participants",
                paragraphs,
                List.of(
                        run.claims().renamed("The paper's claims"),
                        run.participants().renamed("The simulated participants"),
                        run.gaze().renamed("The efficiency of foveated observers, on the first trial and the last")),
                new FacesReport(run).figures);
    }

    private void add(String number, String title, Figure figure) {
        figures.add(figure.renamed("fig" + number, "Fig. " + number.replaceFirst("^0", "") + ". " + title));
    }

    private void add(String number, String title, String caption, Axis x, Axis y, List<Panel> panels) {
        add(number, title, Plots.figure("", "", caption, x, y, panels));
    }

    private void theory() {
        add(
                "04",
                "The ideal observer's weights",
                "A weight is the observer's probability that a feature is the relevant one. In these blocks, the nose is relevant."
                        + Plots.ONE_SE,
                Plots.TRIAL,
                WEIGHT,
                List.of(new Panel("Ideal observer", weights(run.ideal(), "nose"))));
        String matched =
                "The paper's figure is a sketch. These are model observers, each at the contrast that gives it a proportion correct of "
                        + ReproducedFaces.FIRST_SCORE + " on trial 1.";
        add(
                "05a",
                "Learning signatures",
                matched + Plots.ONE_SE,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                List.of(learners(
                        "Model observers",
                        run.learners(),
                        (learner, trial) ->
                                Point.at(trial, learner.performance().score(ALL, trial)))));
        add(
                "05b",
                "Learning signatures as efficiency",
                matched,
                Plots.TRIAL,
                Axis.fromZero("Efficiency relative to trial 1"),
                List.of(learners("Model observers", run.learners(), FacesReport::relativeEfficiency)));
    }

    private static Point relativeEfficiency(MatchedLearner learner, int trial) {
        return Point.at(
                trial,
                learner.efficiencies().get(trial - 1) / learner.efficiencies().get(0));
    }

    private List<Series> weights(Performance performance, String relevant) {
        return FEATURES.stream()
                .map(feature -> Series.of(
                        feature, 1, trials, trial -> Point.at(trial, performance.weight(relevant, trial, feature))))
                .toList();
    }

    private Panel learners(String title, List<MatchedLearner> all, BiFunction<MatchedLearner, Integer, Point> point) {
        return new Panel(
                title,
                all.stream()
                        .map(learner -> Series.of(learner.name(), 1, trials, trial -> point.apply(learner, trial))
                                .as(learner.name().equals("ideal") ? Series.Role.MAIN : Series.Role.PLAIN))
                        .toList());
    }

    private void stimuli() {
        List<String> labels = new ArrayList<>(StimulusFigures.labels(faces));
        int sets = labels.size();
        labels.addAll(IDENTITIES);
        ImageGrid grid = new ImageGrid(
                labels,
                n -> n < sets
                        ? faces.image(FEATURES.get(n / IDENTITIES.size()), IDENTITIES.get(n % IDENTITIES.size()), 1)
                        : PaperFaces.wholeFace(labels.get(n), faces.meanEnergy()),
                IDENTITIES.size(),
                96,
                Palette.GREY);
        add(
                "06",
                "The faces",
                new Figure(
                        "",
                        "",
                        "In each row, the faces differ in one feature. The last row has each identity with all four of its features.",
                        grid));
        add("06b", "Where the information lies (not in the paper)", StimulusFigures.information(faces));
        add("07", "One face under each mask", StimulusFigures.masks(run.masked().study(), "eyes", "Bill"));
    }

    private void masks() {
        add(
                "08a",
                "The ideal observer under masks",
                "Proportion correct for each relevant feature. The observer is told which feature is relevant."
                        + Plots.ONE_SE,
                Axis.categories("Mask", run.masked().study().masks()),
                Plots.PROPORTION_CORRECT,
                List.of(new Panel("Ideal observer", SimulationReport.firstTrials(run.idealMasked()))));
        AnalysisReport masked = new AnalysisReport(run.masked());
        add("08b", "Simulated participants under masks: mean proportion correct", masked.groupScores());
        add("08c", "Simulated participants under masks: mean efficiency", masked.groupEfficiency());
        add("09", "Each simulated participant's proportion correct under masks", masked.scores());
        add("10", "Each simulated participant's efficiency under masks", masked.efficiency());
    }

    private void learning() {
        add(
                "11",
                "The ideal observer's learning",
                "Proportion correct for each relevant feature." + Plots.ONE_SE,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                List.of(new Panel("Ideal observer", SimulationReport.scores(run.ideal()))));
        AnalysisReport learning = new AnalysisReport(run.learning());
        add("12", "Simulated participants' learning", learning.scores());
        add("13", "Simulated participants' efficiency", learning.efficiency());
        add("14", "Simulated participants' learning signatures", learning.signatures());
        List<Series> pooled = learning.pooledEfficiency();
        add(
                "15",
                "Simulated participants' overall efficiency",
                "All features are pooled." + Plots.INTERVALS,
                Plots.TRIAL,
                AnalysisReport.EFFICIENCY,
                List.of(new Panel("", pooled)));
        List<Series> control = new ArrayList<>(pooled.subList(0, 1));
        control.addAll(new AnalysisReport(run.fixation()).pooledEfficiency());
        add(
                "16",
                "The fixation control, simulated",
                "The control has less noise on the screen and more internal noise, and the simulated participant sees through a fovea with the usual fall-off."
                        + Plots.INTERVALS,
                Plots.TRIAL,
                AnalysisReport.EFFICIENCY,
                List.of(new Panel("", control)));
        add(
                "16b",
                "What eye movements alone can do (not in the paper)",
                "Foveated observers that learn ideally. A free gaze goes to the point that suits the current weights."
                        + " Each is at the contrast that gives it " + ReproducedFaces.FIRST_SCORE
                        + " correct on trial 1.",
                Plots.TRIAL,
                Axis.linear("Efficiency relative to trial 1"),
                IntStream.range(0, run.gazes().size())
                        .mapToObj(n -> learners(
                                "Usual fall-off × " + ReproducedFaces.FALLOFFS.get(n),
                                run.gazes().get(n),
                                FacesReport::relativeEfficiency))
                        .toList());
        add("17", "Feature bias of simulated participants", learning.bias());
    }

    private void models() {
        FitReport fits = new FitReport(run.fitted());
        add("18", "Differential noise, fitted to simulated participants", fits.learning(List.of("differential_noise")));
        List<Panel> drift = IntStream.range(0, run.fittedPriors().size())
                .mapToObj(n -> new Panel(
                        run.fitted().fits().get(n).condition().subject(),
                        Plots.with(
                                weights(run.fittedPriors().get(n), ALL),
                                Series.level("equal priors", 1.0 / FEATURES.size()))))
                .toList();
        add(
                "19a",
                "Inhomogeneous priors, fitted to simulated participants: how the weights change",
                "The weight of each feature, averaged over all blocks. The priors are the weights on trial 1."
                        + Plots.ONE_SE,
                Plots.TRIAL,
                WEIGHT,
                drift);
        add(
                "19bc",
                "Inhomogeneous priors, fitted to simulated participants: their learning",
                fits.learning(List.of("inhomogeneous_priors")));
    }
}
