package dev.limen.vision.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Draws whole blocks with replacement, within each feature. Many resamples are counted side by side, in rows. */
final class Resampling {
    private static final int SIDE_BY_SIDE = 64;

    /** The distinct blocks of one feature, each as its trials' {@link Counts#code}s. */
    private final List<int[]> patterns = new ArrayList<>();

    private final int[] patternOfBlock;
    private final int[][] drawn;

    private Resampling(List<int[]> unsorted) {
        List<int[]> blocks = new ArrayList<>(unsorted);
        blocks.sort(Arrays::compare);
        patternOfBlock = new int[blocks.size()];
        for (int n = 0; n < blocks.size(); n++) {
            if (n == 0 || !Arrays.equals(blocks.get(n), blocks.get(n - 1))) {
                patterns.add(blocks.get(n));
            }
            patternOfBlock[n] = patterns.size() - 1;
        }
        drawn = new int[patterns.size()][SIDE_BY_SIDE];
    }

    /** From the blocks of each feature, whose order does not matter. */
    static List<Counts> of(List<List<int[]>> byFeature, int trials, int count, SplittableRandom random) {
        List<Resampling> strata = byFeature.stream().map(Resampling::new).toList();
        int[][] byCode = new int[Counts.codes(byFeature.size(), trials)][SIDE_BY_SIDE];
        int[] one = new int[byCode.length];
        List<Counts> resamples = new ArrayList<>();
        while (resamples.size() < count) {
            strata.forEach(stratum -> stratum.addTo(byCode, random));
            for (int lane = 0; lane < SIDE_BY_SIDE && resamples.size() < count; lane++) {
                take(byCode, lane, one);
                resamples.add(new Counts(byFeature.size(), trials, one));
            }
        }
        return List.copyOf(resamples);
    }

    private static void take(int[][] byCode, int lane, int[] into) {
        for (int code = 0; code < into.length; code++) {
            into[code] = byCode[code][lane];
            byCode[code][lane] = 0;
        }
    }

    private void addTo(int[][] byCode, SplittableRandom random) {
        for (int n = 0; n < patternOfBlock.length; n++) {
            drawOneEach(random);
        }
        for (int pattern = 0; pattern < drawn.length; pattern++) {
            for (int code : patterns.get(pattern)) {
                add(byCode[code], drawn[pattern]);
            }
            Arrays.fill(drawn[pattern], 0);
        }
    }

    private void drawOneEach(SplittableRandom random) {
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
