package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.DataFiles.Heading;
import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the sheets of a file that are to be read, and the line of each that names its columns. */
record HeaderSearch(DataFiles data, Reshaping shape, Omissions notes) {

    boolean isComplete(Header header) {
        return !header.positions().isEmpty() && shape.missing(header).isEmpty();
    }

    /** The header of each sheet to read. Failing that, the one line that comes nearest, if there is any. */
    List<Header> choose(List<RawSheet> grids) {
        Map<String, Header> all = new LinkedHashMap<>();
        for (RawSheet grid : grids) {
            best(grid).ifPresent(header -> all.merge(grid.name(), header, this::likelier));
        }
        List<Header> chosen = new ArrayList<>(all.values());
        boolean byName = !data.sheets().isEmpty() && !data.sheets().contains("*");
        if (byName && grids.stream().anyMatch(grid -> !grid.name().isEmpty())) {
            chosen = data.sheets().stream()
                    .map(typed -> sheet(all, typed))
                    .distinct()
                    .toList();
            Optional<Header> lacking =
                    chosen.stream().filter(header -> !isComplete(header)).findFirst();
            if (lacking.isPresent()) {
                return List.of(lacking.get());
            }
        }
        List<Header> complete = chosen.stream().filter(this::isComplete).toList();
        if (complete.isEmpty()) {
            return chosen.stream().reduce(this::likelier).stream().toList();
        }
        List<String> names =
                complete.stream().map(header -> header.grid().name()).toList();
        // One sheet may be a cleaned copy of another, or another person's, so they are never pooled unasked.
        if (names.size() > 1 && data.sheets().isEmpty() && !complete.stream().allMatch(shape::usesSheetName)) {
            throw new InvalidInputException("several sheets or variables have the columns: " + Labels.some(names)
                    + "; choose one with " + parameter("sheet") + " NAME. If no trial is on two of them, "
                    + parameter("sheet") + " \"*\" reads them all, and the column sheet tells them apart, as in "
                    + parameter("column") + " subject=sheet");
        }
        List<String> read = new ArrayList<>(names);
        for (Header header : complete) {
            if (header.grid().lines() instanceof MatrixRows rows) {
                if (shape.ignores(MatrixRows.COLUMN)) {
                    throw rows.ignored();
                }
                read.addAll(rows.matrices());
            }
        }
        all.keySet().stream()
                .filter(name -> !read.contains(name))
                .forEach(name -> notes.name("Sheets or variables not read", name));
        if (names.size() > 1) {
            names.forEach(name -> notes.name("Sheets or variables read", name));
        }
        return complete;
    }

    private static Header sheet(Map<String, Header> all, String typed) {
        return all.values().stream()
                .filter(header -> Labels.clean(header.grid().name()).equalsIgnoreCase(Labels.clean(typed)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "there is no sheet " + typed + "; use one of: " + Labels.some(all.keySet())));
    }

    /** The first line that has the columns needed, or else the one that comes nearest. */
    private Optional<Header> best(RawSheet grid) {
        List<RawSheet.Line> lines =
                grid.head().stream().filter(line -> !line.isComment()).toList();
        if (data.heading() == Heading.NONE) {
            int width = lines.stream().mapToInt(line -> line.cells().size()).reduce(0, Math::max);
            List<String> numbers =
                    IntStream.rangeClosed(1, width).mapToObj(String::valueOf).toList();
            return Optional.of(Header.of(grid, new RawSheet.Line(0, numbers)));
        }
        Header best = null;
        for (RawSheet.Line line : shape.needsNames() ? grid.head() : belowTitles(lines)) {
            Header header = header(grid, line, Header.of(grid, line).below());
            if (isComplete(header)) {
                return Optional.of(header);
            }
            best = best == null ? header : likelier(best, header);
        }
        return Optional.ofNullable(best);
    }

    /**
     * Where no name marks the header, it is the first line that is too full to be a title. If that one has numbers, a
     * line of names just above it is a header with gaps.
     */
    private static List<RawSheet.Line> belowTitles(List<RawSheet.Line> lines) {
        long fullest = lines.stream().mapToLong(RawSheet.Line::filled).reduce(0, Math::max);
        int first = (int) lines.stream()
                .takeWhile(line -> 3 * line.filled() <= 2 * fullest && fullest > 0)
                .count();
        boolean gaps = first > 0
                && lines.get(first).hasNumber()
                && lines.get(first - 1).filled() > 1
                && !lines.get(first - 1).hasNumber();
        return lines.subList(gaps ? first - 1 : first, lines.size());
    }

    /** {@code rows} show whether a first column with no name holds anything. */
    private Header header(RawSheet grid, RawSheet.Line line, List<RawSheet.Line> rows) {
        Header header = Header.of(grid, line);
        if (line.isBlank() || header.positions().containsKey(Header.ROW_NAME)) {
            return header;
        }
        List<String> cells = new ArrayList<>(line.cells());
        if (cells.get(0).isBlank()) {
            if (rows.stream().anyMatch(row -> !row.cell(0).isBlank())) {
                cells.set(0, Header.ROW_NAME);
            }
        } else if (data.heading() == Heading.ROW_NAMES && grid.isText()) {
            cells.add(0, Header.ROW_NAME);
        }
        return Header.of(grid, new RawSheet.Line(line.number(), cells));
    }

    /** The one that lacks fewer columns, is more than a title, and names rather than numbers them; else the first. */
    private Header likelier(Header first, Header second) {
        Comparator<Header> order = Comparator.comparingInt(
                        (Header header) -> shape.missing(header).size())
                .thenComparing(header -> header.line().isComment())
                .thenComparing(header -> header.names().size() < 2)
                .thenComparing(header -> !RawSheet.isSplit(header.grid().head()))
                .thenComparing(header -> header.line().hasNumber());
        return order.compare(second, first) < 0 ? second : first;
    }

    /** A line as a new header, if that is what it is, as where files have been joined. */
    Optional<Header> again(Layout layout, RawSheet.Line line) {
        Header old = layout.header;
        if (old.line().number() == 0 || !layout.hasNameIn(line)) {
            return Optional.empty();
        }
        // Every row may hold a column's name, such as "present", so the usual row is ruled out before it is read as
        // names.
        if (line.hasNumber() && !old.line().hasNumber()) {
            return Optional.empty();
        }
        Header header = header(old.grid(), line, old.below());
        long known = header.positions().keySet().stream()
                .filter(old.positions()::containsKey)
                .count();
        boolean isHeader = header.positions().keySet().equals(old.positions().keySet())
                || (!line.hasNumber() && (known > 1 || 2 * known >= line.filled()));
        return isHeader && (isComplete(header) || !line.isComment()) ? Optional.of(header) : Optional.empty();
    }
}
