package dev.limen.vision;

import dev.limen.Checks;
import dev.limen.kernels.Lanes;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The ideal observer going through one block of given images. */
public final class IdealBlock {
    private final List<String> identities;
    private final Learner learner;
    private final float[] feedback = Lanes.row();

    /** The observer is told the block's feature only if the task says that it is known. */
    public IdealBlock(LearningTask task, String feature, SplittableRandom tieBreaks) {
        List<String> features = task.templates().features();
        identities = task.templates().identities();
        double[] weights = Observer.ideal().initialWeights(task, Checks.indexOf("feature", feature, features));
        learner = new Learner(weights, identities.size(), tieBreaks);
        learner.reset();
    }

    /**
     * Answers a trial, and then learns from its true identity.
     *
     * @param evidence from {@link ImageEvidence#of}
     * @return the template chosen, by its place in the evidence
     */
    public int play(double[] evidence, String identity) {
        double top = Arrays.stream(evidence).max().orElseThrow();
        for (int k = 0; k < evidence.length; k++) {
            // Every lane plays the same trial, since idle lanes would tie, and ties are slow.
            Arrays.fill(learner.logTerms[k], (float) (evidence[k] - top + learner.logPriors[k][0]));
        }
        learner.decide();
        int chosen = ((int) learner.choice[0]) * identities.size() + (int) learner.answer[0];
        Arrays.fill(feedback, (float) Checks.indexOf("identity", identity, identities));
        learner.update(feedback);
        return chosen;
    }
}
