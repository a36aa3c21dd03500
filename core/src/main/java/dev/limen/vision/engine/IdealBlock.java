package dev.limen.vision.engine;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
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

    /** Answers a trial, and then learns from its true identity. Templates are numbered by {@link Hypotheses}. */
    public Answer play(ShownTrial trial) {
        double[] evidence = trial.evidence;
        double top = Arrays.stream(evidence).max().orElseThrow();
        for (int k = 0; k < evidence.length; k++) {
            // Every lane gets the same trial, because unused lanes would give ties, and ties are slow to break.
            Arrays.fill(learner.logTerms[k], (float) (evidence[k] - top + learner.logPriors[k][0]));
        }
        learner.decide();
        int chosen = hypotheses.number((int) learner.choice[0], (int) learner.answer[0]);
        Arrays.fill(feedback, (float) hypotheses.response(trial.template));
        learner.update(feedback);
        return new Answer(chosen, inOtherNoise(trial.contrast));
    }

    private List<Double> inOtherNoise(double contrast) {
        Geometry geometry = task.templates().geometry(null, Workers.of(1));
        new Evidence(geometry, relevant, contrast / task.noiseSd()).draw(random, feedback, others.logTerms, noise);
        for (int k = 0; k < noise.length; k++) {
            Rows.sumAndDifference(others.logTerms[k], noise[k], others.logPriors[k], others.logPriors[k]);
        }
        others.decide();
        double[] shares = new double[hypotheses.responses()];
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            shares[(int) others.answer[lane]] += 1.0 / Lanes.COUNT;
        }
        others.update(feedback);
        return Arrays.stream(shares).boxed().toList();
    }
}
