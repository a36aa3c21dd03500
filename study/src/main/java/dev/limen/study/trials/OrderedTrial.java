package dev.limen.study.trials;

import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.vision.LearningTask;
import dev.limen.vision.stimuli.Screen;

/**
 * One trial of a visual experiment: all that it takes, with the study, to make its image again. Numbers count from 1,
 * except that training is session 0.
 *
 * @param number among all of the participant's trials
 * @param position within the block
 * @param exemplar which of the identity's images
 * @param fixation empty if the eyes are free
 * @param track which of the session's tracks set the contrast; 0 if none did
 * @param rule which of the study's rules that track follows; 0 if there is no track
 * @param seed of the noise
 * @param repeats the number of the trial of which this is the second pass; otherwise 0
 */
public record OrderedTrial(
        int number,
        int session,
        int block,
        int position,
        String stimuli,
        String feature,
        String identity,
        int exemplar,
        String mask,
        String fixation,
        double contrast,
        double noiseSd,
        int track,
        int rule,
        long seed,
        int repeats) {
    /** The task at this trial's contrast and noise. The study is the protocol's own. */
    public LearningTask task(VisualStudy study) {
        return study.withStimuli(stimuli).task(mask).withContrast(contrast).withNoiseSd(noiseSd);
    }

    /** The template, as {@link dev.limen.vision.Hypotheses} numbers it. */
    public int hypothesis(VisualStudy study) {
        return study.withStimuli(stimuli).templates().hypothesis(feature, identity) + exemplar - 1;
    }

    /** The monitor's code for each pixel, row by row. */
    public byte[] codes(VisualProtocol protocol) {
        return new Screen(protocol.monitor()).codes(task(protocol.study()), hypothesis(protocol.study()), seed);
    }

    /** The second pass, some trials and blocks later. */
    OrderedTrial again(int trials, int blocks) {
        return new OrderedTrial(
                number + trials,
                session,
                block + blocks,
                position,
                stimuli,
                feature,
                identity,
                exemplar,
                mask,
                fixation,
                contrast,
                noiseSd,
                0,
                0,
                seed,
                number);
    }
}
