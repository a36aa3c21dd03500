package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads users' tables, in any format and as people save them, and keeps count of all that it leaves out. */
public final class TableReader {
    static final String SUBJECT = "subject";
    private static final String FILE = "file";

    /**
     * What there was besides the rows.
     *
     * @param columns of any file, as {@link Labels#column} spells them; a mapped one is under the name it was given
     * @param notes what was left out or taken for granted, a sentence each
     */
    public record Summary(List<String> columns, List<String> notes) {}

    private final DataFiles data;
    private final Inputs inputs;
    private final Consumer<Row> action;
    private final List<RowFilter> filters;
    private final Set<String> required;
    private final Omissions notes = new Omissions();
    private final Spellings spellings = new Spellings();
    private final SubjectNames subjects;
    private final List<FileSearch.FoundFile> files;
    private final Set<String> columns = new LinkedHashSet<>();
    private final Copies copies = new Copies();
    private long rows;
    private long kept;

    private TableReader(DataFiles data, Inputs inputs, Collection<String> wanted, Consumer<Row> action) {
        this.data = data;
        this.inputs = inputs;
        this.action = action;
        filters = RowFilter.of(data.where());
        subjects = new SubjectNames(data.subjectPattern(), notes);
        required = new LinkedHashSet<>(wanted);
        filters.forEach(filter -> required.add(filter.column()));
        required.removeAll(List.of(SUBJECT, FILE));
        required.addAll(data.columns().keySet());
        files = FileSearch.of(data.paths(), inputs, notes);
    }

    /** Hands over each row that is not blank. The header is the first line that has the columns required. */
    public static Summary read(DataFiles data, Inputs inputs, Collection<String> required, Consumer<Row> action) {
        return new TableReader(data, inputs, required, action).readAll();
    }

    private Summary readAll() {
        List<String> refusals = new ArrayList<>();
        for (FileSearch.FoundFile found : files) {
            TableFormat.of(found.file())
                    .open(found.file(), inputs, grids -> read(found, grids))
                    .ifPresentOrElse(refusals::add, () -> copies.compareContent(found.file(), inputs));
        }
        if (rows == 0) {
            throw new InvalidInputException(refusals.get(0));
        }
        spellings.report(notes);
        List<String> sentences = new ArrayList<>(notes.sentences());
        filters.forEach(filter -> sentences.add(filter.note()));
        if (kept == 0) {
            throw new InvalidInputException(data.paths().get(0) + ": no row passes " + parameter("where")
                    + "; check its values. " + String.join(" ", sentences));
        }
        filters.forEach(filter -> columns.remove(filter.column()));
        return new Summary(List.copyOf(columns), List.copyOf(sentences));
    }

    /** Returns the reason, if the file gives no rows and the others can be read without it. */
    private Optional<String> read(FileSearch.FoundFile found, List<RawSheet> grids) throws IOException {
        Path file = found.file();
        Optional<Header> best = InvalidInputException.naming(file, () -> choose(grids));
        if (best.isEmpty() || !best.get().missing().isEmpty()) {
            String refusal = file + ": "
                    + best.map(Header::complaint).orElse(TableFormat.of(file).withoutTable());
            boolean unrelated = best.map(header -> header.missing().size() == required.size())
                    .orElse(true);
            if (found.named() || !unrelated) {
                throw new InvalidInputException(refusal);
            }
            notes.name("Skipped because they have none of the columns", file);
            return Optional.of(refusal);
        }
        copies.compareName(found);
        long before = rows;
        readRows(file, best.get());
        if (rows > before) {
            return Optional.empty();
        }
        notes.name("Files with no rows under the header", file);
        return Optional.of(file + ": there are no rows under the header, and so no trials");
    }

    private Optional<Header> choose(List<RawSheet> grids) {
        List<String> names = grids.stream()
                .map(RawSheet::name)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        Optional<String> sheet = data.sheet().filter(typed -> !names.isEmpty()).map(Labels::clean);
        List<RawSheet> chosen = grids.stream()
                .filter(grid ->
                        sheet.map(Labels.clean(grid.name())::equalsIgnoreCase).orElse(true))
                .toList();
        if (chosen.isEmpty() && sheet.isPresent()) {
            throw new InvalidInputException("there is no sheet " + sheet.get() + "; use one of: " + Labels.some(names));
        }
        List<Header> headers = chosen.stream()
                .flatMap(grid -> Header.best(grid, required, data.columns()).stream())
                .toList();
        List<String> complete = headers.stream()
                .filter(header -> header.missing().isEmpty())
                .map(header -> header.grid().name())
                .distinct()
                .toList();
        if (complete.size() > 1) {
            throw new InvalidInputException("several sheets or variables have the columns: " + Labels.some(complete)
                    + "; choose one with " + parameter("sheet"));
        }
        names.stream()
                .filter(name -> !complete.isEmpty() && !complete.contains(name))
                .forEach(name -> notes.name("Sheets or variables not read", name));
        return headers.stream().min(Header.order());
    }

    private void readRows(Path file, Header header) throws IOException {
        Layout layout = new Layout(file, header, virtualColumns(file, header), spellings);
        RawSheet.Line names = header.line();
        header.grid().lines().forEach(line -> {
            if (line.number() <= names.number() || line.isBlank()) {
                return;
            }
            if (line.cells().equals(names.cells())) {
                notes.count("Repeated headers left out", 1);
            } else {
                offer(new Row(layout, line));
            }
        });
        layout.marks.check();
        notes.count(
                "Lines left out above the header",
                header.grid().head().stream()
                        .filter(line -> line.number() < names.number() && !line.isBlank())
                        .count());
        header.grid().remarks().forEach(remark -> notes.name("Not read as columns", remark));
        data.columns().forEach((name, theirs) -> {
            if (!header.has(theirs)) {
                notes.name("Read under Limen's own name, where the mapped column is absent", name);
            }
        });
        columns.addAll(layout.columns());
    }

    private void offer(Row row) {
        rows++;
        for (int n = 0; n < filters.size(); n++) {
            if (!filters.get(n).keeps(row)) {
                return;
            }
        }
        kept++;
        action.accept(row);
    }

    private Map<String, Supplier<String>> virtualColumns(Path file, Header header) {
        Map<String, Supplier<String>> virtual = new HashMap<>();
        if (subjects.isAskedFor() || !header.positions().containsKey(SUBJECT)) {
            virtual.put(SUBJECT, () -> subjects.of(file));
        }
        if (!header.positions().containsKey(FILE)) {
            virtual.put(FILE, () -> FileSearch.shortName(file, files));
        }
        return virtual;
    }
}
