package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the rows under one header share. The columns that {@link Reshaping} makes come after the table's own. */
final class Layout {
    static final int ABSENT = Integer.MAX_VALUE;

    /** Goes before the name of a column whose place an option has taken. */
    static final String OWN = "own_";

    private static final int RECENT = 1 << 12;

    /**
     * One of the rows that a line gives.
     *
     * @param positions of the cells that differ from those of the line's other rows
     * @param always whether there is a row even if those are blank
     */
    record Turn(String name, List<Integer> positions, boolean always) {}

    final Path file;

    /** The file, and the sheet if it has one. */
    final String source;

    final Header header;
    final int width;

    /** The positions of the table's columns that are certain to be read. */
    final Set<Integer> used;

    final DecimalMarks marks;
    final Spellings spellings;
    final Omissions notes;
    final List<Function<Row, String>> made = new ArrayList<>();
    final List<String> merged = new ArrayList<>();

    /** The positions of the columns with one value, which does not come from the table's cells. */
    final BitSet fixed = new BitSet();

    /** The columns, and then any further names that have been asked for. */
    private final Map<String, Integer> positions;

    /** Columns that every table has unasked, such as the file's name. */
    private final Map<String, Integer> assumed = new HashMap<>();

    private final BitSet named = new BitSet();
    private final String[] telltales;
    private List<Turn> turns = List.of(new Turn("", List.of(), true));

    /** Cells by their hash. Most repeat thousands of times, and readers that keep them can then share one copy. */
    private final String[] recent = new String[RECENT];

    Layout(Path file, Header header, List<Integer> used, Spellings spellings, Omissions notes) {
        this.file = file;
        this.header = header;
        this.used = new HashSet<>(used);
        this.spellings = spellings;
        this.notes = notes;
        source = file
                + (header.grid().name().isEmpty() ? "" : ", " + header.grid().name());
        positions = new LinkedHashMap<>(header.positions());
        width = header.width();
        IntStream.range(0, width).filter(n -> !header.line().cell(n).isBlank()).forEach(named::set);
        marks = new DecimalMarks(header.grid());
        telltales = Stream.concat(
                        used.stream().map(header.line()::cell),
                        header.names().stream().limit(2))
                .map(String::strip)
                .filter(name -> !name.isEmpty() && Double.isNaN(Numbers.parse(name)))
                .distinct()
                .toArray(String[]::new);
    }

    /** The name in the file of a column that may have been replaced. */
    static String beforeReplacement(String name) {
        return name.matches(OWN + "(name|value|correct)") ? name.substring(OWN.length()) : name;
    }

    /** Returns the position of a new column. A cell of it is worked out when first used. */
    int add(Function<Row, String> cell) {
        made.add(cell);
        return width + made.size() - 1;
    }

    /** The same for a column with one value, which may fail or need a note, and so waits until it is used. */
    int fixed(Supplier<String> value) {
        List<String> known = new ArrayList<>(1);
        int position = add(row -> {
            if (known.isEmpty()) {
                known.add(value.get());
            }
            return known.get(0);
        });
        fixed.set(position);
        return position;
    }

    void assume(String name, Supplier<String> value) {
        if (Header.find(positions, name).isEmpty()) {
            assumed.put(name, fixed(value));
        }
    }

    void rename(String name, int position) {
        positions.remove(name);
        positions.put(name, position);
    }

    /** The same, but any column of that name is kept under another. */
    void replace(String name, int position) {
        int old = lookUp(name);
        if (old != ABSENT) {
            rename(OWN + name, old);
            notes.name("Columns that an option replaces", name + " (now " + OWN + name + ")");
        }
        rename(name, position);
    }

    /** Makes several rows of each line. The cells that they take in turn are then no longer columns. */
    void repeat(List<Turn> all) {
        turns = all;
        Set<Integer> taken = new HashSet<>();
        all.forEach(turn -> taken.addAll(turn.positions()));
        taken.remove(ABSENT);
        taken.forEach(named::set);
        used.addAll(taken);
        positions.values().removeAll(taken);
    }

