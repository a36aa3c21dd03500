package dev.limen.vision.engine;

import dev.limen.vision.Block;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps the trials of independent blocks: of an antithetic pair, only the first. */
public final class Recorder implements LaneEngine.TrialSink, ScalarEngine.BlockListener {
    private final TemplateSet templates;
    private final int relevant;
    private final List<List<Block.Trial>> trials = new ArrayList<>();

    public Recorder(LearningTask task, int relevant) {
        templates = task.templates();
        this.relevant = relevant;
    }

    @Override
    public void onTrial(int trial, int lanes, float[] shown, LanePosterior first, LanePosterior second) {
        float[] choices = first.choice();
        for (int lane = 0; trial == 0 && lane < lanes; lane++) {
            trials.add(new ArrayList<>());
        }
        for (int lane = 0; lane < lanes; lane++) {
            trials.get(trials.size() - lanes + lane)
                    .add(trial(trial, (int) shown[lane], (int) choices[lane], (int) first.answer[lane]));
        }
    }

    @Override
    public void onBlock(int[] shown, int[] answers) {
        Hypotheses numbers = templates.hypotheses();
        trials.add(IntStream.range(0, shown.length)
                .mapToObj(t ->
                        trial(t, numbers.response(shown[t]), numbers.context(answers[t]), numbers.response(answers[t])))
                .toList());
    }

    private Block.Trial trial(int index, int identity, int choice, int answer) {
        return new Block.Trial(
                index + 1,
                templates.identities().get(identity),
                Optional.of(templates.features().get(choice)),
                templates.identities().get(answer));
    }

    public List<Block> blocks() {
        return trials.stream()
                .map(block -> new Block(templates.features().get(relevant), block))
                .toList();
    }
}
