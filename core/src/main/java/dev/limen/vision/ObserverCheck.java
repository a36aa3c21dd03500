package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Estimate;
import java.util.List;
import java.util.Locale;

/** A short simulation that finds some common mistakes in a new observer. To pass does not prove an observer right. */
public final class ObserverCheck {
    private static final int TRIALS = 4000;
    private static final int IDEAL_TRIALS = 40_000;

    /** So many standard errors that a correct observer almost never fails. */
    private static final double MARGIN = 5;

    /** A power of two, so that scaling changes no rounding. */
    private static final double SCALE = 16;

    private ObserverCheck() {}

    /**
     * Runs the observer at a contrast where the ideal observer is halfway between chance and no errors.
     *
     * @throws InvalidInputException if one seed gives two results, if the observer beats the ideal observer, if it says
     *     that it {@link Observer#isScaleInvariant} and is not, or if it cannot do the task or gives an answer that is
     *     not a hypothesis
     */
    public static void check(Observer observer, LearningTask task) {
        Simulation ideal = new Simulation(task, Observer.ideal(), 1, Workers.of(1));
        long fewest = 40L * task.hypotheses().contexts();
        long blocks = Math.max(fewest, TRIALS / task.trialsPerBlock());
        long idealBlocks = Math.max(fewest, IDEAL_TRIALS / task.trialsPerBlock());
        double contrast = ideal.curve(idealBlocks)
                .threshold(TemplateSet.ALL, 1, (1 + task.chance()) / 2)
                .map(threshold -> threshold.contrast().value())
                .orElse(task.contrast());
        List<Estimate> scores = new ScalarEngine(task, observer).scores(contrast, blocks, 1, Workers.of(1));
        if (!scores.equals(new ScalarEngine(task, observer).scores(contrast, blocks, 1, Workers.of(2)))) {
            throw new InvalidInputException("the observer is not deterministic: one seed gave two results; take random"
                    + " numbers only from the generator that start is given, and keep what changes in the Responder");
        }
        Performance best = ideal.withTask(task.withContrast(contrast)).run(idealBlocks);
        for (int trial = 1; trial <= scores.size(); trial++) {
            Estimate limit = best.score(TemplateSet.ALL, trial);
            double own = scores.get(trial - 1).value();
            double variance = (limit.value() * (1 - limit.value()) + 1.0 / blocks) / blocks + limit.se() * limit.se();
            if (own > limit.value() + MARGIN * Math.sqrt(variance)) {
                throw new InvalidInputException(String.format(
                        Locale.ROOT,
                        "the observer beats the ideal observer, with %.3f against %.3f correct on trial %d at contrast"
                                + " %.3g, so it knows something that a person cannot; does it use the block's context?",
                        own,
                        limit.value(),
                        trial,
                        contrast));
            }
        }
        if (observer.isScaleInvariant()) {
            List<Estimate> scaled = new ScalarEngine(task.withNoiseSd(task.noiseSd() / SCALE), observer)
                    .scores(contrast / SCALE, blocks, 1, Workers.of(1));
            Estimate before = Estimate.mean(scores);
            if (Math.abs(Estimate.mean(scaled).value() - before.value()) > MARGIN * before.se()) {
                throw new InvalidInputException("the observer's score changes when contrast and noise are scaled"
                        + " together; make isScaleInvariant return false");
            }
        }
    }
}
