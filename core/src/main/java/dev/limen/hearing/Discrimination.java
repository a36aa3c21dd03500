package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.hearing.TrialForm.Rove;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Pips;
import dev.limen.hearing.sound.Sound;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.TrackRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A forced choice: find the comparison, which differs from the standard by the level of a track. */
public record Discrimination(SoundFamily family, TrackRule track, TrialForm form) {
    /** Two 15 ms pips of 1 kHz, 100 ms apart. */
    public static final Pips STANDARD = new Pips(1000, 100, 15);

    /** Silence after the longest sound, in which the cochlear filters ring down. */
    private static final double TAIL_MS = 60;

    /** Any louder, and the standard would keep under 10 of a file's 16 bits. */
    private static final double HEADROOM_DB = 36;

    /**
     * A trial as it is played. Each list has an entry for each interval.
     *
     * @param whole all the intervals and the silences between them
     * @param onsets in seconds from the start
     */
    public record TrialSounds(Sound whole, List<Sound> intervals, List<Double> onsets, List<Rove> roves) {}

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the track can go below 0, or a sound that it can reach does not exist, overlaps the
     *     next interval or is over 36 dB above the standard's usual level
     */
    public Discrimination {
        Checks.atLeastZero("the track's min", track.lowest());
        String name = "the " + family.task().label() + " task";
        for (double semitones : form.semitones()) {
            double longest = InvalidInputException.naming(
                    name + ", at the track's max" + (semitones == 0 ? "" : " and roved by " + semitones + " semitones"),
                    () -> family.longestMs(track.highest(), semitones));
            if (form.onsetMs() > 0 && longest > form.onsetMs()) {
                throw new InvalidInputException(String.format(
                        Locale.ROOT,
                        "%s has a sound of %.1f ms, which would overlap the next; raise onset_ms, or lower the track's max",
                        name,
                        longest));
            }
        }
        double loudest = 20 * StrictMath.log10(peak(family, track, form));
        if (loudest > HEADROOM_DB + 1e-9) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "%s reaches %.1f dB above the standard's usual level, and at most %.0f dB can be played; lower the track's max or rove_db",
                    name,
                    loudest,
                    HEADROOM_DB));
        }
    }

    /**
     * The interval or the frequency task on two pips of your own, in two intervals.
     *
     * @param lower whether the comparison's frequency is below the standard's
     * @throws InvalidInputException if some level of the track cannot be played
     */
    public Discrimination(Task task, Pips standard, boolean lower, TrackRule track) {
        this(new PipFamily(task, standard, lower), track, TrialForm.USUAL);
    }

    /**
     * A built-in task with its usual standard and track. Interval and frequency are as in Little and Pardo 2010.
     *
     * @throws InvalidInputException if it is not built in
     */
    public static Discrimination of(Task task) {
        SoundFamily family = PipFamily.has(task) ? new PipFamily(task, STANDARD, false) : ToneFamily.usual(task);
        return new Discrimination(
                family, TrackRule.threeDownOneUp(family.levels(TrackRule.Scale.ADDITIVE)), TrialForm.USUAL);
    }

    public Task task() {
        return family.task();
    }

    /** The largest sample of any trial. Where it is above 1, a player must leave room for it. */
    public double peak() {
        return peak(family, track, form);
    }

    private static double peak(SoundFamily family, TrackRule track, TrialForm form) {
        return family.peak(track.highest()) * gain(Collections.max(form.decibels()));
    }

    private static double gain(double decibels) {
        return StrictMath.pow(10, decibels / 20);
    }

    /**
     * How far the largest comparison's features are from the standard's, without roving. Over a noise's SD, each is a d'.
     *
     * @throws InvalidInputException if the front end hears nothing of the standard
     * @hidden
     */
    public Map<Task.Cue, Double> distances(FrontEnd frontEnd) {
        Features features = Features.of(new Discrimination(family, track, form.plain()), frontEnd);
        float[] standard = features.at(0, 0).values;
        float[] comparison = features.at(track.highest(), 0).values;
        double[] squares = new double[2];
        for (int n = 0; n < features.count(); n++) {
            double change = (double) comparison[n] - standard[n];
            squares[n < features.frequencies() ? 0 : 1] += change * change;
        }
        return Map.of(Task.Cue.FREQUENCY, Math.sqrt(squares[0]), Task.Cue.INTERVAL, Math.sqrt(squares[1]));
    }

    /** The roves of a trial's intervals, as {@link #trial} draws them. */
    public List<Rove> roves(long seed) {
        int[] numbers = new int[form.intervals()];
        form.draw(Seeds.stream(seed, "rove"), numbers);
        return Arrays.stream(numbers).mapToObj(form::rove).toList();
    }

    /**
     * A trial's sounds, as a person hears them.
     *
     * @param target the interval that holds the comparison, from 1
     * @param seed decides the roving; give each trial its own
     * @throws InvalidInputException if there is no such level or interval, or the sampling rate cannot hold the sounds
     */
    public TrialSounds trial(double delta, int target, long seed, double rate) {
        Checks.count("the target interval", target, 1, form.intervals());
        List<Rove> roves = roves(seed);
        List<Sound> sounds = new ArrayList<>();
        for (Rove rove : roves) {
            sounds.add(played(sounds.size() + 1 == target ? delta : 0, rove, rate));
        }
        Sound whole = sounds.get(0);
        List<Double> onsets = new ArrayList<>(List.of(0.0));
        for (Sound next : sounds.subList(1, sounds.size())) {
            whole = form.onsetMs() == 0
                    ? whole.then(TrialForm.GAP_SECONDS, next)
                    : whole.lasting(onsets.size() * form.onsetMs()).then(0, next);
            onsets.add((whole.length() - next.length()) / rate);
        }
        return new TrialSounds(whole, List.copyOf(sounds), List.copyOf(onsets), roves);
    }

    private Sound played(double delta, Rove rove, double rate) {
        return family.sound(delta, rove.semitones(), rate).times(gain(rove.decibels()));
    }

    /**
     * The comparison at a level, or the standard at 0, as a model hears it. Silence makes all equally long, so that their
     * spectra are averaged over the same time.
     *
     * @throws InvalidInputException if the level is beyond the track's, or the sampling rate cannot hold the sound
     */
    public Sound sound(double delta, double rate) {
        return sound(delta, Rove.NONE, rate);
    }

    Sound sound(double delta, Rove rove, double rate) {
        double ms = family.longestMs(track.highest(), rove.semitones()) + TAIL_MS;
        Sound played = played(delta, rove, rate);
        Checks.between("the sound's length in ms", 1000 * played.seconds(), 0, ms);
        return played.lasting(ms);
    }
}
