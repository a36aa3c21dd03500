package dev.limen.vision.analysis;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One participant's blocks under one condition, with bootstrap resamples of them. Trials of a block are not
 * independent, so whole blocks are resampled, within each feature. The order of the blocks does not matter.
 */
public final class Sample {
    static final String NO_TRIALS = "no trials";
    static final String TOO_FEW = "too few blocks to resample";

    static final int RESAMPLES = 1999;
    private static final int FEWEST_BLOCKS = 20;

    /** With fewer right or wrong answers than this, resamples understate a proportion's uncertainty. */
    private static final int FEWEST_OF_EACH = 10;

    /** Every resample is kept, with a count for each feature on each trial. */
    private static final int MAX_CELLS = 5000;

    private final LearningTask task;
    private final Lapses lapses;
    private final List<Block> blocks;
    private final Counts counts;
    private final List<List<int[]>> coded;
    private final long seed;
    private @Nullable Resampling resampling;
    private final Map<List<Object>, CurveLookup> lookups = new ConcurrentHashMap<>();

    private Sample(LearningTask task, List<Block> blocks, Lapses lapses, long seed) {
        this.task = task;
        this.lapses = lapses;
        this.blocks = List.copyOf(blocks);
        int features = task.templates().features().size();
        int trials = task.trialsPerBlock();
        Checks.count("for an analysis, features times trials per block", (long) features * trials, 1, MAX_CELLS);
        this.seed = seed;
        coded = Stream.<List<int[]>>generate(ArrayList::new).limit(features).toList();
        int[] byCode = new int[Counts.codes(features, trials)];
        for (int from = 0, to = 0; from < blocks.size(); from = to) {
            Block block = this.blocks.get(from);
            // Simulated people repeat the same few blocks.
            while (to < blocks.size() && this.blocks.get(to).equals(block)) {
                to++;
            }
            int[] codes = encode(block);
            coded.get(Checks.indexOf(
                            "feature", block.feature(), task.templates().features()))
                    .addAll(Collections.nCopies(to - from, codes));
            for (int code : codes) {
                byCode[code] += to - from;
            }
        }
        counts = new Counts(features, trials, byCode);
    }

    /**
     * A sample with {@link Lapses#ORDINARY} lapses. {@code task} is as the participant saw it: its contrast, its noise
     * and its mask.
     *
     * @throws InvalidInputException for the same reasons as {@link #of(LearningTask, List, Lapses, long)}
     */
    public static Sample of(LearningTask task, List<Block> blocks, long seed) {
        return of(task, blocks, Lapses.ORDINARY, seed);
    }

    /**
     * A sample with a given range of lapse rates.
     *
     * @throws InvalidInputException if the contrast is 0, a feature is unknown, a trial's number is repeated or outside
     *     the block, or the features times the trials per block exceed 5,000
     */
    public static Sample of(LearningTask task, List<Block> blocks, Lapses lapses, long seed) {
        if (task.contrast() == 0) {
            throw new InvalidInputException("efficiency has no meaning at contrast 0; leave such trials out");
        }
        return new Sample(task, blocks, lapses, seed);
    }

    private int[] encode(Block block) {
        List<String> features = task.templates().features();
        int feature = Checks.indexOf("feature", block.feature(), features);
        int[] codes = new int[block.trials().size()];
        for (int n = 0; n < codes.length; n++) {
            Block.Trial trial = block.trials().get(n);
            int choice = trial.responseFeature().isPresent()
                    ? Checks.indexOf("feature", trial.responseFeature().get(), features)
                    : features.size();
            codes[n] = Counts.code(features.size(), feature, checked(trial.number()), choice, trial.correct());
        }
        Arrays.sort(codes);
        int perTrial = Counts.codes(features.size(), 1);
        for (int n = 1; n < codes.length; n++) {
            if (codes[n] / perTrial == codes[n - 1] / perTrial) {
                throw new InvalidInputException("a trial's number stands twice in one block");
            }
        }
        return codes;
    }

    public LearningTask task() {
        return task;
    }

    /**
     * The number of answers for a feature on a trial of the block.
     *
     * @throws InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public int n(String feature, int trial) {
        return counts.shown(index(feature), checked(trial));
    }

    /**
     * The proportion correct for a feature on a trial of the block, with its interval.
     *
     * @throws InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public Measure proportionCorrect(String feature, int trial) {
        int j = index(feature);
        int n = n(feature, trial);
        int correct = counts.correct(j, trial);
        if (n == 0) {
            return Measure.missing(NO_TRIALS);
        }
        // A block has one trial in a cell, so the binomial interval is valid too.
        return Math.min(correct, n - correct) < FEWEST_OF_EACH
                ? Exact.proportion(correct, n)
                : measure(n, List.of(resample -> resample.pc(j, trial)));
    }

    /** A statistic with its interval, if there are enough blocks. The list has one function for each lapse rate. */
    Measure measure(int blocksBehind, List<ToDoubleFunction<Counts>> statistic) {
        double value = statistic.get(0).applyAsDouble(counts);
        return canResample(blocksBehind)
                ? Span.interval(value, resampled(statistic, RESAMPLES))
                : Measure.bare(value, TOO_FEW);
    }

    Span span(List<ToDoubleFunction<Counts>> statistic) {
        return Span.of(statistic.stream()
                .mapToDouble(atRate -> atRate.applyAsDouble(counts))
                .toArray());
    }

    /** A statistic against an observer who lapses at each of the sample's rates. */
    List<ToDoubleFunction<Counts>> byRate(ScoreCurve curve, Function<CurveLookup, ToDoubleFunction<Counts>> statistic) {
        return lapses.rates().stream()
                .map(rate -> statistic.apply(against(curve, rate)))
                .toList();
    }

    static boolean canResample(int blocksBehind) {
        return blocksBehind >= FEWEST_BLOCKS;
    }

    List<double[]> resampled(List<ToDoubleFunction<Counts>> statistic, int count) {
        List<Counts> all = resamples(count);
        return statistic.stream().map(atRate -> resampled(atRate, all)).toList();
    }

    private static double[] resampled(ToDoubleFunction<Counts> statistic, List<Counts> all) {
        double[] values = new double[all.size()];
        for (int n = 0; n < values.length; n++) {
            values[n] = statistic.applyAsDouble(all.get(n));
        }
        return values;
    }

    /** At the least lapse rate, which is the one for values. */
    CurveLookup against(ScoreCurve curve) {
        return against(curve, lapses.least());
    }

    CurveLookup against(ScoreCurve curve, double lapse) {
        return lookups.computeIfAbsent(List.of(curve, lapse), key -> new CurveLookup(curve, lapse, this));
    }

    Lapses lapses() {
        return lapses;
    }

    List<Block> blocks() {
        return blocks;
    }

    Counts counts() {
        return counts;
    }

    synchronized List<Counts> resamples(int count) {
        if (resampling == null) {
            resampling = new Resampling(coded, task.trialsPerBlock(), Seeds.stream(seed, "resamples"));
        }
        return resampling.first(count);
    }

    /** The index of a feature in {@link Counts}. */
    int index(String feature) {
        return feature.equals(TemplateSet.ALL)
                ? counts.all()
                : Checks.indexOf("feature", feature, task.templates().features());
    }

    private int checked(int trial) {
        return (int) Checks.count("trial", trial, 1, task.trialsPerBlock());
    }
}
