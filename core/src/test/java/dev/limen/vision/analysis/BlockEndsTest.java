package dev.limen.vision.analysis;

import static dev.limen.vision.analysis.Participants.IDEAL;
import static dev.limen.vision.analysis.Participants.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.vision.Block;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import java.util.List;
import java.util.SplittableRandom;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.junit.jupiter.api.Test;

class BlockEndsTest {
    private static final Simulation BIASED =
            IDEAL.withObserver(Observer.ideal().withPriors(Participants.byFeature(0.1, 0.3, 0.6)));
    private static final BlockEnds ENDS = new BlockEnds(BIASED, BIASED.curve(300_000));

    /** By feature, by the first answer of one list's block, and by the last of the other's. */
    private static int[] kinds(List<Block> early, List<Block> late) {
        int[] counts = new int[12];
        for (int n = 0; n < late.size(); n++) {
            List<Block.Trial> trials = late.get(n).trials();
            int feature = TASK.templates().features().indexOf(late.get(n).feature());
            int first = early.get(n).trials().get(0).correct() ? 2 : 0;
            counts[4 * feature + first + (trials.get(trials.size() - 1).correct() ? 1 : 0)]++;
        }
        return counts;
    }

    /** Every contrast gets the same noise, so the first trial of one run and the last of another make a block. */
    @Test
    void theOutcomesAreAsCommonAsInWholeSimulatedBlocks() {
        int blocks = 200_000;
        int[] whole = kinds(
                BIASED.withTask(TASK.withContrast(1.9)).participant(1, blocks),
                BIASED.withTask(TASK.withContrast(2.1)).participant(1, blocks));
        List<List<Block>> drawn = ENDS.draw(1.9, 2.1, List.of(100, blocks), new SplittableRandom(1));
        assertThat(drawn.get(0)).hasSize(100);
        int[] counts = kinds(drawn.get(1), drawn.get(1));
        for (int n = 0; n < whole.length; n++) {
            // An error of 0.007 in a correlation moves about 80 of a feature's blocks.
            assertThat((double) counts[n]).isCloseTo(whole[n], within(3.5 * Math.sqrt(2.0 * whole[n] + 80 * 80)));
        }
    }

    /** With many blocks alike, resamples are drawn as counts. A block's gain is 1, 0 or -1. */
    @Test
    void resamplesHaveTheMomentsOfDrawingBlocks() {
        List<Block> blocks =
                ENDS.draw(1.9, 2.1, List.of(1000), new SplittableRandom(2)).get(0);
        int[] kinds = kinds(blocks, blocks);
        int shown = kinds[0] + kinds[1] + kinds[2] + kinds[3];
        StreamingStatistics gains = new StreamingStatistics();
        for (Counts counts : Sample.of(TASK, blocks, 1).resamples(4000)) {
            assertThat(counts.shown(0, 1)).isEqualTo(shown);
            gains.addValue(counts.correct(0, 4) - counts.correct(0, 1));
        }
        double gain = kinds[1] - kinds[2];
        double variance = kinds[1] + kinds[2] - gain * gain / shown;
        assertThat(gains.getMean()).isCloseTo(gain, within(4 * Math.sqrt(variance / 4000)));
        assertThat(gains.getVariance()).isCloseTo(variance, within(0.09 * variance));
    }
}
