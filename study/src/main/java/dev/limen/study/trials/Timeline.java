package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts sessions in order, from a column of numbers, dates or labels. It sees every row before it gives any time. */
public final class Timeline {
    private static final Pattern NUMBERED = Pattern.compile("(\\D+)(\\d{1,9})(\\D*)");

    /** What the column holds. Labels and dates become the times 1, 2, 3... */
    public enum TimeKind {
        NUMBERS,
        LABELS,
        /** Dates that most people share, as in a class. */
        SHARED_DATES,
        /** Each person has dates of their own. */
        OWN_DATES
    }

    /**
     * The column, once it is understood.
     *
     * @param values by the column's text: the time, or for a date its day since 1970
     * @param labels by time; empty unless the column holds labels
     */
    public record SessionTimes(TimeKind kind, Map<String, Double> values, Map<Double, String> labels) {
        /** The time of each of the texts that one person has. */
        public Map<String, Double> of(Set<String> own) {
            if (kind == TimeKind.NUMBERS || kind == TimeKind.LABELS) {
                return values;
            }
            List<Double> days = (kind == TimeKind.OWN_DATES ? own : values.keySet())
                    .stream().map(this::value).distinct().sorted().toList();
            return own.stream().collect(Collectors.toMap(text -> text, text -> days.indexOf(value(text)) + 1.0));
        }

        private double value(String text) {
            return Objects.requireNonNull(values.get(text));
        }

        /** The date that a text stands for, as in 2020-05-04; empty unless the column holds dates. */
        public String date(String text) {
            return note().isEmpty()
                    ? ""
                    : LocalDate.ofEpochDay((long) value(text)).toString();
        }

        public Optional<String> note() {
            return switch (kind) {
                case NUMBERS, LABELS -> Optional.empty();
                case SHARED_DATES -> Optional.of("The dates, in order, are sessions 1, 2, 3 and so on.");
                case OWN_DATES ->
                    Optional.of("Each person's own dates, in order, are their sessions 1, 2, 3 and so on. If someone"
                            + " missed a session, give the table a column of session numbers.");
            };
        }
    }

    private record FirstSeen(double number, String place) {}

    private final String column;
    private final List<String> order;
    private final Map<String, FirstSeen> seen = new LinkedHashMap<>();

    /** {@code order} is the labels from first to last, or empty. One that ends in * stands for all that start so. */
    public Timeline(String column, List<String> order) {
        this.column = column;
        this.order = order.stream().map(Labels::clean).toList();
    }

    /** Returns the row's session, as text. */
    public String see(Row row) {
        // As numbers, 01 and 1 are one session; as labels they would be refused.
        boolean number = order.isEmpty() && Double.isFinite(row.numberOrNaN(column));
        String text = number ? row.text(column) : row.label(column);
        if (!seen.containsKey(text)) {
            if (row.isMissing(column)) {
                throw row.error("column " + column + " is empty; fill it in on every row");
            }
            seen.put(text, new FirstSeen(row.numberOrNaN(column) + 0.0, row.place()));
        }
        return text;
    }

    /** From the texts that each person has. */
    public SessionTimes settle(Collection<Set<String>> people) {
        if (!order.isEmpty()) {
            return labels(this::placeInOrder);
        }
        if (seen.values().stream().allMatch(first -> Double.isFinite(first.number()))) {
            Map<String, Double> numbers = new HashMap<>();
            seen.forEach((text, first) -> numbers.put(text, first.number()));
            return new SessionTimes(TimeKind.NUMBERS, numbers, Map.of());
        }
        List<Map<String, LocalDate>> readings = SessionDates.readings(seen.keySet());
        if (!readings.isEmpty()) {
            return dates(readings, people);
        }
        // Labels such as day1 and day2 have an order of their own.
        Set<String> stems = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        seen.keySet().forEach(text -> stems.add(NUMBERED.matcher(text).replaceFirst("$1#$3")));
        if (stems.size() == 1 && seen.keySet().stream().allMatch(NUMBERED.asMatchPredicate())) {
            return labels(text -> Double.parseDouble(NUMBERED.matcher(text).replaceFirst("$2")));
        }
        String odd = seen.keySet().stream()
                .filter(text -> Double.isNaN(first(text).number()))
                .findFirst()
                .orElse(seen.keySet().iterator().next());
        throw new InvalidInputException(
                first(odd).place() + ": column " + column + " has \"" + odd + "\", so it is not all"
                        + " numbers or all dates, and its order is unknown; list its values from first to last in "
                        + parameter("order") + ", where a label such as \"pre*\" gathers all that start so. They are: "
                        + Labels.some(seen.keySet()));
    }

    private FirstSeen first(String text) {
        return Objects.requireNonNull(seen.get(text));
    }

    /** The longest label that fits, so that "day1*" leaves day 10 to "day10*". */
    private double placeInOrder(String text) {
        return 1.0
                + order.indexOf(order.stream()
                        .filter(label -> label.endsWith("*")
                                ? text.regionMatches(true, 0, label, 0, label.length() - 1)
                                : label.equalsIgnoreCase(text))
                        .max(Comparator.comparingInt(String::length))
                        .orElseThrow(() ->
                                new InvalidInputException(first(text).place() + ": column " + column + " has \"" + text
                                        + "\", which is not in " + parameter("order")
                                        + "; add it there, or leave its rows out with "
                                        + parameter("where"))));
    }

    private SessionTimes labels(Function<String, Double> time) {
        Map<String, Double> times = new HashMap<>();
        Map<Double, String> labels = new HashMap<>();
        for (String text : seen.keySet()) {
            times.put(text, time.apply(text));
            double own = time.apply(text);
            labels.putIfAbsent(
                    own, order.isEmpty() ? text : order.get((int) own - 1).replaceFirst("\\*$", ""));
        }
        return new SessionTimes(TimeKind.LABELS, times, labels);
    }

    private SessionTimes dates(List<Map<String, LocalDate>> readings, Collection<Set<String>> people) {
        List<SessionTimes> ways =
                readings.stream().map(dates -> calendar(dates, people)).toList();
        for (Set<String> own : people) {
            if (ways.stream().map(way -> way.of(own)).distinct().count() > 1) {
                String text = new TreeSet<>(own).first();
                throw new InvalidInputException(first(text).place() + ": the dates in column " + column + ", such as "
                        + text + ", could have the day or the month first, and that changes their order; write them"
                        + " as in 2020-05-24, or list them in " + parameter("order"));
            }
        }
        return ways.get(0);
    }

    private static SessionTimes calendar(Map<String, LocalDate> dates, Collection<Set<String>> people) {
        Map<String, Double> days = new HashMap<>();
        dates.forEach((text, date) -> days.put(text, (double) date.toEpochDay()));
        Map<Double, Long> present = people.stream()
                .flatMap(own -> own.stream().map(days::get).distinct())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        boolean shared = present.values().stream().allMatch(count -> 2 * count > people.size());
        return new SessionTimes(shared ? TimeKind.SHARED_DATES : TimeKind.OWN_DATES, days, Map.of());
    }
}
