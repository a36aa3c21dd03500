package dev.limen.vision.template;

import dev.limen.vision.TemplateSet;

/**
 * What the template model needs of a trial.
 *
 * @param session its place among the person's sessions, from 0, with none skipped
 * @param noise the external noise's SD over the background
 * @param contrast of the signal, or of the one that might have come
 * @param present false only on a yes-or-no trial with no signal
 */
public record NoiseTrial(int session, double noise, double contrast, boolean present, boolean correct) {
    /** From a trial's own terms, with the noise in grey levels. */
    public static NoiseTrial of(
            TemplateSet templates, int session, double noiseSd, double contrast, String identity, boolean correct) {
        boolean absent = templates.isYesOrNo() && identity.equals(TemplateSet.ABSENT_PRESENT.get(0));
        return new NoiseTrial(session, noiseSd / templates.background(), contrast, !absent, correct);
    }

    public NoiseTrial inSession(int place) {
        return new NoiseTrial(place, noise, contrast, present, correct);
    }

    public boolean hasSignal() {
        return present && contrast > 0;
    }
}
