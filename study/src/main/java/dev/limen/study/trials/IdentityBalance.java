package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.stats.internal.Surprise;
import dev.limen.vision.Block;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The ideal observer takes all identities to be equally likely, and all features. Where a table's are not, a liking for
 * one answer passes for sensitivity: without its blanks, a yes or no task is won by always saying yes.
 */
public final class IdentityBalance {
    /** Shares this near to even, in proportion, give a biased observer too little to matter. */
    private static final double NEGLIGIBLE = 0.1;

    private IdentityBalance() {}

    /** The position of the count that is furthest from an even share, if it is further than luck takes it. */
    public static OptionalInt outlier(long[] counts, long looks) {
        long n = Arrays.stream(counts).sum();
        double even = 1.0 / counts.length;
        long all = 2 * looks * counts.length;
        return IntStream.range(0, counts.length)
                .filter(k -> {
                    double share = (double) counts[k] / (double) n;
                    return Math.abs(share / even - 1) > NEGLIGIBLE
                            && (Surprise.isAbove(share, even, n, all) || Surprise.isBelow(share, even, n, all));
                })
                .boxed()
                .min(Comparator.comparingDouble(k -> -Math.abs((double) counts[k] - even * (double) n)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** Refuses uneven identities in a condition, in a person's trials or in the whole table. */
    static void checkIdentities(List<String> identities, Map<Condition, List<Block>> blocks) {
        Map<String, Integer> positions = new HashMap<>();
        identities.forEach(identity -> positions.put(identity, positions.size()));
        Map<String, long[]> counts = new LinkedHashMap<>();
        blocks.forEach((condition, own) -> {
            for (String pool : condition.pools()) {
                long[] shown = counts.computeIfAbsent(pool, key -> new long[identities.size()]);
                for (Block block : own) {
                    block.trials().forEach(trial -> shown[positions.getOrDefault(trial.identity(), 0)]++);
                }
            }
        });
        counts.forEach((pool, shown) -> outlier(shown, counts.size()).ifPresent(k -> {
            throw new InvalidInputException(pool + ": identity " + identities.get(k) + " has " + shown[k] + " of the "
                    + Arrays.stream(shown).sum() + " usable trials, but the ideal observer expects each of "
                    + identities.size() + " equally often, so a liking for one answer would pass for efficiency. For a"
                    + " yes or no task, use paradigm = \"detection\", or keep the blank trials, each with its response and with the contrast of the"
                    + " signals that it was mixed with, not 0. If the study has identities that were never shown, list"
                    + " the others in stimuli.identities. Otherwise, analyse equal numbers of each");
        }));
    }
}
