package dev.limen.study.jobs;

import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What the tables about participants have in common. */
public final class CellFormats {
    private CellFormats() {}

    /** For a summary: the value, with the digits that its interval supports. Empty if there is none. */
    public static String shown(Measure measure) {
        return rounded(measure.value(), measure);
    }

    /** For a summary: the interval in words. */
    public static String interval(Measure measure) {
        String lower = rounded(measure.lower(), measure);
        String upper = rounded(measure.upper(), measure);
        if (lower.isEmpty()) {
            return upper.isEmpty() ? "" : "below " + upper;
        }
        return upper.isEmpty() ? "above " + lower : lower + " to " + upper;
    }

    /** For a summary: the cells of both. */
    public static List<String> withInterval(Measure measure) {
        return List.of(shown(measure), interval(measure));
    }

    /** The first note that there is. */
    static String note(Measure... measures) {
        return Stream.of(measures)
                .map(Measure::note)
                .filter(note -> !note.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The cells of the first and the last of some sessions, which are empty if there are none. */
    public static List<?> ends(List<?> sessions) {
        return sessions.isEmpty() ? List.of("", "") : List.of(sessions.get(0), sessions.get(sessions.size() - 1));
    }

    /** For a summary: a p value. Empty if it is NaN. */
    public static String p(double p) {
        return p < 0.001 ? "< 0.001" : Table.format(p, 2);
    }

    /** To the second digit of the interval's width, and to at least two digits of its own. */
    private static String rounded(OptionalDouble part, Measure measure) {
        DoubleSummaryStatistics known = Stream.of(measure.value(), measure.lower(), measure.upper())
                .flatMapToDouble(OptionalDouble::stream)
                .summaryStatistics();
        double width = known.getMax() - known.getMin();
        double number = part.orElse(Double.NaN);
        if (part.isEmpty() || number == 0) {
            return Table.format(number, 1);
        }
        if (!(width > 0)) {
            // A lone limit is rough, but keeps its whole digits.
            return Table.format(
                    number, measure.value().isPresent() ? 4 : Math.max(3, Math.min(6, magnitude(number) + 1)));
        }
        int digits = Math.min(Table.ALL_DIGITS, 2 + Math.max(0, magnitude(number) - magnitude(width)));
        BigDecimal rounded = new BigDecimal(number)
                .setScale(
                        Math.max(digits - 1 - magnitude(number), magnitude(number) < 6 ? 0 : Integer.MIN_VALUE),
                        RoundingMode.HALF_EVEN);
        return rounded.toString();
    }

    /** The power of ten of a number's first digit. */
    private static int magnitude(double number) {
        return (int) Math.floor(StrictMath.log10(Math.abs(number)));
    }

    /** The reader's notes, after a warning if any participant is simulated. */
    static List<String> notes(Trials trials) {
        List<String> notes = new ArrayList<>();
        if (trials.anySimulated()) {
            notes.add(Condition.SIMULATED_NOTE);
        }
        notes.addAll(trials.notes());
        if (trials.inNoise().size() < trials.blocks().size()) {
            notes.add("Trials without noise have no efficiency, since the ideal observer makes no errors there.");
        }
        return notes;
    }
}