    /** A line that is as full as a row and has numbers may be one, with a name such as "# 1" at its start. */
    boolean isComment(RawSheet.Line line) {
        return line.isComment()
                && (header.grid().separator() == ' ' || line.cells().size() != width || !line.hasNumber());
    }

    /** A quick test that nearly every line fails unless it is a header. */
    boolean hasNameIn(RawSheet.Line line) {
        for (String cell : line.cells()) {
            String text = cell.strip();
            for (String name : telltales) {
                if (name.equalsIgnoreCase(text)) {
                    return true;
                }
            }
        }
        return false;
    }

    void forEachRow(RawSheet.Line line, Consumer<Row> action) {
        checkCells(line);
        for (int n = 0; n < turns.size(); n++) {
            Turn turn = turns.get(n);
            if (turn.always()
                    || turn.positions().stream().anyMatch(at -> !line.cell(at).isBlank())) {
                action.accept(new Row(this, line, turn));
            }
        }
    }

    /** Refuses a line whose cells may not be under their names, and counts those that are under none. */
    private void checkCells(RawSheet.Line line) {
        int size = line.cells().size();
        if (size != width && header.grid().isText()) {
            if (size > width
                    && !line.isBlankFrom(named.length())
                    && header.line().number() > 0) {
                boolean all =
                        header.below().stream().allMatch(row -> row.cells().size() == width + 1);
                throw error(
                        line,
                        "the row has more cells than the header; put quotes around a cell that holds the separator"
                                + (all
                                        ? ", or name every column. If the first cells are R's row names, add "
                                                + parameter("row_names")
                                        : ""));
            }
            // Neither spaces nor a lack of names would show which cell is missing.
            if (header.grid().separator() == ' ' || header.line().number() == 0) {
                throw error(
                        line,
                        "the row has " + size + " cells, where others have " + width
                                + "; give every row the same number, with NA for a missing value");
            }
        }
        for (int n = named.nextClearBit(0); n < size; n = named.nextClearBit(n + 1)) {
            String cell = line.cell(n).strip();
            if (!cell.isEmpty() && used.contains(n - 1) && !Double.isNaN(Numbers.parse(cell))) {
                String before = header.line().cell(n - 1).strip();
                throw error(
                        line,
                        "the cell after column " + before + " has " + cell + ", and no name in the header; give"
                                + " its column one. If it holds more values of " + before + ", add "
                                + parameter("stack") + " \""
                                + before + "+\" and read the column value");
            }
            notes.count("Cells not read because their column has no name", cell.isEmpty() ? 0 : 1);
        }
    }

    String place(long line) {
        return source + (header.grid().isText() ? ", line " : ", row ") + line;
    }

    InvalidInputException error(RawSheet.Line line, String message) {
        return new InvalidInputException(place(line.number()) + ": " + message);
    }

    boolean has(String column) {
        return lookUp(column) != ABSENT;
    }

    boolean isUnique(String column) {
        return lookUp(column) != Header.TWICE;
    }

    boolean isAssumed(String column) {
        return assumed.containsKey(column);
    }

    private int lookUp(String column) {
        Integer known = positions.get(column);
        if (known == null) {
            known = Header.find(positions, column).orElse(assumed.getOrDefault(column, ABSENT));
            positions.put(column, known);
        }
        return known;
    }

    /** The columns, each once, under the name that it has been read by. */
    List<String> columns() {
        Map<Object, String> byPosition = new LinkedHashMap<>();
        positions.forEach((name, position) -> byPosition.put(position == Header.TWICE ? name : position, name));
        byPosition.remove(ABSENT);
        byPosition.values().removeIf(this::isAssumed);
        return List.copyOf(byPosition.values());
    }

    int position(String column) {
        int position = lookUp(column);
        if (position == Header.TWICE) {
            throw new InvalidInputException(source + ": two columns are named " + column + "; rename one");
        }
        return position;
    }

    String shared(String text) {
        int slot = text.hashCode() & (RECENT - 1);
        if (!text.equals(recent[slot])) {
            recent[slot] = text;
        }
        return recent[slot];
    }
}
