package dev.limen.study.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.limen.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a table of text as people save it. The header is the first line that has the columns wanted, which also tells
 * whether commas, semicolons or tabs separate them.
 */
public final class CsvRows {
    private static final int MAX_MEBIBYTES = 256;
    private static final int LATEST_HEADER = 50;
    private static final Pattern GAPS = Pattern.compile("[\\h._-]+");

    /** A line of the file, read as if it were the header. */
    private record Header(char separator, long line, List<String> columns, List<String> missing) {}

    private CsvRows() {}

    /** A column's name as it is compared: in lower case, with "_" between its words. */
    public static String normalise(String name) {
        return GAPS.matcher(Row.clean(name)).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** Hands over each row that is not blank, and returns the normalised names of the columns. */
    public static List<String> read(Path file, Inputs inputs, Collection<String> required, Consumer<Row> action) {
        byte[] bytes = inputs.read(file, MAX_MEBIBYTES);
        try {
            Header header = findHeader(file, bytes, required);
            Row.Layout layout = new Row.Layout(file, header.columns(), header.separator() != ',');
            try (CsvReader<CsvRecord> csv = open(bytes, header.separator())) {
                List<String> title = List.of();
                for (CsvRecord record : csv) {
                    long line = record.getStartingLineNumber();
                    if (line == header.line()) {
                        title = record.getFields();
                    } else if (line > header.line()
                            && !isBlank(record)
                            && !record.getFields().equals(title)) {
                        action.accept(new Row(layout, line, record.getFields()));
                    }
                }
            }
            return header.columns();
        } catch (CsvParseException | IOException | UncheckedIOException e) {
            if (e.getCause() instanceof InvalidInputException own) {
                throw own;
            }
            throw new InvalidInputException(
                    file + ": this is not a readable table (" + e.getMessage() + "); save it as CSV", e);
        }
    }

    private static boolean isBlank(CsvRecord record) {
        for (int n = 0; n < record.getFieldCount(); n++) {
            if (!record.getField(n).isBlank()) {
                return false;
            }
        }
        return true;
    }

    private static Header findHeader(Path file, byte[] bytes, Collection<String> required) throws IOException {
        Header best = new Header(',', 0, List.of(), List.copyOf(required));
        for (char separator : new char[] {',', ';', '\t'}) {
            try (CsvReader<CsvRecord> csv = open(bytes, separator)) {
                Iterator<CsvRecord> records = csv.iterator();
                for (int n = 0; n < LATEST_HEADER && records.hasNext(); n++) {
                    CsvRecord record = records.next();
                    List<String> columns =
                            record.getFields().stream().map(CsvRows::normalise).toList();
                    List<String> missing = required.stream()
                            .filter(name -> !columns.contains(name))
                            .toList();
                    Header header = new Header(separator, record.getStartingLineNumber(), columns, missing);
                    if (missing.isEmpty()) {
                        return header;
                    }
                    best = best.line() == 0 || missing.size() < best.missing().size() ? header : best;
                }
            } catch (CsvParseException e) {
                // Quoted fields do not parse with the wrong separator.
            }
        }
        String found = best.columns().stream().limit(40).collect(Collectors.joining(", "));
        boolean text = found.length() < 2000 && found.chars().noneMatch(c -> c < ' ' || c == '\uFFFD');
        throw new InvalidInputException(file + ": there is no column " + String.join(", ", best.missing()) + "; "
                + (found.isEmpty()
                        ? "the file is empty"
                        : text ? "the columns found are " + found : "save the file as CSV in UTF-8"));
    }

    private static CsvReader<CsvRecord> open(byte[] bytes, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(new ByteArrayInputStream(bytes));
    }
}
