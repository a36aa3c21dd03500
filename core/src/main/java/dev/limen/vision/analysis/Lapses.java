package dev.limen.vision.analysis;

import dev.limen.internal.Checks;
import java.util.List;

/**
 * What is known of the share of trials on which a participant answers at random. Lapses cost most where the score is
 * highest, late in a block, so they look like a failure to learn. Values assume the rate {@code least}, and a
 * conclusion about learning must hold for every rate up to {@code most}.
 */
public record Lapses(double least, double most) {
    public static final double LIMIT = 0.5;

    /** For someone whose rate is not known. */
    public static final Lapses ORDINARY = new Lapses(0, 0.05);

    public static final Lapses NONE = of(0);

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException unless both are from 0 to 0.5, with {@code least} no higher than
     *     {@code most}
     */
    public Lapses {
        Checks.between("the lapse rate", least, 0, LIMIT);
        Checks.between("the highest lapse rate", most, least, LIMIT);
    }

    /**
     * A rate that is known.
     *
     * @throws dev.limen.InvalidInputException unless it is from 0 to 0.5
     */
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

    /** The probability of an answer with lapses, from its probability without them and its probability in a guess. */
    static double with(double rate, double share, double guess) {
        return share + rate * (guess - share);
    }

    /** The inverse of {@link #with}, clamped to the range 0 to 1. */
    static double without(double rate, double share, double guess) {
        return Math.max(0, Math.min(1, (share - rate * guess) / (1 - rate)));
    }
}
