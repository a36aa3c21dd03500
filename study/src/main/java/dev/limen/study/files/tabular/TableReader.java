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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads users' tables, in any format and as people save them, and keeps count of all that it leaves out. */
public final class TableReader {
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
    private final Omissions notes = new Omissions();
    private final Reshaping shape;
    private final HeaderSearch headers;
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
        Set<String> required = new LinkedHashSet<>(wanted);
        filters.forEach(filter -> required.add(filter.column()));
        shape = new Reshaping(data, required, notes);
        headers = new HeaderSearch(data, shape, notes);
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
        shape.finish();
        List<String> sentences = new ArrayList<>(notes.sentences());
        filters.forEach(filter -> sentences.add(filter.note()));
        if (kept == 0) {
            throw new InvalidInputException(data.paths().get(0) + ": no row passes " + parameter("where")
                    + "; check its values. " + String.join(" ", sentences));
        }
        filters.forEach(filter -> columns.remove(filter.column()));
        shape.spent().forEach(columns::remove);
        return new Summary(List.copyOf(columns), List.copyOf(sentences));
    }

    /** Returns the reason, if the file gives no rows and the others can be read without it. */
    private Optional<String> read(FileSearch.FoundFile found, List<RawSheet> grids) throws IOException {
        Path file = found.file();
        List<Header> chosen = InvalidInputException.naming(file, () -> headers.choose(grids));
        if (chosen.isEmpty() || !headers.isComplete(chosen.get(0))) {
            Optional<Header> best = chosen.stream().findFirst();
            String refusal = file + ": "
                    + best.map(header -> header.complaint(shape.missing(header)))
                            .orElse(TableFormat.of(file).withoutTable());
            if (found.named() || !best.map(shape::isUnrelated).orElse(true)) {
                throw new InvalidInputException(refusal);
            }
            notes.name("Skipped because they have none of the columns", file);
            return Optional.of(refusal);
        }
        copies.compareName(found);
        long before = rows;
        for (Header header : chosen) {
            new Pass(file, header).run();
        }
        if (rows > before) {
            return Optional.empty();
        }
        notes.name("Files with no rows under the header", file);
        return Optional.of(file + ": there are no rows under the header, and so no trials");
    }

    /** One sheet, from top to bottom. */
    private final class Pass {
        private final Path file;
        private final Header first;
        private Layout layout;

        Pass(Path file, Header first) {
            this.file = file;
            this.first = first;
            layout = shape.layout(file, () -> FileSearch.shortName(file, files), first);
        }

        void run() throws IOException {
            Consumer<Row> offer = TableReader.this::offer;
            first.grid().lines().forEach(line -> {
                if (line.number() == first.line().number() || line.isBlank()) {
                    return;
                }
                if (line.number() < first.line().number()) {
                    notes.count("Lines left out above the header", 1);
                    return;
                }
                Optional<Header> again = headers.again(layout, line);
                if (again.isPresent()) {
                    restart(again.get());
                } else if (layout.isComment(line)) {
                    notes.count("Comments left out", 1);
                } else {
                    layout.forEachRow(line, offer);
                }
            });
            finish();
            if (layout.has(JsonGrids.ARRAY)) {
                notes.name(
                        "Files with several arrays of trials, which the column " + JsonGrids.ARRAY
                                + " numbers (if each is a person, add " + parameter("column") + " subject="
                                + JsonGrids.ARRAY + ")",
                        file);
            }
            first.grid().remarks().forEach(remark -> notes.name("Not read as columns", remark));
        }

        private void restart(Header header) {
            if (header.line().cells().equals(layout.header.line().cells())) {
                notes.count("Repeated headers left out", 1);
                return;
            }
            if (!headers.isComplete(header)) {
                throw layout.error(
                        header.line(), "a new header starts here, and " + header.complaint(shape.missing(header)));
            }
            notes.count("Further headers, by whose names the rows under them are read", 1);
            finish();
            layout = shape.layout(file, () -> FileSearch.shortName(file, files), header);
        }

        private void finish() {
            layout.marks.check();
            columns.addAll(layout.columns());
        }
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
}
