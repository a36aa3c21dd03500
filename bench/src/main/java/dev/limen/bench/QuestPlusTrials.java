package dev.limen.bench;

import dev.limen.psychophysics.QuestPlus;
import dev.limen.psychophysics.Track;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/** Prints the median seconds of a warm QUEST+ trial and the mean level in dB, for the job of questplus_numpy.py. */
public final class QuestPlusTrials {
    private QuestPlusTrials() {}

    public static void main(String[] args) {
        List<Double> levels = IntStream.rangeClosed(-40, 0)
                .mapToObj(db -> Math.pow(10, db / 20.0))
                .toList();
        QuestPlus rule = new QuestPlus(
                new QuestPlus.QuestGrid(
                        levels, levels, List.of(2.0, 3.0, 4.0, 5.0), List.of(0.0, 0.01, 0.02, 0.03, 0.04)),
                0.5,
                0.8,
                100);
        SplittableRandom random = new SplittableRandom(1);
        double[] seconds = new double[15];
        double sum = 0;
        for (int pass = 0; pass < seconds.length; pass++) {
            long start = System.nanoTime();
            for (int run = 0; run < 200; run++) {
                for (Track track = rule.start(); !track.isDone(); ) {
                    sum += 20 * Math.log10(track.level());
                    track.answer(random.nextDouble() < 0.98 - 0.48 * Math.exp(-Math.pow(track.level() / 0.1, 3)));
                }
            }
            seconds[pass] = (double) (System.nanoTime() - start) / 1e9 / 20_000;
        }
        System.out.println(StatUtils.percentile(seconds, 50) + " " + sum / 20_000 / seconds.length);
    }
}
