package dev.limen.lab.design;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.internal.ToneFamily;

/** What a listener is told of a task. */
final class Wording {
    private Wording() {}

    static String question(Discrimination own) {
        String word = own.family().question();
        if (own.family() instanceof PipFamily) {
            return own.task().equals(Task.INTERVAL)
                    ? "Which sound had the longer gap between its pips?"
                    : "Which sound was " + word + " in pitch?";
        }
        if (own.task().equals(Task.AM_RATE)) {
            return "Which sound pulsed faster?";
        }
        if (word.equals("different")) {
            return own.form().intervals() == 2
                    ? "Which sound was not the usual one?"
                    : "Which sound was the odd one out?";
        }
        return word.endsWith("?") ? word : "Which sound was " + word + "?";
    }

    /** What a trial is made of. */
    static String sounds(Discrimination own) {
        TrialForm form = own.form();
        String kind = own.family() instanceof PipFamily
                ? "sounds, each a pair of short pips"
                : own.task().equals(Task.AM_RATE)
                        ? "pulsing tones"
                        : own.family() instanceof ToneFamily ? "tones" : "sounds";
        String words = form.intervals() == 2
                ? "On each trial you hear two " + kind + "."
                : "On each trial you hear three " + kind + ". One differs from the other two.";
        if (own.family().question().equals("different") && form.intervals() == 2) {
            words += " The usual one comes on every trial, and the feedback will teach you which it is.";
        }
        boolean level = form.decibels().size() > 1;
        boolean pitch = form.semitones().size() > 1;
        if (level || pitch) {
            words += " The "
                    + (level && pitch
                            ? "loudness and pitch also change"
                            : (level ? "loudness" : "pitch") + " also changes")
                    + " at random from " + (form.eachInterval() ? "sound to sound." : "trial to trial.");
        }
        return words;
    }
}
