package dev.limen.study.papers;

import static dev.limen.vision.TemplateSet.ALL;
import static dev.limen.vision.stimuli.PaperFaces.FEATURES;

import dev.limen.study.jobs.ParticipantFit;
import dev.limen.vision.Performance;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The face paper's claims, each judged from a run. A difference counts only beyond the simulation's own error. */
final class FaceClaims {
    private static final String NOISE = "differential_noise";
    private static final String PRIORS = "inhomogeneous_priors";

    private final ReproducedFaces run;
    private final Performance ideal;
    private final List<ParticipantFit> fits;

    /** Three standard errors of the difference between two of the ideal observer's scores. */
    private final double margin;

    private final Claims claims = new Claims();

    FaceClaims(ReproducedFaces run) {
        this.run = run;
        ideal = run.ideal();
        fits = run.fitted().fits();
        margin = 3 * Math.sqrt(2) * ideal.score(FEATURES.get(0), 1).se();
        idealLearner();
        masks();
        selection();
        fittedObservers();
        limitedLearners();
        people();
    }

    Claims claims() {
        return claims;
    }

    private void idealLearner() {
        double[] steps = IntStream.rangeClosed(2, 4)
                .mapToDouble(trial -> ideal.weight("nose", trial, "nose").value()
                        - ideal.weight("nose", trial - 1, "nose").value())
                .toArray();
        claims.judge(
                "The weight on the relevant feature jumps on trial 2, then rises by less and less",
                "Fig. 4, for the nose",
                "rises of " + list(steps),
                falls(steps) && steps[2] > margin);
        double[] gains =
                each(FEATURES, feature -> ideal.proportionCorrect(feature, 4) - ideal.proportionCorrect(feature, 1));
        claims.judge(
                "The ideal observer learns with every feature",
                "Fig. 11",
                "gains of " + byFeature(gains),
                least(gains) > margin);
        claims.judge(
                "The ideal observer does best with the nose, then eyes, chin and mouth",
                "Fig. 11",
                "trial 1: " + byFeature(scores(ideal, 1)) + " (the faces were made to give this order)",
                IntStream.rangeClosed(1, 4).allMatch(trial -> falls(scores(ideal, trial))));
    }

    private void masks() {
        List<String> masks = run.masked().study().masks();
        double[] open = scores(run.idealMasked().get(0), 1);
        double[] hidden = each(
                FEATURES,
                feature -> run.idealMasked().get(masks.indexOf(feature)).proportionCorrect(feature, 1));
        double[] worstOther = each(
                FEATURES,
                feature -> IntStream.range(1, masks.size())
                        .filter(mask -> !masks.get(mask).equals(feature))
                        .mapToDouble(mask -> run.idealMasked().get(mask).proportionCorrect(feature, 1))
                        .min()
                        .orElseThrow());
        double[] cost = minus(open, hidden);
        double[] otherCost = minus(open, worstOther);
        claims.judge(
                "Masking the relevant feature costs the ideal observer far more than masking another",
                "Fig. 8a",
                "costs of " + byFeature(cost) + "; of any other mask, at most " + list(most(otherCost))
                        + " (the faces were made so)",
                least(cost) > 2 * most(otherCost) + margin);
        claims.judge(
                "With the relevant feature masked, the ideal observer stays above chance",
                "Fig. 8a",
                byFeature(hidden) + "; chance is 0.25 (the faces were made so)",
                least(hidden) > ideal.task().chance() + margin);
    }

    private void selection() {
        double[] first = overSelection(1);
        double[] last = overSelection(4);
        claims.judge(
                "On trial 1 the ideal observer over-selects the nose and eyes, and under-selects the chin and mouth",
                "Fig. 17a",
                byFeature(first) + " (the faces were made so)",
                Math.min(first[0], first[1]) > 4 * margin && Math.max(first[2], first[3]) < -4 * margin);
        claims.judge(
                "That over-selection fades over the block",
                "Discussion of Fig. 17a",
                "range of " + list(range(first)) + " on trial 1 and " + list(range(last)) + " on trial 4",
                range(last) < range(first) - 4 * margin);
    }

    private double[] overSelection(int trial) {
        return each(
                FEATURES,
                feature ->
                        FEATURES.size() * ideal.choiceRate(ALL, trial, feature).value() - 1);
    }

