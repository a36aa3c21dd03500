package dev.limen.hearing;

import dev.limen.hearing.sound.Sound;
import dev.limen.psychophysics.TrackRule;
import java.util.List;
import java.util.Map;

/**
 * A task's sounds along one level: the standard at 0, and comparisons that differ from it by the level. A family is immutable,
 * and equal families have the same sounds.
 */
public interface SoundFamily {
    Task task();

    /**
     * The sound at a level, from its onset to its end. A standard that Limen makes has a peak of 1.
     *
     * @param semitones how far the standard's frequency is roved
     * @throws dev.limen.InvalidInputException if there is no such sound, or the sampling rate cannot hold it
     */
    Sound sound(double delta, double semitones, double rate);

    /**
     * The length in ms of the longest sound up to a level.
     *
     * @throws dev.limen.InvalidInputException if there is no sound at that level and frequency
     */
    double longestMs(double delta, double semitones);

    /** The largest sample of the sounds up to a level. */
    default double peak(double delta) {
        return 1;
    }

    /** The usual levels of a track. */
    TrackRule.Levels levels(TrackRule.Scale scale);

    /** How the comparison differs, as in "Which was longer?". */
    String question();

    /** The standard's settings, by their keys in a study file and in order. */
    List<Map.Entry<String, Double>> standard();
}
