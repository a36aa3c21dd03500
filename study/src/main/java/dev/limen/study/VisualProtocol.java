package dev.limen.study;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule;
import dev.limen.vision.Monitor;
import java.util.List;

/**
 * How people do a visual study: its {@code [experiment]}, read and checked.
 *
 * @param study as it is shown, with larger noise pixels if its noise is too strong for the display
 * @param phases one after another; there is at least one
 * @param trainingBlocks in a session 0 before the others, like those of the first phase; may be none
 * @param tracks the rules of the tracks that run side by side in each level of noise
 * @param masks each block draws one of these, and one of the fixations if there are any
 * @param ratings the steps of the scale on which a yes-or-no trial is answered; 0 for plain yes or no
 * @param seconds how long a stimulus is shown
 * @param pixelScale device pixels along one image pixel; 0 leaves it to the device
 * @param choiceContrast of the templates that answers are picked from
 */
public record VisualProtocol(
        VisualStudy study,
        Pacing pacing,
        List<Phase> phases,
        int trainingBlocks,
        List<TrackRule> tracks,
        List<String> masks,
        List<Fixation> fixations,
        int ratings,
        double seconds,
        int pixelScale,
        double choiceContrast,
        Monitor monitor) {
    /** Where to look, in image pixels from the top left. */
    public record Fixation(String name, int x, int y) {}

    /**
     * Some sessions that are alike, such as a test or the training.
     *
     * @param name empty if the study has no phases of its own
     * @param stimuli the sets of stimuli that share each session's blocks equally, one set after another
     * @param contrasts each block draws one of these; if there are none, the tracks set the contrast
     * @param noiseSds each block draws one of these
     * @param passes 2 if the second half of each set's blocks repeats the first, with the same noise; otherwise 1
     */
    public record Phase(
            String name,
            int sessions,
            int blocksPerSession,
            List<String> stimuli,
            List<Double> contrasts,
            List<Double> noiseSds,
            boolean feedback,
            int passes) {}

    /** The number of the last session. */
    public int sessions() {
        return phases.stream().mapToInt(Phase::sessions).sum();
    }

    /**
     * The phase of a session, counted from 1. The training blocks have the first.
     *
     * @throws dev.limen.InvalidInputException if there is no such session
     */
    public Phase phase(int session) {
        int left = (int) Checks.count("the session", session, 0, sessions());
        int index = 0;
        while (left > phases.get(index).sessions()) {
            left -= phases.get(index++).sessions();
        }
        return phases.get(index);
    }

    /**
     * Whether a session's answers get feedback. The training blocks always do, since they are for learning the task.
     *
     * @throws dev.limen.InvalidInputException if there is no such session
     */
    public boolean givesFeedback(int session) {
        return session == 0 || phase(session).feedback();
    }

    /** All of one participant's trials. */
    public long trials() {
        long blocks = phases.stream()
                .mapToLong(phase -> (long) phase.sessions() * phase.blocksPerSession())
                .sum();
        return (blocks + trainingBlocks) * study.task().trialsPerBlock();
    }

    /** The fixed contrasts of every phase. */
    public List<Double> contrasts() {
        return phases.stream()
                .flatMap(phase -> phase.contrasts().stream())
                .distinct()
                .toList();
    }

    /** The noise levels of every phase. */
    public List<Double> noiseSds() {
        return phases.stream()
                .flatMap(phase -> phase.noiseSds().stream())
                .distinct()
                .toList();
    }
}
