package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.stats.internal.Normal;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * Prints the median seconds of a warm two-alternative fit with its intervals and test of fit, on one core. The data are 13 levels of
 * 90 trials, unless arguments give others as level,correct,total.
 */
public final class PsychometricFunction {
    private PsychometricFunction() {}

    public static void main(String[] args) {
        Responses data = Responses.of(
                args.length == 0
                        ? IntStream.rangeClosed(1, 13)
                                .mapToObj(x ->
                                        new Responses.Cell(x, 0, Math.round(45 + 45 * Normal.cdf((x - 7) / 2.5)), 90))
                                .toList()
                        : Arrays.stream(args)
                                .map(row -> row.split(",", -1))
                                .map(row -> new Responses.Cell(
                                        Double.parseDouble(row[0]), 0, Long.parseLong(row[1]), Long.parseLong(row[2])))
                                .toList());
        PsychometricModel model = PsychometricModel.of(Sigmoid.NORMAL).withGuess(0.5);
        double[] seconds = new double[41];
        for (int run = 0; run < seconds.length; run++) {
            long start = System.nanoTime();
            PsychometricFit.of(model, data, run, Workers.of(1))
                    .threshold()
                    .value()
                    .orElseThrow();
            seconds[run] = (double) (System.nanoTime() - start) / 1e9;
        }
        System.out.println(StatUtils.percentile(seconds, 20, 21, 50));
    }
}
