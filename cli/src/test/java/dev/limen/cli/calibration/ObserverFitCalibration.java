package dev.limen.cli.calibration;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.ParticipantFit;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.BayesianObserver.Updating;
import dev.limen.vision.Block;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Model;
import dev.limen.vision.analysis.ModelFit;
import dev.limen.vision.analysis.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Visual {@code fit}, on simulated participants. Without a lapse rate, intervals hold for all ordinary ones. */
class ObserverFitCalibration {
    private static final Workers ONE = Workers.of(1);
    private static final Simulation IDEAL = new Simulation(Viewer.TASK, Observer.ideal(), 1, ONE);

    private final SplittableRandom random = new SplittableRandom(2);

    private static Measure parameter(Map<String, Measure> parameters, String name) {
        return Objects.requireNonNull(parameters.get(name));
    }

    /** What is kept of one person's fits, since resamples are large. */
    private record Read(Measure contrast, Measure noise, Measure predicted, Measure gain, List<Measure> versusRivals) {}

    private List<Read> read(Viewer viewer, int people, int blocks, Lapses lapses) {
        ScoreCurve curve = IDEAL.curve(1_200_000);
        List<Model> models = List.of(
                Model.matched("ideal", curve),
                Model.differentialNoise(curve),
                Model.matched(
                        "after_correct",
                        IDEAL.withObserver(Observer.ideal().withUpdating(Updating.AFTER_CORRECT))
                                .curve(600_000)),
                Model.matched(
                        "never_updates",
                        IDEAL.withObserver(Observer.ideal().withUpdating(Updating.NEVER))
                                .curve(600_000)));
        return IntStream.range(0, people)
                .mapToObj(n -> {
                    Sample sample = Sample.of(Viewer.TASK, viewer.blocks(blocks, random), lapses, n);
                    List<ModelFit> fits = models.stream()
                            .map(model -> ModelFit.of(model, sample, ONE))
                            .toList();
                    ModelFit ideal = fits.get(0);
                    return new Read(
                            parameter(ideal.parameters(), "contrast"),
                            parameter(fits.get(1).parameters(), "internal_noise_sd.b"),
                            ideal.predicted(ALL, 4),
                            ideal.learning(ALL),
                            fits.stream().skip(1).map(ideal::advantageOver).toList());
                })
                .toList();
    }

    private static double noise(Viewer viewer) {
        return Math.sqrt(1 / viewer.efficiency() - 1);
    }

    private static boolean isBeaten(Read read) {
        return read.versusRivals().stream().anyMatch(advantage -> advantage.isBelow(0));
    }

    @Test
    void modelsThatAreReadOffACurve() {
        Viewer steady = Viewer.of(1.7, 0);
        Viewer lapsing = Viewer.of(2.9, 0.04);
        double[] scores = steady.scores(600_000, random);
        // The gain is near its peak at this contrast, so its interval is no wider than the simulations' own errors.
        double gain = scores[3] - scores[0];
        List<Read> known = read(steady, 500, 600, Lapses.NONE);
        List<Read> unknown = read(lapsing, 300, 2500, Lapses.ORDINARY);
        String of = ", 600 blocks, `--lapse 0`: ";
        String with = ", 2,500 blocks near 90% correct, 4% lapses: ";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Fitted contrast" + of + "covered",
                    known,
                    read -> !read.contrast().excludes(steady.seen()),
                    92,
                    98);
            figures.share(
                    "Fitted internal noise" + of + "covered",
                    known,
                    read -> !read.noise().excludes(noise(steady)),
                    92,
                    98);
            figures.share(
                    "Predicted score" + of + "covered",
                    known,
                    read -> !read.predicted().excludes(scores[3]),
                    92,
                    98);
            figures.share(
                    "Predicted gain" + of + "covered to within 0.002",
                    known,
                    read -> !read.gain().isAbove(gain + 0.002) && !read.gain().isBelow(gain - 0.002),
                    92,
                    100);
            figures.share(
                    "True model `worse` than one of three rivals" + of + "false alarms",
                    known,
                    ObserverFitCalibration::isBeaten,
                    0,
                    6);
            figures.share(
                    "Fitted contrast" + with + "covered",
                    unknown,
                    read -> !read.contrast().excludes(lapsing.seen()),
                    92,
                    100);
            figures.share(
                    "Fitted internal noise" + with + "covered",
                    unknown,
                    read -> !read.noise().excludes(noise(lapsing)),
                    92,
                    100);
            figures.share(
                    "True model `worse` than one of three rivals" + with + "false alarms",
                    unknown,
                    ObserverFitCalibration::isBeaten,
                    0,
                    6);
        }
    }

    private List<ParticipantFit> fit(Viewer viewer, int people, Lapses lapses) {
        Map<Condition, List<Block>> all = new LinkedHashMap<>();
        for (int n = 0; n < people; n++) {
            all.put(
                    new Condition("simulated-" + n, VisualStudy.NO_MASK, List.of(), Viewer.CONTRAST, 1),
                    viewer.blocks(2500, random));
        }
        return Fitted.of(Viewer.study(120_000), new Trials(List.of(), all, lapses, List.of()), ONE)
                .fits();
    }

    @Test
    void unequalPriors() {
        List<Double> priors = List.of(0.1, 0.3, 0.6);
        List<ParticipantFit> known = fit(new Viewer(1.7, 0.03, priors, true), 60, Lapses.of(0.03));
        List<Boolean> covered = new ArrayList<>();
        for (ParticipantFit fit : known) {
            Map<String, Measure> found = fit.model("inhomogeneous_priors").parameters();
            for (int j = 0; j < priors.size(); j++) {
                covered.add(!parameter(found, "prior." + Viewer.FEATURES.get(j)).excludes(priors.get(j)));
            }
            covered.add(!parameter(found, "contrast").excludes(1.7));
        }
        List<ParticipantFit> unknown = fit(new Viewer(1.7, 0.03, priors, true), 15, Lapses.ORDINARY);
        String of = ", 2,500 blocks, 3% lapses";
        try (Figures figures = new Figures()) {
            figures.share(
                    "Fitted priors and their contrast" + of + ", `--lapse` given: covered", covered, is -> is, 92, 98);
            figures.share(
                    "True model of unequal priors `worse`" + of + ", `--lapse` given: false alarms",
                    known,
                    fit -> fit.model("inhomogeneous_priors").verdict().equals("worse"),
                    0,
                    5);
            figures.share(
                    "True model of unequal priors `best`" + of + ": found",
                    unknown,
                    fit -> fit.model("inhomogeneous_priors").verdict().equals("best"),
                    70,
                    100);
            figures.share(
                    "Wrong model `never_updates` `worse`" + of + ": found",
                    unknown,
                    fit -> fit.model("never_updates").verdict().equals("worse"),
                    80,
                    100);
        }
    }
}
