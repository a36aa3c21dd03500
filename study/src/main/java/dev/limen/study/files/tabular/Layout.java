package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What the rows of a file share. */
final class Layout {
    static final int ABSENT = Integer.MAX_VALUE;
    private static final int RECENT = 1 << 12;

    final Path file;
    final Header header;
    final DecimalMarks marks;
    final Spellings spellings;

    /** Columns that the file's name gives. Each is worked out when first used, since that may fail or need a note. */
    private final Map<String, Supplier<String>> virtual;

    private final Map<String, String> virtualValues = new HashMap<>();

    /** The header's columns, and then any further names that have been asked for. */
    private final Map<String, Integer> positions;

    /** Cells by their hash. Most repeat thousands of times, and readers that keep them can then share one copy. */
    private final String[] recent = new String[RECENT];

    /** The header's cells, without those that trailing separators add. */
    private final int named;

    Layout(Path file, Header header, Map<String, Supplier<String>> virtual, Spellings spellings) {
        this.file = file;
        this.header = header;
        this.virtual = virtual;
        this.spellings = spellings;
        positions = new LinkedHashMap<>(header.positions());
        int width = header.line().cells().size();
        while (width > 0 && header.line().isBlankFrom(width - 1)) {
            width--;
        }
        named = width;
        marks = new DecimalMarks(header.grid(), header.line().cells().size());
    }

    /** Whether a stray separator has pushed a cell past the columns. A sheet may have remarks beside its table. */
    boolean isShifted(RawSheet.Line line) {
        return line.cells().size() > header.line().cells().size()
                && header.grid().separator() != RawSheet.NO_SEPARATOR
                && !line.isBlankFrom(named);
    }

    boolean has(String column) {
        return lookUp(column) != ABSENT || isVirtual(column);
    }

    private int lookUp(String column) {
        Integer known = positions.get(column);
        return known != null
                ? known
                : positions.computeIfAbsent(column, name -> header.find(name).orElse(ABSENT));
    }

    /** The columns, each once, under the name that it has been read by. */
    Collection<String> columns() {
        Map<Object, String> byPosition = new LinkedHashMap<>();
        positions.forEach((name, position) -> byPosition.put(position == Header.TWICE ? name : position, name));
        byPosition.remove(ABSENT);
        return byPosition.values();
    }

    int position(String column) {
        int position = isVirtual(column) ? ABSENT : lookUp(column);
        if (position == Header.TWICE) {
            throw new InvalidInputException(file + ": two columns are named " + column + "; rename one");
        }
        return position;
    }

    boolean isVirtual(String column) {
        return virtual.containsKey(column);
    }

    /** The value of a column that is not in the file. */
    String otherwise(String column) {
        Supplier<String> value = virtual.get(column);
        return value == null ? "" : virtualValues.computeIfAbsent(column, unseen -> value.get());
    }

    String shared(String text) {
        int slot = text.hashCode() & (RECENT - 1);
        if (!text.equals(recent[slot])) {
            recent[slot] = text;
        }
        return recent[slot];
    }
}
