package dev.limen.cli.calibration;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Kappa;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.engine.IdealBlock;
import dev.limen.vision.engine.ImageEvidence;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.stimuli.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Export's kappa. A simulated participant copies the ideal observer's answer on some trials, and otherwise answers from
 * noise of their own. If they are as good as that observer, the share copied is the true kappa.
 */
class KappaCalibration {
    private static final double SEEN = 1.7;
    private static final double NOISE_SD = 20;
    private static final LearningTask TASK =
            Viewer.TASK.withContrast(SEEN * NOISE_SD).withNoiseSd(NOISE_SD);
    private static final Monitor LINEAR = Monitor.of(code -> code);

    private final ImageEvidence evidence = new ImageEvidence(TASK);
    private final SplittableRandom random = new SplittableRandom(4);

    private Measure kappa(Viewer viewer, double copied, int blocks) {
        List<Kappa.AnswerPair> trials = new ArrayList<>();
        for (Block block : viewer.blocks(blocks, random)) {
            IdealBlock ideal = new IdealBlock(TASK, block.feature(), random.split());
            for (Block.Trial trial : block.trials()) {
                int template = TASK.templates().hypothesis(block.feature(), trial.identity());
                byte[] codes = new Screen(LINEAR).codes(TASK, template, random.nextLong());
                ShownTrial shown = new ShownTrial(TASK, template, codes, LINEAR);
                IdealBlock.Answer answer =
                        ideal.play(shown, evidence.of(List.of(shown)).get(0));
                int named = answer.template() % Viewer.IDENTITIES.size();
                int own = random.nextDouble() < copied ? named : Viewer.IDENTITIES.indexOf(trial.responseIdentity());
                trials.add(new Kappa.AnswerPair(own == named, answer.otherwise().get(own)));
            }
        }
        return Kappa.of(trials).kappa();
    }

    private List<Measure> kappas(Viewer viewer, double copied, int blocks, int sets) {
        return Stream.generate(() -> kappa(viewer, copied, blocks)).limit(sets).toList();
    }

    @Test
    void theIntervalCoversTheShareCopied() {
        Viewer equal = Viewer.of(SEEN, 0);
        List<Measure> linked = kappas(equal, 0.4, 25, 500);
        try (Figures figures = new Figures()) {
            figures.share(
                    "Kappa, 20 answers at random: 0 covered",
                    kappas(Viewer.of(SEEN, 1), 0, 5, 1000),
                    kappa -> !kappa.excludes(0),
                    92,
                    98);
            figures.share(
                    "Kappa, 100 trials of an independent learner: 0 covered",
                    kappas(equal, 0, 25, 500),
                    kappa -> !kappa.excludes(0),
                    92,
                    98);
            figures.share("Kappa of 0.4, 100 trials: covered", linked, kappa -> !kappa.excludes(0.4), 92, 98);
            figures.share("Kappa of 0.4, 100 trials: found above 0", linked, kappa -> kappa.isAbove(0), 80, 100);
        }
    }
}
