package dev.limen.study.trials;

import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Track;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.vision.Hypotheses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * One participant's way through a visual experiment, for a person or a model. It depends on the seed and the answers
 * alone. Features and identities are drawn independently, as the ideal observer assumes. What the participant can see
 * anyway is balanced, as cards are dealt: contrasts or tracks, noise levels, masks, fixations, and a feature that is known.
 */
public final class TrialOrder {
    private record Running(int number, Track track) {}

    private final VisualStudy study;
    private final VisualProtocol protocol;
    private final long seed;
    private final int trialsPerBlock;
    private final List<String> fixations;

    /** Of the current set of stimuli: the tracks by noise level and rule, and the trials that will be repeated. */
    private final Map<List<Number>, Running> tracks = new HashMap<>();

    private final List<OrderedTrial> firstPass = new ArrayList<>();
    private int tracksStarted;
    private int number = 1;
    private int session;
    private int done;
    private Optional<OrderedTrial> next;

    public TrialOrder(VisualProtocol protocol, long seed) {
        study = protocol.study();
        this.protocol = protocol;
        this.seed = seed;
        trialsPerBlock = study.task().trialsPerBlock();
        fixations = protocol.fixations().isEmpty()
                ? List.of("")
                : protocol.fixations().stream()
                        .map(VisualProtocol.Fixation::name)
                        .toList();
        session = protocol.trainingBlocks() > 0 ? 0 : 1;
        next = Optional.of(plan());
    }

    /** Empty once the experiment is over. */
    public Optional<OrderedTrial> next() {
        return next;
    }

    /** How many of the current session's trials are done. */
    public int done() {
        return done;
    }

    /** The current session's trials. */
    public int total() {
        return (session == 0
                        ? protocol.trainingBlocks()
                        : protocol.phase(session).blocksPerSession())
                * trialsPerBlock;
    }

    /** Takes the answer to the {@link #next} trial. */
    public void advance(boolean correct) {
        OrderedTrial trial = next.orElseThrow();
        if (trial.track() > 0) {
            List<Number> key = List.of(trial.noiseSd(), trial.rule());
            Track track = Objects.requireNonNull(tracks.get(key)).track();
            track.answer(correct);
            if (track.isDone()) {
                tracks.remove(key);
            }
        }
        number++;
        if (++done == total()) {
            session++;
            done = 0;
            tracksStarted = 0;
        }
        next = session > protocol.sessions() ? Optional.empty() : Optional.of(plan());
    }

    private OrderedTrial plan() {
        VisualProtocol.Phase phase = protocol.phase(session);
        int sets = session == 0 ? 1 : phase.stimuli().size();
        int each = total() / sets;
        int pass = session == 0 ? each : each / phase.passes();
        if (done % each == 0) {
            tracks.clear();
            firstPass.clear();
        }
        if (done % each >= pass) {
            return firstPass.get(done % each - pass).again(pass, pass / trialsPerBlock);
        }
        String stimuli = phase.stimuli().get(dealt("stimuli", session, done / each, sets));
        // Each set starts a whole deck of conditions, so that each is balanced on its own.
        OrderedTrial trial = fresh(phase, stimuli, done / each, done % each / trialsPerBlock);
        if (pass < each) {
            firstPass.add(trial);
        }
        return trial;
    }

    private OrderedTrial fresh(VisualProtocol.Phase phase, String stimuli, int part, int blockInPart) {
        boolean tracked = phase.contrasts().isEmpty();
        int masks = protocol.masks().size();
        int levels = tracked ? protocol.tracks().size() : phase.contrasts().size();
        int perNoise = masks * levels * fixations.size();
        int cell = dealt(
                part == 0 ? "conditions" : "conditions " + part,
                session,
                blockInPart,
                perNoise * phase.noiseSds().size());
        double noiseSd = phase.noiseSds().get(cell / perNoise);
        int level = cell / masks % levels;
        Optional<Running> running = tracked
                ? Optional.of(tracks.computeIfAbsent(
                        List.of(noiseSd, level + 1),
                        key -> new Running(
                                ++tracksStarted, protocol.tracks().get(level).start())))
                : Optional.empty();
        Hypotheses all = study.withStimuli(stimuli).task().hypotheses();
        SplittableRandom random = Seeds.stream(seed, "trial", number);
        int drawn = all.isPlain() ? random.nextInt(all.responses()) : all.draw(0, random.nextDouble());
        int block = done / trialsPerBlock;
        return new OrderedTrial(
                number,
                session,
                block + 1,
                done % trialsPerBlock + 1,
                stimuli,
                feature(block),
                study.templates().identities().get(all.response(drawn)),
                drawn - all.number(0, all.response(drawn)) + 1,
                protocol.masks().get(cell % masks),
                fixations.get(cell % perNoise / masks / levels),
                running.map(own -> own.track().level())
                        .orElseGet(() -> phase.contrasts().get(level)),
                noiseSd,
                running.map(Running::number).orElse(0),
                tracked ? level + 1 : 0,
                random.nextLong(),
                0);
    }

    /** A known feature stays for a session, as in the paper; training goes through them all. */
    private String feature(int block) {
        List<String> features = study.templates().features();
        if (!study.task().featureKnown()) {
            return features.get(Seeds.stream(seed, "block", session, block).nextInt(features.size()));
        }
        return features.get(
                session == 0
                        ? (int) ((long) block * features.size() / protocol.trainingBlocks())
                        : dealt("features", 0, session - 1, features.size()));
    }

    /** The card at an index, from a deck of numbers below a count that is shuffled again each time it runs out. */
    private int dealt(String purpose, int deck, int index, int count) {
        SplittableRandom random = Seeds.stream(seed, purpose, deck, index / count);
        List<Integer> cards = new ArrayList<>();
        for (int card = 0; card < count; card++) {
            cards.add(random.nextInt(card + 1), card);
        }
        return cards.get(index % count);
    }
}
