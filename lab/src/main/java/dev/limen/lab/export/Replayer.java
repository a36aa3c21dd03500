package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.jobs.Showing;
import dev.limen.study.trials.ForcedFixations;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.Observer;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.engine.Classification;
import dev.limen.vision.engine.IdealBlock;
import dev.limen.vision.engine.ImageEvidence;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.stimuli.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;

/** Takes the ideal observer, and any others, through the blocks of one showing, on the images that were shown. */
final class Replayer {
    /** Images are made side by side, about this many pixels at a time, and then used in order. */
    private static final int BATCH_PIXELS = 1 << 23;

    private static final int LARGEST_BATCH = 256;

    /** The most pixels of signals that are kept for later trials. */
    private static final int KEPT_PIXELS = 1 << 23;

    /** An image with its evidence, which is costly too. */
    private static final class Weighed {
        private final ShownTrial shown;
        private final double[] bits;

        Weighed(ShownTrial shown, double[] bits) {
            this.shown = shown;
            this.bits = bits;
        }
    }

    private final Recording recording;
    private final VisualExperiment experiment;
    private final LearningTask task;
    private final ImageEvidence evidence;
    private final Map<String, Observer> observers;
    private final Map<Observer, ScalarEngine> engines = new HashMap<>();
    private final Map<List<Number>, float[]> signals = new ConcurrentHashMap<>();
    private final Workers workers;

    Replayer(
            Recording recording,
            VisualExperiment experiment,
            Showing showing,
            Map<String, Observer> others,
            Workers workers) {
        this.recording = recording;
        this.experiment = experiment;
        this.workers = workers;
        LearningTask planned = showing.task(experiment.study());
        // The images hold at least the dither, which is white, and the observers know it.
        task = (planned.noiseSd() == 0 ? planned.withSpectrum(NoiseSpectrum.WHITE) : planned)
                .withNoiseSd(new Screen(experiment.protocol().monitor()).shownSd(planned));
        evidence = new ImageEvidence(task);
        observers = others;
    }

    /** Replays blocks from their first trials, and adds the participant's and the ideal's answers to any sums as one stratum. */
    List<Replayed> replay(Participant participant, List<Answered> trials, Optional<Classification> sums) {
        int pixels = task.templates().width() * task.templates().height();
        int each = Math.max(1, Math.min(LARGEST_BATCH, BATCH_PIXELS / pixels) / (4 * workers.threads()));
        int size = 4 * each * workers.threads();
        List<Replayed> replayed = new ArrayList<>();
        Optional<IdealBlock> block = Optional.empty();
        Map<String, ToIntFunction<ShownTrial>> others = Map.of();
        for (int from = 0; from < trials.size(); from += size) {
            List<Answered> batch = trials.subList(from, Math.min(trials.size(), from + size));
            if (signals.size() > Math.min(LARGEST_BATCH, KEPT_PIXELS / pixels)) {
                signals.clear();
            }
            List<Optional<Weighed>> images = workers
                    .map(
                            (batch.size() + each - 1) / each,
                            n -> weighed(batch.subList(n * each, Math.min(batch.size(), (n + 1) * each))))
                    .stream()
                    .flatMap(List::stream)
                    .toList();
            for (int n = 0; n < batch.size(); n++) {
                Answered answered = batch.get(n);
                Optional<Weighed> seen = images.get(n);
                if (seen.isEmpty()) {
                    // Without this image, the weights on the block's later trials are unknown too.
                    block = Optional.empty();
                } else if (answered.trial().position() == 1) {
                    block = Optional.of(start(participant, answered.trial()));
                    others = startOthers(participant, answered.trial());
                }
                Map<String, Integer> answers = new LinkedHashMap<>();
                if (block.isPresent()) {
                    others.forEach(
                            (name, other) -> answers.put(name, choice(other.applyAsInt(seen.orElseThrow().shown))));
                }
                Optional<IdealBlock.Answer> ideal = block.map(own -> play(own, answered, seen.orElseThrow(), sums));
                int identity = answered.choice() % task.hypotheses().responses();
                String note = seen.isEmpty() ? Replayed.MISMATCH : block.isEmpty() ? Replayed.AFTER_MISMATCH : "";
                replayed.add(new Replayed(
                        participant,
                        answered,
                        ideal.map(answer -> OptionalInt.of(choice(answer.template())))
                                .orElse(OptionalInt.empty()),
                        ideal.map(answer -> answer.otherwise().get(identity)).orElse(Double.NaN),
                        recording.counts(answered),
                        note,
                        answers));
            }
            workers.progress().advance(batch.size());
        }
        sums.ifPresent(own -> own.endStratum(task.noiseSd()));
        return replayed;
    }

    private List<Optional<Weighed>> weighed(List<Answered> trials) {
        float[] scratch = new float[task.templates().canvas().pixels()];
        List<Optional<ShownTrial>> shown = trials.stream()
                .map(trial -> experiment.shown(trial, signals, scratch))
                .toList();
        Iterator<double[]> bits =
                evidence.of(shown.stream().flatMap(Optional::stream).toList()).iterator();
        return shown.stream()
                .map(own -> own.map(image -> new Weighed(image, bits.next())))
                .toList();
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
        ForcedFixations forced = ForcedFixations.of(experiment.protocol());
        String fixation = VisualExperiment.image(trial).fixation();
        observers.forEach((name, observer) -> blocks.put(
                name,
                engines.computeIfAbsent(
                                forced.held(observer.inSession(trial.session()), fixation),
                                own -> new ScalarEngine(task, own))
                        .replay(feature, Seeds.stream(participant.seed(), "replay", trial.number()))));
        return blocks;
    }

    private IdealBlock.Answer play(IdealBlock block, Answered answered, Weighed seen, Optional<Classification> sums) {
        IdealBlock.Answer ideal = block.play(seen.shown, seen.bits);
        if (sums.isPresent() && recording.counts(answered)) {
            long seed = VisualExperiment.image(answered.trial()).seed();
            sums.get().add(seen.shown, seed, answered.choice(), choice(ideal.template()));
        }
        return ideal;
    }

    /** A hypothesis as the experiment numbers its choices, which have no exemplars. */
    private int choice(int hypothesis) {
        Hypotheses all = task.hypotheses();
        return all.context(hypothesis) * all.responses() + all.response(hypothesis);
    }
}
