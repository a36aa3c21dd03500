package dev.limen.vision.engine;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The ideal observer going through one block of given images, and through the same templates in other noise. */
public final class IdealBlock {
    private final LearningTask task;
    private final int relevant;
    private final Hypotheses hypotheses;
    private final LanePosterior learner;

    /** The ideal observer in other noise, with a different sample in each lane. */
    private final LanePosterior others;

    private final LaneRandom random;
    private final float[][] noise;
    private final float[] feedback = Lanes.row();

    /**
     * The answer to one image.
     *
     * @param template the one chosen
     * @param otherwise the share of answers that go to each identity when the block's noise is drawn anew
     */
    public record Answer(int template, List<Double> otherwise) {}

    /** The observer is told the block's feature only if the task says that it is known. */
    public IdealBlock(LearningTask task, String feature, SplittableRandom stream) {
        this.task = task;
        hypotheses = task.hypotheses();
        relevant = Checks.indexOf("feature", feature, task.templates().features());
        double[] weights = Observer.ideal().initialWeights(task, relevant);
        learner = new LanePosterior(weights, hypotheses, stream);
        others = new LanePosterior(weights, hypotheses, stream.split());
        random = new LaneRandom(stream.split());
        noise = Lanes.rows(others.logTerms.length);
        learner.reset();
        others.reset();
    }

    /**
     * Answers a trial, and then learns from its true identity. Templates are numbered by {@link Hypotheses}.
     *
     * @param evidence from {@link ImageEvidence#of}
     */
    public Answer play(ShownTrial trial, double[] evidence) {
        double top = Arrays.stream(evidence).max().orElseThrow();
        for (int term = 0; term < learner.logTerms.length; term++) {
            // Every lane gets the same trial, because unused lanes would give ties, and ties are slow to break.
            Arrays.fill(learner.logTerms[term], (float) (sum(evidence, term) - top + learner.logPriors[term][0]));
        }
        learner.decide();
        int chosen = hypotheses.number((int) learner.choice()[0], (int) learner.answer[0]);
        Arrays.fill(feedback, (float) hypotheses.response(trial.template));
        learner.update(feedback);
        return new Answer(chosen, inOtherNoise(trial));
    }

    /** In bits, the sum of prior times likelihood over the exemplars of one feature's identity. */
    private double sum(double[] evidence, int term) {
        int identity = term % hypotheses.responses();
        int from = hypotheses.number(term / hypotheses.responses(), identity);
        double[] exemplars = Arrays.copyOfRange(evidence, from, from + hypotheses.exemplars(identity));
        double top = Arrays.stream(exemplars).max().orElseThrow();
        double total = Arrays.stream(exemplars)
                .map(bits -> StrictMath.pow(2, bits - top))
                .sum();
        return top + Geometry.BITS_PER_NAT * StrictMath.log(total * hypotheses.prior(from) / hypotheses.prior(0));
    }

    private List<Double> inOtherNoise(ShownTrial trial) {
        float[] shown = Lanes.row();
        Arrays.fill(shown, (float) (trial.template - hypotheses.number(relevant, 0)));
        new Evidence(task.geometry(null, 0, Workers.of(1)), hypotheses, relevant, trial.contrast, task.noiseSd())
                .draw(random, shown, others.logTerms, noise, others.logPriors, others.logPriors);
        others.decide();
        double[] shares = new double[hypotheses.responses()];
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            shares[(int) others.answer[lane]] += 1.0 / Lanes.COUNT;
        }
        others.update(feedback);
        return Arrays.stream(shares).boxed().toList();
    }
}
