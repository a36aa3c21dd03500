package dev.limen.vision.analysis;

import dev.limen.stats.internal.Exact;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import java.util.Optional;
import java.util.OptionalDouble;

/** A test of a difference. Where the data allow none, the numbers are empty and the note says why. */
public record Significance(OptionalDouble difference, OptionalDouble p, String note) {
    static Significance of(double difference, double p) {
        return new Significance(OptionalDouble.of(difference), OptionalDouble.of(p), "");
    }

    static Significance missing(String reason) {
        return new Significance(OptionalDouble.empty(), OptionalDouble.empty(), reason);
    }

    /**
     * The last trial less the first, on the blocks that have both: McNemar's exact test, two-sided.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public static Significance learning(Sample sample, String feature) {
        sample.index(feature);
        int pairs = 0;
        int rose = 0;
        int fell = 0;
        for (Block block : sample.blocks()) {
            Optional<Boolean> first = outcome(block, 1);
            Optional<Boolean> last = outcome(block, sample.task().trialsPerBlock());
            if (first.isPresent()
                    && last.isPresent()
                    && (feature.equals(TemplateSet.ALL) || feature.equals(block.feature()))) {
                pairs++;
                rose += last.get() && !first.get() ? 1 : 0;
                fell += first.get() && !last.get() ? 1 : 0;
            }
        }
        return pairs == 0
                ? missing("no block has both trials")
                : of((double) (rose - fell) / pairs, Exact.mcNemar(rose, fell));
    }

    private static Optional<Boolean> outcome(Block block, int number) {
        for (Block.Trial trial : block.trials()) {
            if (trial.number() == number) {
                return Optional.of(trial.correct());
            }
        }
        return Optional.empty();
    }

    /**
     * A cell's score less chance: the exact binomial test, one-sided.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public static Significance aboveChance(Sample sample, String feature, int trial) {
        int n = sample.n(feature, trial);
        int correct = sample.counts().correct(sample.index(feature), trial);
        double chance = sample.task().chance();
        return n == 0
                ? missing(Sample.NO_TRIALS)
                : of((double) correct / n - chance, Exact.atLeast(correct, n, chance));
    }

    /**
     * The score in a cell, less that in another sample's: Fisher's exact test, two-sided.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public static Significance between(Sample sample, Sample other, String feature, int trial) {
        int n = sample.n(feature, trial);
        int otherN = other.n(feature, trial);
        if (n == 0 || otherN == 0) {
            return missing(Sample.NO_TRIALS);
        }
        int correct = sample.counts().correct(sample.index(feature), trial);
        int otherCorrect = other.counts().correct(other.index(feature), trial);
        return of(
                (double) correct / n - (double) otherCorrect / otherN, Exact.fisher(correct, n, otherCorrect, otherN));
    }
}
