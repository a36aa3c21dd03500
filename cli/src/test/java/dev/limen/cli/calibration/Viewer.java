package dev.limen.cli.calibration;

import dev.limen.study.VisualStudy;
import dev.limen.vision.Block;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A simulated participant, written out pixel by pixel. Each template is one pixel of its own, in noise of SD 1, and the
 * features differ in strength. On a lapse the participant sees nothing, and so learns nothing either.
 *
 * @param seen the contrast at which the ideal observer would have the same evidence
 * @param learns whether feedback changes the weights
 */
record Viewer(double seen, double lapse, List<Double> priors, boolean learns) {
    static final List<String> FEATURES = List.of("a", "b", "c");
    static final List<String> IDENTITIES = List.of("w", "x", "y", "z");
    static final int TRIALS = 4;

    /** What people are shown. */
    static final double CONTRAST = 8;

    static final double[] STRENGTHS = {1.15, 1, 0.85};

    static final LearningTask TASK = LearningTask.of(TemplateSet.of(
                    FEATURES,
                    IDENTITIES,
                    128,
                    (feature, identity) -> GreyImage.of(
                            IDENTITIES.size(),
                            FEATURES.size(),
                            (i, j) -> IDENTITIES.get(i).equals(identity)
                                            && FEATURES.get(j).equals(feature)
                                    ? 128 + STRENGTHS[j]
                                    : 128)))
            .withContrast(CONTRAST)
            .withNoiseSd(1);

    static VisualStudy study(long blocks) {
        return new VisualStudy(
                1,
                Map.of(VisualStudy.NO_MASK, TASK),
                List.of(CONTRAST),
                Map.of(),
                Map.of("ideal", Observer.ideal()),
                blocks,
                Optional.empty(),
                Map.of());
    }

    /** A complete learner. */
    static Viewer of(double seen, double lapse) {
        return new Viewer(seen, lapse, List.of(1.0, 1.0, 1.0), true);
    }

    double efficiency() {
        return seen * seen / (CONTRAST * CONTRAST);
    }

    List<Block> blocks(int count, SplittableRandom random) {
        return Stream.generate(() -> block(random.nextInt(FEATURES.size()), random))
                .limit(count)
                .toList();
    }

    Block block(int relevant, SplittableRandom random) {
        double[] weights = priors.stream().mapToDouble(prior -> prior).toArray();
        double[][] terms = new double[IDENTITIES.size()][FEATURES.size()];
        List<Block.Trial> trials = new ArrayList<>();
        for (int trial = 1; trial <= TRIALS; trial++) {
            int shown = random.nextInt(IDENTITIES.size());
            int answer = random.nextInt(IDENTITIES.size());
            int choice = random.nextInt(FEATURES.size());
            if (random.nextDouble() >= lapse) {
                double[] sums = new double[terms.length];
                for (int i = 0; i < terms.length; i++) {
                    for (int j = 0; j < weights.length; j++) {
                        double signal = seen * STRENGTHS[j];
                        double pixel = random.nextGaussian() + (i == shown && j == relevant ? signal : 0);
                        terms[i][j] = weights[j] * Math.exp(signal * pixel - signal * signal / 2);
                        sums[i] += terms[i][j];
                    }
                }
                answer = largest(sums);
                choice = largest(terms[answer]);
                weights = learns ? Arrays.copyOf(terms[shown], weights.length) : weights;
            }
            trials.add(new Block.Trial(
                    trial, IDENTITIES.get(shown), Optional.of(FEATURES.get(choice)), IDENTITIES.get(answer)));
        }
        return new Block(FEATURES.get(relevant), trials);
    }

    static int largest(double[] values) {
        int best = 0;
        for (int n = 1; n < values.length; n++) {
            best = values[n] > values[best] ? n : best;
        }
        return best;
    }

    /** The proportion correct on each trial, counted over many blocks. */
    double[] scores(int blocks, SplittableRandom random) {
        double[] scores = new double[TRIALS];
        for (int n = 0; n < blocks; n++) {
            for (Block.Trial trial : block(n % FEATURES.size(), random).trials()) {
                scores[trial.number() - 1] += trial.correct() ? 1.0 / blocks : 0;
            }
        }
        return scores;
    }
}
