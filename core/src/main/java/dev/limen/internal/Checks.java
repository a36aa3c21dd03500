package dev.limen.internal;

import dev.limen.InvalidInputException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Range checks on single values, with their messages. Each returns the value, or throws {@link InvalidInputException}. */
public final class Checks {
    /** Far above any real contrast or noise level, and far below where their squares overflow. */
    private static final double LARGEST = 1e100;

    private Checks() {}

    public static double atLeastZero(String name, double value) {
        if (!(value >= 0 && value <= LARGEST)) {
            throw new InvalidInputException(name + " must be a number from 0 to 1e100, not " + value);
        }
        return value;
    }

    public static double aboveZero(String name, double value) {
        if (!(value >= 1 / LARGEST && value <= LARGEST)) {
            throw new InvalidInputException(name + " must be a number above 0 (1e-100 to 1e100), not " + value);
        }
        return value;
    }

    public static double between(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new InvalidInputException(
                    name + " must be from " + plain(least) + " to " + plain(most) + ", not " + value);
        }
        return value;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static long count(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new InvalidInputException(
                    String.format(Locale.ROOT, "%s must be from %,d to %,d, not %,d", name, least, most, value));
        }
        return value;
    }

    /** The position of a name among the known ones. */
    public static int indexOf(String kind, String name, List<String> known) {
        int index = known.indexOf(name);
        if (index < 0) {
            throw new InvalidInputException(
                    "there is no " + kind + " \"" + name + "\"; use one of: " + String.join(", ", known));
        }
        return index;
    }
}
