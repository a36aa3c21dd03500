package dev.limen.lab.design;

import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The order of a visual experiment. Features and identities are drawn independently, as the ideal observer assumes.
 * What the participant can see anyway is balanced, as cards are dealt: contrasts, masks, fixations, and a feature that is known.
 */
final class VisualProcedure implements Procedure {
    private final VisualStudy study;
    private final VisualProtocol protocol;
    private final long seed;
    private final int trialsPerBlock;
    private int number = 1;
    private int session;
    private int done;
    private int tracks;
    private Optional<Track> track = Optional.empty();

    VisualProcedure(VisualStudy study, VisualProtocol protocol, long seed) {
        this.study = study;
        this.protocol = protocol;
        this.seed = seed;
        trialsPerBlock = study.task().trialsPerBlock();
        session = protocol.trainingBlocks() > 0 ? 0 : 1;
        startTrack();
    }

    @Override
    public Optional<NextTrial> step() {
        if (session > protocol.sessions()) {
            return Optional.empty();
        }
        int block = done / trialsPerBlock;
        int position = done % trialsPerBlock;
        List<String> fixations = protocol.fixations().isEmpty()
                ? List.of("")
                : protocol.fixations().stream()
                        .map(VisualProtocol.Fixation::name)
                        .toList();
        int masks = protocol.masks().size();
        int contrasts = protocol.track().isPresent() ? 1 : protocol.contrasts().size();
        int cell = dealt("conditions", session, block, masks * contrasts * fixations.size());
        List<String> identities = study.templates().identities();
        SplittableRandom random = Seeds.stream(seed, "trial", number);
        Stimulus.Image image = new Stimulus.Image(
                feature(block),
                identities.get(random.nextInt(identities.size())),
                protocol.masks().get(cell % masks),
                fixations.get(cell / masks / contrasts),
                track.map(Track::level).orElse(protocol.contrasts().get(cell / masks % contrasts)),
                tracks,
                random.nextLong());
        NextTrial.Start starts =
                done == 0 ? NextTrial.Start.SESSION : position == 0 ? NextTrial.Start.BLOCK : NextTrial.Start.NOTHING;
        return Optional.of(new NextTrial(
                new PlannedTrial(number, session, block + 1, position + 1, image), starts, false, done, total(), 0));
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

    private int total() {
        return (session == 0 ? protocol.trainingBlocks() : protocol.blocksPerSession()) * trialsPerBlock;
    }

    @Override
    public void advance(boolean correct) {
        number++;
        track.ifPresent(running -> running.answer(correct));
        if (++done == total()) {
            session++;
            done = 0;
            tracks = 0;
            startTrack();
        } else if (track.filter(Track::isDone).isPresent()) {
            startTrack();
        }
    }

    private void startTrack() {
        track = protocol.track().map(TrackRule::start);
        tracks += track.isPresent() ? 1 : 0;
    }
}
