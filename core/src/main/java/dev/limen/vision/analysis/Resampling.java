package dev.limen.vision.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Draws whole blocks with replacement, within each feature. Many resamples are counted side by side, in rows. */
final class Resampling {
    private static final int SIDE_BY_SIDE = 64;
    /** With this many blocks for each distinct one, it is faster to draw how often each comes. */
    private static final int MANY_ALIKE = 24;

    private final List<FeatureBlocks> strata;
    private final int trials;
    private final SplittableRandom random;
    private final List<Counts> resamples = new ArrayList<>();

    /** From the blocks of each feature, whose order does not matter. */
    Resampling(List<List<int[]>> byFeature, int trials, SplittableRandom random) {
        strata = byFeature.stream().map(FeatureBlocks::new).toList();
        this.trials = trials;
        this.random = random;
    }

    /** The first so many resamples. Each is drawn when it is first needed. */
    List<Counts> first(int count) {
        if (resamples.size() < count) {
            int[][] byCode = new int[Counts.codes(strata.size(), trials)][SIDE_BY_SIDE];
            int[] one = new int[byCode.length];
            while (resamples.size() < count) {
                strata.forEach(stratum -> stratum.addTo(byCode, random));
                for (int lane = 0; lane < SIDE_BY_SIDE; lane++) {
                    take(byCode, lane, one);
                    resamples.add(new Counts(strata.size(), trials, one));
                }
            }
        }
        return List.copyOf(resamples.subList(0, count));
    }

    private static void take(int[][] byCode, int lane, int[] into) {
        for (int code = 0; code < into.length; code++) {
            into[code] = byCode[code][lane];
            byCode[code][lane] = 0;
        }
    }

    private static final class FeatureBlocks {
        /** The distinct blocks, each as its trials' {@link Counts#code}s. */
        private final List<int[]> patterns = new ArrayList<>();

        private final int[] patternOfBlock;

        FeatureBlocks(List<int[]> unsorted) {
            List<int[]> blocks = new ArrayList<>(unsorted);
            blocks.sort(Arrays::compare);
            patternOfBlock = new int[blocks.size()];
            for (int n = 0; n < blocks.size(); n++) {
                if (n == 0 || !Arrays.equals(blocks.get(n), blocks.get(n - 1))) {
                    patterns.add(blocks.get(n));
                }
                patternOfBlock[n] = patterns.size() - 1;
            }
        }

        void addTo(int[][] byCode, SplittableRandom random) {
            int[][] drawn = new int[patterns.size()][SIDE_BY_SIDE];
            if (patternOfBlock.length >= MANY_ALIKE * drawn.length) {
                drawCounts(drawn, random);
            } else {
                for (int n = 0; n < patternOfBlock.length; n++) {
                    drawOneEach(drawn, random);
                }
            }
            for (int pattern = 0; pattern < drawn.length; pattern++) {
                for (int code : patterns.get(pattern)) {
                    add(byCode[code], drawn[pattern]);
                }
            }
        }

        private void drawCounts(int[][] drawn, SplittableRandom random) {
            double[] sizes = new double[drawn.length];
            for (int pattern : patternOfBlock) {
                sizes[pattern]++;
            }
            for (int lane = 0; lane < SIDE_BY_SIDE; lane++) {
                int[] counts = new int[sizes.length];
                Multinomial.add(patternOfBlock.length, sizes, random, counts);
                for (int pattern = 0; pattern < counts.length; pattern++) {
                    drawn[pattern][lane] = counts[pattern];
                }
            }
        }

        private void drawOneEach(int[][] drawn, SplittableRandom random) {
            for (int lane = 0; lane < SIDE_BY_SIDE; lane += 2) {
                long bits = random.nextLong();
                drawn[patternOfBlock[(int) (((bits >>> 32) * patternOfBlock.length) >>> 32)]][lane]++;
                drawn[patternOfBlock[(int) (((bits & 0xffffffffL) * patternOfBlock.length) >>> 32)]][lane + 1]++;
            }
        }

        private static void add(int[] sums, int[] more) {
            for (int lane = 0; lane < SIDE_BY_SIDE; lane++) {
                sums[lane] += more[lane];
            }
        }
    }
}
