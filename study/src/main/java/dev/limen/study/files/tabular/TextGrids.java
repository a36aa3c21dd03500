package dev.limen.study.files.tabular;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.limen.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text, split at each separator that it might have. Only its start is held; the rest is streamed. */
final class TextGrids {
    static final int MAX_MEBIBYTES = 8192;
    private static final int HEAD_BYTES = 1 << 20;

    /** Excel's way to state the separator, on the first line. */
    private static final Pattern STATED = Pattern.compile("(?i)sep=([;,|\t])\\1*");

    private TextGrids() {}

    static List<RawSheet> of(Path file, InputStream stream) throws IOException {
        byte[] start = stream.readNBytes(HEAD_BYTES);
        // No table is split at this character, so each line is one cell.
        Optional<String> stated = head(start, '\u001f').stream()
                .limit(1)
                .map(line -> STATED.matcher(line.cells().get(0)))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst();
        List<RawSheet> grids = new ArrayList<>();
        for (char separator : stated.orElse(",;\t").toCharArray()) {
            List<RawSheet.Line> head = head(start, separator).stream()
                    .skip(stated.isPresent() ? 1 : 0)
                    .toList();
            InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), stream);
            grids.add(new RawSheet("", separator, head, action -> stream(file, whole, separator, action), List.of()));
        }
        return grids;
    }

    private static List<RawSheet.Line> head(byte[] start, char separator) {
        List<RawSheet.Line> lines = new ArrayList<>();
        try {
            Iterator<CsvRecord> records =
                    open(new ByteArrayInputStream(start), separator).iterator();
            while (lines.size() < RawSheet.LATEST_HEADER && records.hasNext()) {
                lines.add(line(records.next()));
            }
        } catch (CsvParseException e) {
            // Quoted cells do not parse with the wrong separator, nor where the start was cut off.
        }
        return lines;
    }

    private static void stream(Path file, InputStream whole, char separator, Consumer<RawSheet.Line> action)
            throws IOException {
        try {
            for (CsvRecord record : open(whole, separator)) {
                action.accept(line(record));
            }
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        } catch (CsvParseException e) {
            throw new InvalidInputException(
                    file + ": this is not a readable table (" + e.getMessage()
                            + "); look there for a quote that is not closed, or save it again as CSV",
                    e);
        }
    }

    private static RawSheet.Line line(CsvRecord record) {
        return new RawSheet.Line(record.getStartingLineNumber(), record.getFields());
    }

    private static CsvReader<CsvRecord> open(InputStream stream, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(stream);
    }
}
