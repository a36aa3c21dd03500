package dev.limen.vision;

import dev.limen.Checks;
import dev.limen.kernels.Lanes;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The ideal observer going through one block of given images. */
public final class IdealBlock {
    private final int identities;
    private final Learner learner;
    private final float[] feedback = Lanes.row();

    /** The observer is told the block's feature only if the task says that it is known. */
    public IdealBlock(LearningTask task, String feature, SplittableRandom tieBreaks) {
        List<String> features = task.templates().features();
        identities = task.templates().identities().size();
        double[] weights = Observer.ideal().initialWeights(task, Checks.indexOf("feature", feature, features));
        learner = new Learner(weights, identities, tieBreaks);
        learner.reset();
    }

    /** Answers a trial, and then learns from its true identity. Templates are counted feature by feature, from 0. */
    public int play(ShownTrial trial) {
        double[] evidence = trial.evidence;
        double top = Arrays.stream(evidence).max().orElseThrow();
        for (int k = 0; k < evidence.length; k++) {
            // Every lane plays the same trial, since idle lanes would tie, and ties are slow.
            Arrays.fill(learner.logTerms[k], (float) (evidence[k] - top + learner.logPriors[k][0]));
        }
        learner.decide();
        int chosen = ((int) learner.choice[0]) * identities + (int) learner.answer[0];
        Arrays.fill(feedback, (float) (trial.template % identities));
        learner.update(feedback);
        return chosen;
    }
}
