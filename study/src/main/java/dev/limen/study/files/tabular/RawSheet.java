package dev.limen.study.files.tabular;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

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
        /** Empty past either end. */
        String cell(int position) {
            return position >= 0 && position < cells.size() ? cells.get(position) : "";
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).count();
        }

        boolean hasNumber() {
            return cells.stream().anyMatch(cell -> !Double.isNaN(Numbers.parse(cell.strip())));
        }

        /** Whether its numbers are such as 1, 2, 3, which may name columns. */
        boolean countsUp() {
            double[] numbers = cells.stream()
                    .mapToDouble(cell -> Numbers.parse(cell.strip()))
                    .filter(Double::isFinite)
                    .toArray();
            return IntStream.range(1, numbers.length).allMatch(n -> numbers[n] == numbers[n - 1] + 1);
        }

        /** A colour such as #ff0000, or a key such as #, may start a trial. */
        boolean isComment() {
            String first = cell(0);
            return (first.startsWith("#") || first.startsWith("%"))
                    && (isBlankFrom(1) || first.matches("(?s)[#%]+\\s+\\S.*"));
        }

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

    boolean isText() {
        return separator != NO_SEPARATOR;
    }

    /** Whether most lines have several cells, as they do with the right separator. */
    static boolean isSplit(List<Line> lines) {
        return lines.stream()
                                .filter(line -> !line.isBlank() && !line.isComment())
                                .mapToInt(line -> line.cells().size() > 1 ? 1 : -1)
                                .sum()
                        >= 0
                && lines.stream().anyMatch(line -> line.cells().size() > 1 && !line.isComment());
    }

    /** Whether a comma within a cell may be a decimal mark that the program which saved the file put there. */
    boolean invitesDecimalCommas() {
        return separator != ',' && separator != NO_SEPARATOR;
    }
}
