package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.stats.Estimate;
import dev.limen.study.Variation;
import dev.limen.study.files.Table;
import dev.limen.study.planning.SweepCurve;
import dev.limen.study.planning.Swept;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The part of a sweep that figures can show: the two keys with the most values, and each other key at its first. It
 * follows each learning curve from cell to cell by its place, since a varied key may rename it.
 */
final class SweepSlice {
    static final int MOST_VALUES = 60;
    private static final int MOST_TRACES = 84;
    private static final Estimate NONE = new Estimate(Double.NaN, Double.NaN);

    /** A varied key, and those of its values that are shown, with numbers in rising order. */
    record Varied(Variation variation, int position, List<Integer> choices) {
        boolean isNumeric() {
            return choices.stream().allMatch(choice -> variation.cell(choice) instanceof Number);
        }

        List<String> names() {
            return choices.stream()
                    .map(choice -> Table.format(variation.cell(choice), 6))
                    .toList();
        }

        /** Where a value lies on {@link #axis}. */
        double at(int n) {
            return isNumeric() ? ((Number) variation.cell(choices.get(n))).doubleValue() : n;
        }

        Axis axis() {
            if (!isNumeric()) {
                return Axis.categories(variation.key(), names());
            }
            int last = choices.size() - 1;
            double middle = (at(last / 2) + at((last + 1) / 2)) / 2;
            if (at(0) > 0 && at(last) >= 8 * at(0) && middle < (3 * at(0) + at(last)) / 3.5) {
                return Axis.logarithmic(variation.key());
            }
            return choices.stream().allMatch(choice -> variation.cell(choice) instanceof Long)
                    ? Axis.wholeNumbers(variation.key())
                    : Axis.linear(variation.key());
        }
    }

    /** One learning curve, through the cells. */
    static final class Trace {
        private final SweepCurve sample;
        private final List<Integer> place;
        private final boolean[] renamed;
        private final Map<List<Integer>, NavigableMap<Integer, Estimate>> curves = new HashMap<>();

        private Trace(SweepCurve sample, List<Integer> place) {
            this.sample = sample;
            this.place = place;
            renamed = new boolean[place.size()];
        }

        SweepCurve sample() {
            return sample;
        }

        Estimate at(int x, int y, int step) {
            return curves.getOrDefault(List.of(x, y), new TreeMap<>()).getOrDefault(step, NONE);
        }

        Estimate last(int x, int y) {
            var curve = curves.get(List.of(x, y));
            return curve == null ? NONE : curve.lastEntry().getValue();
        }

        /** The last step less the first. */
        double change(int x, int y) {
            var curve = curves.get(List.of(x, y));
            return curve == null || curve.size() < 2
                    ? Double.NaN
                    : last(x, y).value() - curve.firstEntry().getValue().value();
        }

        List<Integer> steps() {
            return curves.values().stream()
                    .flatMap(curve -> curve.keySet().stream())
                    .distinct()
                    .sorted()
                    .toList();
        }

        /** Its observer or model, and any other label that tells it from the rest. */
        List<String> names(List<Trace> all) {
            List<String> parts = new ArrayList<>();
            for (int n = 0; n < place.size(); n++) {
                int label = n;
                if (n == 0
                        || all.stream()
                                .anyMatch(other -> !other.place.get(label).equals(place.get(label)))) {
                    String column = sample.kind().labels().get(n);
                    String value = Table.format(sample.labels().get(n), 4);
                    parts.add(
                            renamed[n]
                                    ? column + " " + (place.get(n) + 1)
                                    : List.of("contrast", "mask", "noise_sd").contains(column)
                                            ? column + " " + value
                                            : value);
                }
            }
            return parts;
        }

        String name(List<Trace> all) {
            return String.join(", ", names(all));
        }
    }

    private final List<Varied> keys;
    private boolean cut;
    private final Map<List<Object>, Trace> traces = new LinkedHashMap<>();

    SweepSlice(Swept swept) {
        List<Variation> all = swept.variations();
        keys = IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparing(position -> -all.get(position).size()))
                .limit(2)
                .map(position -> key(all.get(position), position))
                .toList();
        int[] choices = new int[all.size()];
        for (int x = 0; x < across().choices().size(); x++) {
            choices[across().position()] = across().choices().get(x);
            for (int y = 0; y < (hasTwoKeys() ? down().choices().size() : 1); y++) {
                if (hasTwoKeys()) {
                    choices[down().position()] = down().choices().get(y);
                }
                add(List.of(x, y), swept.outcomes(choices));
            }
        }
    }

    private static Varied key(Variation variation, int position) {
        Varied typed = new Varied(
                variation,
                position,
                IntStream.range(0, variation.size()).boxed().toList());
        List<Integer> choices = new ArrayList<>(typed.choices());
        if (typed.isNumeric()) {
            choices.sort(Comparator.comparing(choice -> ((Number) variation.cell(choice)).doubleValue()));
        }
        return new Varied(variation, position, thinned(choices, MOST_VALUES));
    }

    /** At most so many, evenly spread, with the first and the last. */
    static <T> List<T> thinned(List<T> values, int most) {
        return values.size() <= most
                ? values
                : IntStream.range(0, most)
                        .mapToObj(n -> values.get((int) Math.round(n * (values.size() - 1.0) / (most - 1))))
                        .toList();
    }

    private void add(List<Integer> cell, List<SweepCurve> outcomes) {
        cut |= outcomes.size() > MOST_TRACES;
        List<List<Object>> known = IntStream.range(0, outcomes.get(0).labels().size())
                .mapToObj(n -> outcomes.stream()
                        .map(one -> one.labels().get(n))
                        .distinct()
                        .toList())
                .toList();
        for (SweepCurve outcome : outcomes.subList(0, Math.min(MOST_TRACES, outcomes.size()))) {
            List<Integer> place = IntStream.range(0, outcome.labels().size())
                    .mapToObj(n -> known.get(n).indexOf(outcome.labels().get(n)))
                    .toList();
            Trace trace = traces.computeIfAbsent(List.of(place, outcome.task()), absent -> new Trace(outcome, place));
            for (int n = 0; n < place.size(); n++) {
                trace.renamed[n] |=
                        !outcome.labels().get(n).equals(trace.sample.labels().get(n));
            }
            NavigableMap<Integer, Estimate> curve = new TreeMap<>(outcome.curve());
            if (hasTwoKeys()) {
                // The figures of two keys show only a curve's ends.
                curve.keySet().retainAll(List.of(curve.firstKey(), curve.lastKey()));
            }
            trace.curves.put(cell, curve);
        }
    }

    Varied across() {
        return keys.get(0);
    }

    Varied down() {
        return keys.get(1);
    }

    boolean hasTwoKeys() {
        return keys.size() > 1 && down().choices().size() > 1;
    }

    /** Whether a cell has more learning curves than are followed. */
    boolean isCut() {
        return cut;
    }

    List<Trace> traces() {
        return List.copyOf(traces.values());
    }
}
