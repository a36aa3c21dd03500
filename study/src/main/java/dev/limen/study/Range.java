package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Ranges of numbers as they are typed. Steps are decimal, so that 0.1..0.3:0.1 ends at the 0.3 of a study file. */
final class Range {
    private static final int MAX_VALUES = 100_000;
    private static final String NUMBER = "([+-]?(?:\\d[\\d_]*(?:\\.\\d+)?|\\.\\d+)(?:[eE][+-]?\\d{1,2})?)";
    private static final Pattern RANGE =
            Pattern.compile(NUMBER + " *\\.\\. *" + NUMBER + "(?: *: *(?:log(\\d{1,9})|" + NUMBER + "))?");

    /** MATLAB puts the step in the middle and Python puts it last, so such a range could mean either. */
    private static final Pattern OTHER = Pattern.compile(NUMBER + " *(:|\\.\\.)[-+\\d.:e _log]*");

    private static final String FORMS =
            "write a range as FROM..TO:STEP, such as 0.1..0.5:0.1, or as 0.01..1:log9 for nine values in equal ratios";

    private Range() {}

    /** A range's values, or the item itself if it is no range. */
    static List<String> expand(String item) {
        Matcher parts = RANGE.matcher(item);
        if (!parts.matches()) {
            if (OTHER.matcher(item).matches()) {
                throw new InvalidInputException(FORMS);
            }
            return List.of(item);
        }
        BigDecimal from = number(parts.group(1));
        BigDecimal to = number(parts.group(2));
        if (parts.group(3) != null) {
            return ratios(from, to, Integer.parseInt(parts.group(3)));
        }
        if (parts.group(4) == null && !(isWhole(from) && isWhole(to))) {
            throw new InvalidInputException(item + " has no step; " + FORMS);
        }
        return steps(from, to, parts.group(4) == null ? BigDecimal.ONE : number(parts.group(4)));
    }

    /** The values of what must be a range. */
    static List<Double> numbers(String range) {
        if (!RANGE.matcher(range).matches()) {
            throw new InvalidInputException("give numbers without quotes, or " + FORMS);
        }
        return expand(range).stream().map(Double::valueOf).toList();
    }

    static void checkCount(long values) {
        Checks.count("the number of values", values, 1, MAX_VALUES);
    }

    private static List<String> steps(BigDecimal from, BigDecimal to, BigDecimal step) {
        if (step.signum() <= 0 || to.compareTo(from) < 0) {
            throw new InvalidInputException("a range runs from the smaller number to the larger, by a step above 0");
        }
        long count = 1
                + (long) Math.min(
                        1e18, to.subtract(from).divideToIntegralValue(step).doubleValue());
        checkCount(count);
        return IntStream.range(0, (int) count)
                .mapToObj(n -> text(from.add(step.multiply(BigDecimal.valueOf(n)))))
                .toList();
    }

    /** Values between the ends have four digits, so that a cell's settings can be typed again. */
    private static List<String> ratios(BigDecimal from, BigDecimal to, int count) {
        if (from.signum() <= 0 || to.compareTo(from) <= 0 || count < 2) {
            throw new InvalidInputException(
                    "a range in equal ratios runs from a number above 0 to a larger one, and has two values or more");
        }
        checkCount(count);
        double ratio = to.doubleValue() / from.doubleValue();
        return IntStream.range(0, count)
                .mapToObj(n -> n == 0
                        ? from
                        : n == count - 1
                                ? to
                                : new BigDecimal(
                                        from.doubleValue() * StrictMath.pow(ratio, n / (count - 1.0)),
                                        new MathContext(4)))
                .map(Range::text)
                .toList();
    }

    private static BigDecimal number(String typed) {
        return new BigDecimal(typed.replace("_", ""));
    }

    private static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    private static String text(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
