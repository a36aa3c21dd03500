package dev.limen.study.files.tabular;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * One way to see a file as rows of text: a sheet, a variable, or its lines split at one separator.
 *
 * @param name of the sheet or variable; empty where a file holds one table
 * @param separator {@link #NO_SEPARATOR} unless the file is text
 * @param head the first lines, among which the header is sought
 * @param remarks on what the file holds that cannot be a column here
 */
record RawSheet(String name, char separator, List<Line> head, Lines lines, List<String> remarks) {
    static final char NO_SEPARATOR = 0;
    static final int LATEST_HEADER = 50;

    /** Cells, under the number by which a user would find them. */
    record Line(long number, List<String> cells) {
        boolean isBlank() {
            return isBlankFrom(0);
        }

        boolean isBlankFrom(int first) {
            for (int n = first; n < cells.size(); n++) {
                if (!cells.get(n).isBlank()) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Every line. A file that is streamed can be gone through only once. */
    interface Lines {
        void forEach(Consumer<Line> action) throws IOException;
    }

    /** A table whose names stand apart from its rows, which count from 1. */
    static RawSheet named(String name, List<String> columns, Lines lines, List<String> remarks) {
        return new RawSheet(name, NO_SEPARATOR, List.of(new Line(0, columns)), lines, remarks);
    }

    /** Whether a comma within a cell may be a decimal mark that the program which saved the file put there. */
    boolean invitesDecimalCommas() {
        return separator != ',' && separator != NO_SEPARATOR;
    }
}
