package dev.limen.vision.stimuli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.List;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenTest {
    private static final Screen SCREEN = new Screen(Monitor.of(code -> Math.pow(code, 2.2)));

    /** A template matcher on the luminances that are shown must find the d' that the model gives. */
    @ParameterizedTest
    @CsvSource({
        "0, 1, 0.001",
        "0.4, 1, 0.001",
        "1, 1, 0.001",
        "2.5, 1, 0.003",
        "20, 1, 0.03",
        "100, 3, 0.15",
        "5, 3, 0.01"
    })
    void showsTheSignalAndTheNoiseThatTheModelHas(double noiseSd, int pixelSize, double contrast) {
        GreyImage gabor =
                new Patterns(32, 32, 128).cosine(new Patterns.Window(0, 0, 6, Double.POSITIVE_INFINITY), 0.07, 20, 90);
        TemplateSet templates = TemplateSet.yesOrNo(List.of(gabor), 128, 0.5).withPixelSize(pixelSize);
        LearningTask task = LearningTask.of(templates).withNoiseSd(noiseSd).withContrast(contrast);
        float[] signal = templates.hypotheses().signal(1);
        int samples = 3000;
        List<StreamingStatistics> matches = List.of(new StreamingStatistics(), new StreamingStatistics());
        for (int seed = 0; seed < 2 * samples; seed++) {
            byte[] codes = SCREEN.codes(task, seed % 2, seed);
            double match = 0;
            for (int n = 0; n < codes.length; n++) {
                match += signal[n] * (SCREEN.monitor().level(codes[n] & 0xff) - 128);
            }
            matches.get(seed % 2).addValue(match / Math.sqrt(templates.meanEnergy()));
        }
        double sd = SCREEN.shownSd(task);
        double difference = contrast * Math.sqrt(templates.meanEnergy());
        assertThat(sd).isCloseTo(Math.max(noiseSd, 0.77), within(0.02));
        assertThat(matches.get(1).getMean() - matches.get(0).getMean())
                .isCloseTo(difference, within(3.5 * sd * Math.sqrt(2.0 / samples)));
        matches.forEach(each -> assertThat(each.getStandardDeviation()).isCloseTo(sd, within(0.045 * sd)));
        assertThat(Simulation.of(task.withNoiseSd(sd), Observer.ideal())
                        .run(100_000)
                        .proportionCorrect(TemplateSet.ALL, 1))
                .isCloseTo(new NormalDistribution().cumulativeProbability(difference / sd / 2), within(0.002));
    }
}
