package dev.limen.vision.analysis;

import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Draws simulated people's blocks with only their first and last trials, which are all that a change in efficiency depends
 * on. The two scores come from the observer's curve, and their correlation from one simulation.
 *
 * @hidden
 */
public final class BlockEnds {
    /** Enough for each feature's correlation to under 0.01. */
    private static final int BLOCKS_PER_FEATURE = 20_000;

    private final List<ScoreCurve.TrialCurve> first = new ArrayList<>();
    private final List<ScoreCurve.TrialCurve> last = new ArrayList<>();
    private final double[] correlations;
    /** By 4 times the feature, plus 2 if the first answer is right, plus 1 if the last is. */
    private final List<Block> kinds = new ArrayList<>();

    /** {@code curve} is that of the simulation's observer. */
    public BlockEnds(Simulation simulation, ScoreCurve curve) {
        LearningTask task = simulation.task();
        List<String> features = task.templates().features();
        int trials = task.trialsPerBlock();
        double[][] seen = new double[features.size()][4];
        int blocks = Math.min(BLOCKS_PER_FEATURE * features.size(), Simulation.MAX_RECORDED_TRIALS / trials);
        for (Block block : simulation.participant(0, blocks)) {
            int kind = (block.trials().get(0).correct() ? 2 : 0)
                    + (block.trials().get(trials - 1).correct() ? 1 : 0);
            seen[features.indexOf(block.feature())][kind]++;
        }
        correlations = new double[seen.length];
        for (int j = 0; j < seen.length; j++) {
            double[] n = seen[j];
            double margins = (n[0] + n[1]) * (n[2] + n[3]) * (n[0] + n[2]) * (n[1] + n[3]);
            correlations[j] = (n[0] * n[3] - n[1] * n[2]) / Math.sqrt(Math.max(1, margins));
            double[] shares = new double[seen.length];
            shares[j] = 1;
            first.add(curve.cell(shares, 1));
            last.add(curve.cell(shares, trials));
            for (int kind = 0; kind < 4; kind++) {
                kinds.add(new Block(
                        features.get(j), List.of(trial(task, 1, kind >= 2), trial(task, trials, kind % 2 == 1))));
            }
        }
    }

    private static Block.Trial trial(LearningTask task, int number, boolean correct) {
        List<String> identities = task.templates().identities();
        return new Block.Trial(number, identities.get(0), Optional.empty(), identities.get(correct ? 0 : 1));
    }

    /**
     * One person's first so many blocks, for each of some rising sizes. Blocks that are alike stand together.
     *
     * @param early the contrast at which the observer scores as this person does on the first trial
     * @param late the same for the last trial
     */
    public List<List<Block>> draw(double early, double late, List<Integer> sizes, SplittableRandom random) {
        double[] chances = new double[kinds.size()];
        for (int j = 0; j < correlations.length; j++) {
            double p = first.get(j).scoreAt(early);
            double q = last.get(j).scoreAt(late);
            double both = p * q + correlations[j] * Math.sqrt(p * (1 - p) * q * (1 - q));
            both = Math.max(Math.max(0, p + q - 1), Math.min(Math.min(p, q), both));
            System.arraycopy(
                    new double[] {Math.max(0, 1 - p - q + both), q - both, p - both, both}, 0, chances, 4 * j, 4);
        }
        int[] counts = new int[chances.length];
        List<List<Block>> bySize = new ArrayList<>();
        int done = 0;
        for (int size : sizes) {
            Multinomial.add(size - done, chances, random, counts);
            done = size;
            List<Block> blocks = new ArrayList<>(size);
            for (int kind = 0; kind < counts.length; kind++) {
                blocks.addAll(Collections.nCopies(counts[kind], kinds.get(kind)));
            }
            bySize.add(blocks);
        }
        return bySize;
    }
}
