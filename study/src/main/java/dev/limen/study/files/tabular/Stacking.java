package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes several rows of one line: a row for each stacked column, or for each repeat in PsychoPy's summary. */
final class Stacking {
    static final List<String> COLUMNS = List.of("name", "value");

    private final List<String> items;
    private final Omissions notes;

    /** Sheets may have different people, so an item need only be in some table. */
    private final Set<String> unseen;

    Stacking(List<String> typed, Omissions notes) {
        items = typed.stream().map(String::strip).toList();
        this.notes = notes;
        unseen = new LinkedHashSet<>(items);
    }

    boolean fits(Header header) {
        return !chosen(header).isEmpty()
                && items.stream().anyMatch(item -> !match(header, item).isEmpty());
    }

    private Set<Integer> chosen(Header header) {
        Set<Integer> chosen = new TreeSet<>();
        if (items.stream().allMatch(item -> item.startsWith("!"))) {
            chosen.addAll(match(header, "*"));
        }
        items.stream().filter(item -> !item.startsWith("!")).forEach(item -> chosen.addAll(match(header, item)));
        items.stream()
                .filter(item -> item.startsWith("!"))
                .forEach(item -> match(header, item).forEach(chosen::remove));
        return chosen;
    }

    /** The columns that an item stands for: COL, FIRST..LAST, a pattern with *, or COL+ with the unnamed ones after. */
    private static List<Integer> match(Header header, String item) {
        String typed = item.startsWith("!") ? item.substring(1) : item;
        List<String> names = header.line().cells();
        Optional<Integer> one = header.find(typed);
        String[] ends = typed.split("\\.\\.", 2);
        if (one.isEmpty() && typed.endsWith("+")) {
            return header.find(typed.substring(0, typed.length() - 1))
                    .map(first -> run(header, first))
                    .orElse(List.of());
        }
        IntStream found;
        if (one.isPresent() && one.get() != Header.TWICE) {
            found = IntStream.of(one.get());
        } else if (ends.length == 2) {
            int first = header.find(ends[0]).orElse(-1);
            int last =
                    ends[1].isEmpty() ? names.size() - 1 : header.find(ends[1]).orElse(-1);
            found = first < 0 ? IntStream.empty() : IntStream.rangeClosed(first, last);
        } else {
            Pattern pattern =
                    Pattern.compile(NamePatterns.glob(Labels.column(typed).replace('/', '_')));
            found = IntStream.range(0, names.size())
                    .filter(n -> pattern.matcher(Labels.column(names.get(n)).replace('/', '_'))
                            .matches());
        }
        return found.filter(n -> !header.line().cell(n).isBlank()).boxed().toList();
    }

    /** A column, and those with no name that follow it. */
    private static List<Integer> run(Header header, int first) {
        return IntStream.range(first, header.width())
                .takeWhile(n -> n >= 0 && (n == first || header.line().cell(n).isBlank()))
                .boxed()
                .toList();
    }

    void apply(Layout layout, Set<String> mentioned) {
        if (items.isEmpty()) {
            unroll(layout);
            return;
        }
        Header header = layout.header;
        for (String item : items) {
            if (match(header, item).isEmpty()) {
                notes.name("Named by " + parameter("stack") + ", and absent from some tables", item);
            } else {
                unseen.remove(item);
            }
        }
        List<Layout.Turn> turns = new ArrayList<>();
        String name = "";
        for (int position : chosen(header)) {
            String own = Labels.clean(header.line().cell(position));
            name = own.isEmpty() ? name : own;
            turns.add(new Layout.Turn(name, List.of(position), !own.isEmpty()));
            notes.name("Columns stacked", name);
        }
        layout.repeat(turns);
        for (String column : COLUMNS) {
            if (layout.has(column) && !mentioned.contains(Layout.OWN + column)) {
                throw new InvalidInputException(layout.source + ": the table has a column " + column + ", and "
                        + parameter("stack") + " makes another; rename the table's with " + parameter("column")
                        + " NAME=" + Layout.OWN + column);
            }
        }
        layout.replace("name", layout.add(row -> row.turn().name()));
        layout.replace("value", layout.add(row -> row.inTurn("value", 0)));
    }

    /** In PsychoPy's summary, each repeat of a condition is one cell further to the right of a column named *_raw. */
    private static void unroll(Layout layout) {
        Header header = layout.header;
        List<List<Integer>> runs = header.positions().entrySet().stream()
                .filter(column -> column.getKey().endsWith("_raw"))
                .map(column -> run(header, column.getValue()))
                .filter(run -> run.size() > 1)
                .toList();
        // The summary's means and counts must not be repeated for someone who reads only those.
        if (runs.stream().noneMatch(run -> layout.used.isEmpty() || layout.used.contains(run.get(0)))) {
            return;
        }
        layout.repeat(IntStream.range(0, runs.stream().mapToInt(List::size).reduce(0, Math::max))
                .mapToObj(n -> new Layout.Turn(
                        "",
                        runs.stream()
                                .map(run -> n < run.size() ? run.get(n) : Layout.ABSENT)
                                .toList(),
                        n == 0))
                .toList());
        for (int n = 0; n < runs.size(); n++) {
            int index = n;
            String name = Labels.column(header.line().cell(runs.get(n).get(0)));
            layout.rename(name, layout.add(row -> row.inTurn(name, index)));
            layout.notes.name("Columns whose repeats run on to the right, and are each read as a row", name);
        }
    }

    Set<String> unseen() {
        return unseen;
    }
}
