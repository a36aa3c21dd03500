package dev.limen.hearing.internal;

import dev.limen.InvalidInputException;
import dev.limen.hearing.SoundFamily;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.Sound;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.psychophysics.TrackRule.Scale;
import java.util.List;
import java.util.Map;

/**
 * A user's own sounds, each at the level and the sampling rate of its file.
 *
 * @param takes the standard at level 0, and then the comparisons by rising level
 */
public record RecordedFamily(Task task, List<Take> takes, String question) implements SoundFamily {
    /** Levels within this share of each other are one: the learner's features round a level to 16 bits. */
    public static final double SAME = 1e-4;

    public record Take(double level, String file, Sound sound) {}

    public RecordedFamily {
        takes = List.copyOf(takes);
    }

    /** The comparisons' levels. */
    public List<Double> steps() {
        return takes.stream().skip(1).map(Take::level).toList();
    }

    /** The sound at a level, which must have one. */
    public Take take(double delta) {
        return takes.stream()
                .filter(take -> Math.abs(take.level - delta) <= SAME * take.level)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("the " + task.label() + " task has no sound at level "
                        + delta + "; use one of its levels, " + steps()));
    }

    @Override
    public Sound sound(double delta, double semitones, double rate) {
        return take(delta).sound().resampled(rate);
    }

    private List<Sound> upTo(double delta) {
        return takes.subList(0, takes.indexOf(take(delta)) + 1).stream()
                .map(Take::sound)
                .toList();
    }

    @Override
    public double longestMs(double delta, double semitones) {
        if (semitones != 0) {
            throw new InvalidInputException(
                    "a recording's frequency cannot be roved, since that would change its timing; remove rove_semitones");
        }
        return 1000 * upTo(delta).stream().mapToDouble(Sound::seconds).max().orElseThrow();
    }

    /** Of the files' own samples. Resampling may find a higher peak between two of them. */
    @Override
    public double peak(double delta) {
        return upTo(delta).stream().mapToDouble(Sound::peak).max().orElseThrow();
    }

    /** From the last file, by an eighth of the files until the third reversal, and then by one. */
    @Override
    public Levels levels(Scale scale) {
        List<Double> steps = steps();
        double top = steps.get(steps.size() - 1);
        double first = Math.max(1, steps.size() / 8);
        return new Levels(scale, top, steps.get(0), top, List.of(first, first, first, 1.0), 1, steps);
    }

    @Override
    public List<Map.Entry<String, Double>> standard() {
        return List.of();
    }
}
