package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Two quotes that participants typed, in a file whose writer did not escape them, make one cell of all the rows between
 * them. That is valid CSV, so only the likeness of those lines to rows tells it from a text with line breaks.
 */
final class StrayQuotes {
    private StrayQuotes() {}

    /** Hands over a record, or the rows that it has swallowed. {@code above} is the size of the record before. */
    static void split(Path file, RawSheet.Line record, char separator, int above, Consumer<RawSheet.Line> action) {
        int broken = 0;
        for (String cell : record.cells()) {
            broken += hasBreak(cell) ? 1 : 0;
        }
        if (broken == 0) {
            action.accept(record);
            return;
        }
        List<RawSheet.Line> lines = withoutQuoting(record, separator);
        int size = lines.isEmpty() ? 0 : lines.get(0).cells().size();
        boolean alike = lines.stream()
                .allMatch(line -> line.cells().size() == size
                        && line.hasNumber() == lines.get(0).hasNumber());
        if (alike && size > 1 && (size == above || size == record.cells().size())) {
            lines.forEach(action);
            return;
        }
        // Between two cells with line breaks lies a true part of the row.
        List<RawSheet.Line> inner = broken > 1 || lines.size() < 3 ? List.of() : lines.subList(1, lines.size() - 1);
        long rows = inner.stream()
                .filter(line -> line.hasNumber()
                        && line.filled() > 1
                        && 2 * line.cells().size() > above)
                .count();
        if (2 * rows > inner.size()) {
            throw new InvalidInputException(
                    Row.place(file, record.number()) + ": a quote opens here and closes on line "
                            + lines.get(lines.size() - 1).number()
                            + ", and the lines between look like rows; remove both quotes");
        }
        action.accept(record);
    }

    private static boolean hasBreak(String cell) {
        return cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0;
    }

    /** The lines that are not blank, if the quotes around line breaks are taken for plain characters. */
    private static List<RawSheet.Line> withoutQuoting(RawSheet.Line record, char separator) {
        Pattern gap = Pattern.compile(Pattern.quote(String.valueOf(separator)));
        List<RawSheet.Line> lines = new ArrayList<>(List.of(new RawSheet.Line(record.number(), new ArrayList<>())));
        for (String cell : record.cells()) {
            String[] pieces = hasBreak(cell) ? ('"' + cell + '"').split("\r\n|\r|\n", -1) : new String[] {cell};
            for (int n = 0; n < pieces.length; n++) {
                if (n > 0) {
                    lines.add(new RawSheet.Line(record.number() + lines.size(), new ArrayList<>()));
                }
                lines.get(lines.size() - 1)
                        .cells()
                        .addAll(List.of(pieces.length > 1 ? gap.split(pieces[n], -1) : pieces));
            }
        }
        lines.removeIf(RawSheet.Line::isBlank);
        return lines;
    }
}
