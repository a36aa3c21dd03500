package dev.limen.vision.analysis;

import dev.limen.internal.Checks;
import java.util.List;

/**
 * What is known of the share of trials on which a participant answers at random. Lapses cost most where the score is
 * highest, late in a block, so they look like a failure to learn. Values are worked out for the least rate, and a
 * conclusion about learning must hold up to the most.
 */
public record Lapses(double least, double most) {
    public static final double LIMIT = 0.5;

    /** For someone whose rate is not known. */
    public static final Lapses ORDINARY = new Lapses(0, 0.05);

    public static final Lapses NONE = of(0);

    public Lapses {
        Checks.between("the lapse rate", least, 0, LIMIT);
        Checks.between("the highest lapse rate", most, least, LIMIT);
    }

    /** A rate that is known. */
    public static Lapses of(double rate) {
        return new Lapses(rate, rate);
    }

    public boolean isKnown() {
        return least == most;
    }

    /** The ends of the range, the least first. */
    List<Double> rates() {
        return isKnown() ? List.of(least) : List.of(least, most);
    }

    /** How often an answer comes with lapses, from how often it does without them and in a guess. */
    static double with(double rate, double share, double guess) {
        return share + rate * (guess - share);
    }

    /** The inverse, held to what a share can be. */
    static double without(double rate, double share, double guess) {
        return Math.max(0, Math.min(1, (share - rate * guess) / (1 - rate)));
    }
}
