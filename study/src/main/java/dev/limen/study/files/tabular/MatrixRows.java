package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * The lines of a table whose columns are MAT matrices of one shape. Each row of such matrices is a condition in
 * Palamedes, so they must not be pooled unasked.
 *
 * @param matrices as they are named when read alone
 */
record MatrixRows(List<String> matrices, RawSheet.Lines lines) implements RawSheet.Lines {
    /** The column that tells which row of the matrices a line came from. */
    static final String COLUMN = "row";

    @Override
    public void forEach(Consumer<RawSheet.Line> action) throws IOException {
        lines.forEach(action);
    }

    InvalidInputException ignored() {
        return new InvalidInputException("the matrices " + Labels.some(matrices)
                + " have several rows, which may be different conditions; add " + parameter("by") + " " + COLUMN
                + " to keep them apart, or " + parameter("where") + " \"" + COLUMN + "!=0\" to pool them");
    }
}
