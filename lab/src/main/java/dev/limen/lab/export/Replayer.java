package dev.limen.lab.export;

import dev.limen.study.trials.OrderedTrial;
import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.Observer;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.engine.Classification;
import dev.limen.vision.engine.IdealBlock;
import dev.limen.vision.engine.ImageEvidence;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.stimuli.Screen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** Takes the ideal observer, and any others, through the blocks of one mask, on the images that were shown. */
final class Replayer {
    /** Images are made side by side, about this many pixels at a time, and then used in order. */
    private static final int BATCH_PIXELS = 1 << 20;

    private static final int LARGEST_BATCH = 256;

    private final Recording recording;
    private final VisualExperiment experiment;
    private final LearningTask task;
    private final ImageEvidence evidence;
    private final Map<String, ScalarEngine> engines = new LinkedHashMap<>();
    private final Workers workers;

    Replayer(
            Recording recording,
            VisualExperiment experiment,
            String mask,
            Map<String, Observer> others,
            Workers workers) {
        this.recording = recording;
        this.experiment = experiment;
        this.workers = workers;
        task = experiment.study().task(mask);
        evidence = new ImageEvidence(task);
        others.forEach((name, observer) -> engines.put(name, new ScalarEngine(task, observer)));
    }

    /** Replays blocks from their first trials, and adds the participant's and the ideal's answers to any sums. */
    List<Replayed> replay(Participant participant, List<Answered> trials, Optional<Classification> sums) {
        int pixels = task.templates().width() * task.templates().height();
        int each = Math.max(1, Math.min(LARGEST_BATCH, BATCH_PIXELS / pixels) / workers.threads());
        int size = each * workers.threads();
        List<Replayed> replayed = new ArrayList<>();
        Optional<IdealBlock> block = Optional.empty();
        Map<String, ToIntFunction<ShownTrial>> others = Map.of();
        for (int from = 0; from < trials.size(); from += size) {
            List<Answered> batch = trials.subList(from, Math.min(trials.size(), from + size));
            List<Optional<ShownTrial>> images = workers.map(batch.size(), n -> see(batch.get(n)));
            for (int n = 0; n < batch.size(); n++) {
                Answered answered = batch.get(n);
                Optional<ShownTrial> seen = images.get(n);
                if (seen.isEmpty()) {
                    // Without this image, the weights on the block's later trials are unknown too.
                    block = Optional.empty();
                } else if (answered.trial().position() == 1) {
                    block = Optional.of(start(participant, answered.trial()));
                    others = startOthers(participant, answered.trial());
                }
                Map<String, Integer> answers = new LinkedHashMap<>();
                if (block.isPresent()) {
                    others.forEach((name, other) -> answers.put(name, other.applyAsInt(seen.orElseThrow())));
                }
                Optional<IdealBlock.Answer> ideal = block.map(own -> play(own, answered, seen.orElseThrow(), sums));
                int identity = task.hypotheses().response(answered.choice());
                String note = seen.isEmpty() ? Replayed.MISMATCH : block.isEmpty() ? Replayed.AFTER_MISMATCH : "";
                replayed.add(new Replayed(
                        participant,
                        answered,
                        ideal.map(answer -> OptionalInt.of(answer.template())).orElse(OptionalInt.empty()),
                        ideal.map(answer -> answer.otherwise().get(identity)).orElse(Double.NaN),
                        recording.counts(answered),
                        note,
                        answers));
            }
            workers.progress().advance(batch.size());
        }
        return replayed;
    }

    private IdealBlock start(Participant participant, PlannedTrial trial) {
        return new IdealBlock(
                task,
                VisualExperiment.image(trial).feature(),
                Seeds.stream(participant.seed(), "replay", trial.number()));
    }

    private Map<String, ToIntFunction<ShownTrial>> startOthers(Participant participant, PlannedTrial trial) {
        int feature = task.templates()
                .features()
                .indexOf(VisualExperiment.image(trial).feature());
        Map<String, ToIntFunction<ShownTrial>> blocks = new LinkedHashMap<>();
        engines.forEach((name, engine) ->
                blocks.put(name, engine.replay(feature, Seeds.stream(participant.seed(), "replay", trial.number()))));
        return blocks;
    }

    private IdealBlock.Answer play(
            IdealBlock block, Answered answered, ShownTrial shown, Optional<Classification> sums) {
        IdealBlock.Answer ideal = block.play(shown, evidence.of(shown));
        if (sums.isPresent() && recording.counts(answered)) {
            sums.get().add(shown, answered.choice(), ideal.template());
        }
        return ideal;
    }

    /** Empty unless the image made again has the checksum of the one that was sent. */
    private Optional<ShownTrial> see(Answered answered) {
        OrderedTrial image = VisualExperiment.image(answered.trial());
        LearningTask shown = task.withContrast(image.contrast());
        int template = task.templates().hypothesis(image.feature(), image.identity());
        Monitor monitor = experiment.protocol().monitor();
        byte[] codes = new Screen(monitor).codes(shown, template, image.seed());
        return Answered.checksum(codes) == answered.checksum()
                ? Optional.of(new ShownTrial(shown, template, codes, monitor))
                : Optional.empty();
    }
}
