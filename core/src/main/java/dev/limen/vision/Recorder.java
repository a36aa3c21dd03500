package dev.limen.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps the trials of the first block of each pair, so that the blocks kept are independent. */
final class Recorder implements Blocks.Listener {
    private final TemplateSet templates;
    private final int relevant;
    private final List<List<Block.Trial>> trials = new ArrayList<>();

    Recorder(LearningTask task, int relevant) {
        templates = task.templates();
        this.relevant = relevant;
    }

    @Override
    public void onTrial(int trial, int lanes, float[] shown, Learner first, Learner second) {
        for (int lane = 0; trial == 0 && lane < lanes; lane++) {
            trials.add(new ArrayList<>());
        }
        for (int lane = 0; lane < lanes; lane++) {
            trials.get(trials.size() - lanes + lane)
                    .add(new Block.Trial(
                            trial + 1,
                            templates.identities().get((int) shown[lane]),
                            Optional.of(templates.features().get((int) first.choice[lane])),
                            templates.identities().get((int) first.answer[lane])));
        }
    }

    List<Block> blocks() {
        return trials.stream()
                .map(block -> new Block(templates.features().get(relevant), block))
                .toList();
    }
}
