package dev.limen.vision.analysis;

import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TestTemplates;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One task with its ideal observer, and participants for it: simulated, or with answers set by hand. */
final class Participants {
    static final LearningTask TASK = TestTemplates.orthogonal(3, 4).withContrast(2.2);
    static final Simulation IDEAL = Simulation.of(TASK, Observer.ideal());
    static final ScoreCurve CURVE = IDEAL.curve(1_500_000);

    /** 1.5 times the external noise in all. */
    static final BayesianObserver NOISY =
            Observer.ideal().withInternalNoiseSd(byFeature(Math.sqrt(1.25), Math.sqrt(1.25), Math.sqrt(1.25)));

    private Participants() {}

    static Map<String, Double> byFeature(double f0, double f1, double f2) {
        return Map.of("f0", f0, "f1", f1, "f2", f2);
    }

    static Sample simulated(Observer observer, int number, int blocks) {
        return Sample.of(TASK, IDEAL.withObserver(observer).participant(number, blocks), Lapses.NONE, number);
    }

    /** Blocks of one feature, of which the first so many are right on each trial in turn. */
    static List<Block> scripted(String feature, int blocks, int... correct) {
        return IntStream.range(0, blocks)
                .mapToObj(n -> new Block(
                        feature,
                        IntStream.range(0, correct.length)
                                .mapToObj(t -> new Block.Trial(
                                        t + 1, "i0", Optional.of(feature), n < correct[t] ? "i0" : "i1"))
                                .toList()))
                .toList();
    }
}
