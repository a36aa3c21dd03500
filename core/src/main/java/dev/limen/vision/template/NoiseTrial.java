package dev.limen.vision.template;

/**
 * What the template model needs of a trial.
 *
 * @param session its place among the person's sessions, from 0, with none skipped
 * @param noise the external noise's SD over the background
 * @param contrast of the signal, or of the one that might have come
 * @param present false only on a yes-or-no trial with no signal
 */
public record NoiseTrial(int session, double noise, double contrast, boolean present, boolean correct) {}
