package dev.limen.lab.design;

/**
 * One trial as it is planned. Everything counts from 1, except that training is session 0.
 *
 * @param number among all of the participant's trials
 * @param session in an auditory study, the day
 * @param block within the session, and in an auditory study within its task
 * @param position within the block
 */
public record PlannedTrial(int number, int session, int block, int position, Stimulus stimulus) {
    public boolean isTraining() {
        return session == 0;
    }
}
