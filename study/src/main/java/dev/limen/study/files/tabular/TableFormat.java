package dev.limen.study.files.tabular;

import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.MatFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that hold tables. */
enum TableFormat {
    TEXT("the file is empty"),
    WORKBOOK("the workbook is empty"),
    MAT("it holds no table; save vectors of one length, a struct, or a cell matrix with a header row"),
    JSON("it holds no trials; save an array of objects, one for each trial, as jsPsych does");

    private final String withoutTable;

    TableFormat(String withoutTable) {
        this.withoutTable = withoutTable;
    }

    /** What is made of a file's grids while it is open. */
    interface Use<T> {
        T of(List<RawSheet> grids) throws IOException;
    }

    /** The format that a file's extension stands for. */
    static Optional<TableFormat> named(Path file) {
        String name = file.toString();
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "csv", "tsv", "txt", "dat" -> Optional.of(TEXT);
            case "xlsx", "xlsm", "xls" -> Optional.of(WORKBOOK);
            case "mat" -> Optional.of(MAT);
            case "json" -> Optional.of(JSON);
            default -> Optional.empty();
        };
    }

    static TableFormat of(Path file) {
        return named(file).orElse(TEXT);
    }

    String withoutTable() {
        return withoutTable;
    }

    <T> T open(Path file, Inputs inputs, Use<T> use) {
        try {
            return switch (this) {
                case TEXT -> inputs.stream(file, TextGrids.MAX_MEBIBYTES, (in, size) -> use.of(TextGrids.of(file, in)));
                case WORKBOOK -> use.of(WorkbookGrids.of(file, inputs));
                case MAT -> use.of(MatGrids.of(MatFiles.variables(file, inputs)));
                case JSON -> use.of(JsonGrids.of(file, inputs));
            };
        } catch (IOException e) {
            throw Inputs.unreadable(file, e);
        }
    }
}
