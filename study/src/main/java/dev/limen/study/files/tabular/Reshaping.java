package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Turns the columns that a table has into those that the options ask for. In order: it stacks, adds the columns of
 * names and constants, maps and merges, and scores. Each step may use the columns of those before.
 */
final class Reshaping {
    static final String SUBJECT = "subject";
    private static final String FILE = "file";
    private static final String SHEET = "sheet";

    private final DataFiles data;
    private final Omissions notes;
    private final NamePatterns patterns;
    private final Spellings spellings = new Spellings();
    private final Stacking stacking;
    private final Scoring scoring;

    /** For each column that must come from the table, the names of which it must have one. */
    private final Map<String, List<String>> needs = new LinkedHashMap<>();

    /** Every name that the options or the command refer to. */
    private final Set<String> mentioned = new HashSet<>();

    /** Columns to merge that no table has had so far. One table may lack some, but a mistyped one would lose trials. */
    private final Set<String> unseen = new LinkedHashSet<>();

    private final Set<String> fixed = new HashSet<>();

    Reshaping(DataFiles data, Collection<String> required, Omissions notes) {
        this.data = data;
        this.notes = notes;
        patterns = new NamePatterns(data.namePatterns(), notes);
        stacking = new Stacking(data.stack(), notes);
        scoring = new Scoring(data.score(), notes);
        fixed.addAll(patterns.columns());
        for (String name : data.constants().keySet()) {
            if (!fixed.add(Labels.column(name))) {
                throw new InvalidInputException(parameter("constant") + " " + name + " is given twice; keep one");
            }
        }
        Set<String> supplied = new HashSet<>(fixed);
        supplied.addAll(List.of(FILE, SHEET));
        supplied.addAll(data.stack().isEmpty() ? List.of() : Stacking.COLUMNS);
        Set<String> wanted = new LinkedHashSet<>(required);
        wanted.remove(SUBJECT);
        wanted.removeIf(name -> data.score().isPresent() && name.equals(DataFiles.CORRECT));
        wanted.addAll(scoring.columns());
        wanted.addAll(data.columns().keySet());
        wanted.removeAll(fixed);
        // "a|b" asks for either column.
        wanted.removeIf(name -> name.contains("|")
                && Stream.of(name.split("\\|"))
                        .anyMatch(one -> fixed.contains(one) || data.columns().containsKey(one)));
        for (String name : wanted) {
            List<String> theirs = data.columns().getOrDefault(name, List.of());
            List<String> names = Stream.concat(theirs.stream().map(Labels::column), Stream.of(name.split("\\|")))
                    .toList();
            mentioned.addAll(names);
            unseen.addAll(theirs.size() > 1 ? theirs : List.of());
            if (!supplied.contains(names.get(0))) {
                needs.put(
                        theirs.isEmpty()
                                ? String.join(" or ", names)
                                : String.join(" or ", theirs) + " (for " + name + ")",
                        names.stream().map(Layout::beforeReplacement).toList());
            }
        }
    }

    /** Whether the columns asked for mark the header. */
    boolean needsNames() {
        return !needs.isEmpty();
    }

    /** Under the names that the user would look for. */
    List<String> missing(Header header) {
        List<String> missing = new ArrayList<>();
        needs.forEach((label, names) -> {
            if (names.stream().noneMatch(name -> has(header, name))) {
                missing.add(label);
            }
        });
        if (!data.stack().isEmpty() && !stacking.fits(header)) {
            missing.add(String.join(", ", data.stack()) + " (to stack)");
        }
        return missing;
    }

    /** A trial that happens to hold a 1 and a 2 is not the header of the columns 1 and 2. */
    private static boolean has(Header header, String name) {
        return header.find(name).isPresent()
                && (Double.isNaN(Numbers.parse(name))
                        || header.line().number() == 0
                        || (header.line().number() == 1 && header.line().countsUp()));
    }

    /** Whether a header has none of the columns, and so belongs to some other kind of table. */
    boolean isUnrelated(Header header) {
        return missing(header).size() == needs.size() + (data.stack().isEmpty() ? 0 : 1);
    }

    /** Whether some columns are asked for, and this is not one of them. */
    boolean ignores(String column) {
        return needsNames() && !mentioned.contains(column);
    }

    boolean usesSheetName(Header header) {
        return mentioned.contains(SHEET) && header.find(SHEET).isEmpty();
    }

    Layout layout(Path file, Supplier<String> shortName, Header header) {
        List<Integer> used = needs.values().stream()
                .flatMap(names -> names.stream().flatMap(name -> header.find(name).stream()))
                .toList();
        Layout layout = new Layout(file, header, used, spellings, notes);
        stacking.apply(layout, mentioned);
        patterns.columns().forEach(name -> layout.replace(name, layout.fixed(() -> patterns.value(file, name))));
        data.constants()
                .forEach((name, value) -> layout.replace(Labels.column(name), layout.fixed(() -> Labels.clean(value))));
        layout.assume(FILE, shortName);
        layout.assume(SHEET, () -> Labels.clean(header.grid().name()));
        Map<String, Integer> mapped = new LinkedHashMap<>();
        data.columns().forEach((name, theirs) -> {
            List<String> found = theirs.stream()
                    .filter(own -> layout.has(Labels.column(own)))
                    .toList();
            found.forEach(unseen::remove);
            if (found.isEmpty() && !fixed.contains(name)) {
                notes.name("Read under Limen's own name, where the mapped column is absent", name);
            } else if (!fixed.contains(name)) {
                mapped.put(name, merged(layout, name, found));
            }
        });
        mapped.forEach(layout::rename);
        scoring.apply(layout);
        layout.assume(SUBJECT, () -> patterns.assumedSubject(file));
        return layout;
    }

    /** The position of one column, or of several as one. PsychoPy gives each loop its own, and fills in one a row. */
    private static int merged(Layout layout, String name, List<String> columns) {
        int[] positions = columns.stream()
                .mapToInt(column -> layout.position(Labels.column(column)))
                .toArray();
        if (positions.length == 1) {
            return positions[0];
        }
        layout.merged.add(name);
        return layout.add(row -> {
            String value = "";
            for (int position : positions) {
                String text = row.cell(name, position);
                if (Row.meansMissing(value)) {
                    value = text.isEmpty() ? value : text;
                } else if (!Row.meansMissing(text) && !Row.areSame(value, text)) {
                    throw row.error("the columns " + String.join(" and ", columns) + " are merged as " + name
                            + ", but have both " + value + " and " + text + "; give " + parameter("column")
                            + " only those of which a row fills in one");
                }
            }
            return value;
        });
    }

    /** The columns that went into a score. */
    List<String> spent() {
        return scoring.columns();
    }

    /** After the last table. */
    void finish() {
        refuseUnseen(unseen, "column");
        refuseUnseen(stacking.unseen(), "stack");
        scoring.finish();
        spellings.report(notes);
    }

    private static void refuseUnseen(Set<String> columns, String option) {
        if (!columns.isEmpty()) {
            throw new InvalidInputException("no table has the column " + Labels.some(columns) + "; correct it in "
                    + parameter(option) + ", or leave it out");
        }
    }
}