    private void fittedObservers() {
        String of = " over the matched ideal observer, fitted to each simulated participant: ";
        double[] noise = each(fits, fit -> extraLearning(fit, NOISE, ALL));
        claims.judge(
                "Differential noise does not increase overall learning",
                "Fig. 18",
                "gain" + of + list(noise),
                most(noise) < margin);
        double[] priors = each(fits, fit -> extraLearning(fit, PRIORS, ALL));
        claims.judge(
                "Inhomogeneous priors increase overall learning",
                "Fig. 19b",
                "gain" + of + list(priors),
                least(priors) > margin);
        double[] lead = each(fits, fit -> {
            List<String> rising = FEATURES.stream()
                    .sorted(Comparator.comparingDouble(feature -> prior(fit, feature)))
                    .toList();
            double[] extra = each(rising, feature -> extraLearning(fit, PRIORS, feature));
            return Math.min(extra[0], extra[1]) - Math.max(extra[2], extra[3]);
        });
        claims.judge(
                "That extra learning comes from the undervalued features",
                "Fig. 19c",
                "the two features with the lowest priors gain more than the other two by at least " + list(lead),
                least(lead) > margin);
        claims.judge(
                "The mean weights of an observer with inhomogeneous priors drift towards equal",
                "Fig. 19a",
                "range of " + list(each(run.fittedPriors(), fit -> weightRange(fit, 1))) + " on trial 1 and "
                        + list(each(run.fittedPriors(), fit -> weightRange(fit, 4))) + " on trial 4",
                run.fittedPriors().stream()
                        .allMatch(fit -> falls(IntStream.rangeClosed(1, 4)
                                .mapToDouble(trial -> weightRange(fit, trial))
                                .toArray())));
    }

    private static double extraLearning(ParticipantFit fit, String model, String feature) {
        double[] gains = each(
                List.of(model, "ideal"),
                name -> Objects.requireNonNull(fit.model(name).learning().get(feature))
                        .value()
                        .orElseThrow());
        return gains[0] - gains[1];
    }

    private static double prior(ParticipantFit fit, String feature) {
        return Objects.requireNonNull(fit.model(PRIORS).parameters().get("prior." + feature))
                .value()
                .orElseThrow();
    }

    private static double weightRange(Performance performance, int trial) {
        return range(each(
                FEATURES, feature -> performance.weight(ALL, trial, feature).value()));
    }

    private void limitedLearners() {
        double never = relativeChange("never updates");
        claims.judge(
                "An observer that does not learn loses efficiency",
                "Fig. 5b",
                "relative change of " + list(never),
                never < -10 * margin);
        double oneRegion = relativeChange("one region a trial");
        claims.judge(
                "An observer that cannot integrate across features gains efficiency",
                "Discussion, argued but not modelled",
                "relative change of " + list(oneRegion) + " for one that reads one region a trial",
                oneRegion > 10 * margin);
    }

    private double relativeChange(String learner) {
        return ReproducedFaces.named(learner, run.learners()).relativeChange();
    }

    private String gazeChanges(String gaze) {
        return list(each(run.gazes(), all -> ReproducedFaces.named(gaze, all).relativeChange()));
    }

    private void people() {
        String[][] aboutPeople = {
            {"People fall to chance when the relevant feature is masked", "Figs. 8-10"},
            {"People learn within a block", "Fig. 12"},
            {"People's efficiency is about 0.004 to 0.02, and highest with the mouth and eyes", "Fig. 13"},
            {
                "People match or surpass the ideal observer's learning",
                "Figs. 14 and 15: relative changes of -0.19 to 0.68 by feature"
            },
            {"People are biased towards the eyes and mouth, and away from the nose", "Fig. 17c"}
        };
        for (String[] claim : aboutPeople) {
            claims.untestable(claim[0], claim[1], "the people's trials are not available");
        }
        claims.untestable(
                "Eye movements do not explain people's learning",
                "Fig. 16",
                "the people's trials are not available. At the usual fall-off and a steep one, a foveated observer's"
                        + " efficiency has relative changes of " + gazeChanges(ReproducedFaces.FREE_GAZE)
                        + " with a free gaze, and " + gazeChanges(ReproducedFaces.HELD_GAZE) + " with a held one");
    }

    private static double[] scores(Performance performance, int trial) {
        return each(FEATURES, feature -> performance.proportionCorrect(feature, trial));
    }

    private static <T> double[] each(List<T> things, ToDoubleFunction<T> value) {
        return things.stream().mapToDouble(value).toArray();
    }

    private boolean falls(double[] values) {
        return IntStream.range(1, values.length).allMatch(n -> values[n] < values[n - 1] - margin);
    }

    private static double[] minus(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(n -> a[n] - b[n]).toArray();
    }

    private static double least(double[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }

    private static double most(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }

    private static double range(double[] values) {
        return most(values) - least(values);
    }

    private static String list(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.3f", value))
                .collect(Collectors.joining(", "));
    }

    private static String byFeature(double[] values) {
        return IntStream.range(0, values.length)
                .mapToObj(n -> FEATURES.get(n) + " " + list(values[n]))
                .collect(Collectors.joining(", "));
    }
}
