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
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text, split at each separator that it might have. Only its start is held; the rest is streamed. */
final class TextGrids {
    static final int MAX_MEBIBYTES = 8192;
    private static final int HEAD_BYTES = 1 << 20;
    private static final int MOST_COMMENTS = 1000;

    /** Excel's way to state the separator, on the first line. */
    private static final Pattern STATED = Pattern.compile("(?i)sep=([;,|\t])\\1*");

    /** Text with no header row has nothing else to show its separator, and may have decimal commas, so that is last. */
    private static final String SEPARATORS = "\t;,";

    /** A cell among spaces: a comment's mark with its first word, text in quotes, or a word. */
    private static final Pattern WORD = Pattern.compile("^[#%]++\\s++\\S++|\"([^\"]*+)\"(?!\\S)|\\S++");

    private static final String E_PRIME = "this is E-Prime's own log, and not a table; open the session's .edat file in"
            + " E-DataAid, and export it as tab-delimited text";

    private final Path file;
    private final byte[] start;

    /** The first lines, whole. */
    private final List<String> top = new ArrayList<>();

    /** The number of lines before the table may start: Excel's statement, and comments, whose quotes need not pair. */
    private int preamble;

    private TextGrids(Path file, byte[] start) {
        this.file = file;
        this.start = start;
        try {
            readTop();
        } catch (CsvParseException e) {
            // This is not text, which the search for a header will say.
        }
        // The last line may be cut off, or have no end to skip to.
        preamble = Math.max(0, Math.min(preamble, top.size() - 1));
    }

    private void readTop() {
        for (CsvRecord line : wholeLines(new ByteArrayInputStream(start))) {
            String text = String.join("", line.getFields());
            if (top.size() == preamble
                    && (text.isBlank()
                            || text.startsWith("#")
                            || text.startsWith("%")
                            || STATED.matcher(text).matches())) {
                preamble++;
            }
            top.add(text);
            if (top.size() > preamble + 1 || top.size() == MOST_COMMENTS) {
                break;
            }
        }
    }

    static List<RawSheet> of(Path file, InputStream stream) throws IOException {
        TextGrids text = new TextGrids(file, stream.readNBytes(HEAD_BYTES));
        String first = text.top.isEmpty() ? "" : text.top.get(0);
        if (first.startsWith("*** Header Start ***")) {
            return List.of(RawSheet.named("", List.of(), action -> {}, List.of(E_PRIME)));
        }
        Matcher stated = STATED.matcher(first);
        List<RawSheet> grids = new ArrayList<>();
        for (char separator : (stated.matches() ? stated.group(1) : SEPARATORS).toCharArray()) {
            grids.add(text.grid(separator, stream));
        }
        if (!stated.matches() && grids.stream().noneMatch(grid -> RawSheet.isSplit(grid.head()))) {
            RawSheet spaced = text.grid(' ', stream);
            // Prose has spaces too, but no numbers in most of its lines.
            List<RawSheet.Line> lines = spaced.head().stream()
                    .filter(line -> !line.isBlank() && !line.isComment())
                    .toList();
            if (2
                            * lines.stream()
                                    .filter(line -> line.hasNumber()
                                            || line.filled() == lines.get(0).filled())
                                    .count()
                    > lines.size()) {
                grids.add(spaced);
            }
        }
        return grids;
    }

    private RawSheet grid(char separator, InputStream rest) {
        List<RawSheet.Line> head = new ArrayList<>();
        try {
            read(new ByteArrayInputStream(start), separator, preamble + RawSheet.LATEST_HEADER, head::add);
        } catch (CsvParseException | InvalidInputException e) {
            // Quoted cells do not parse with the wrong separator, nor where the start was cut off.
        }
        UnaryOperator<RawSheet.Line> named = rowNames(head);
        head.replaceAll(named);
        RawSheet.Lines all = action -> {
            try {
                InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), rest);
                read(whole, separator, Long.MAX_VALUE, line -> action.accept(named.apply(line)));
            } catch (UncheckedIOException e) {
                throw new IOException(e.getMessage(), e);
            } catch (CsvParseException e) {
                throw new InvalidInputException(
                        file + ": this is not a readable table (" + e.getMessage()
                                + "); look there for a quote that is not closed, or save it again as CSV",
                        e);
            }
        };
        return new RawSheet("", separator, head, all, List.of());
    }

    /** R's write.table starts each row with a name in quotes, for which its header has no cell. This adds one. */
    private UnaryOperator<RawSheet.Line> rowNames(List<RawSheet.Line> head) {
        List<RawSheet.Line> table =
                head.stream().filter(line -> line.number() > preamble).toList();
        if (table.size() < 2
                || top.size() < preamble + 2
                || !top.stream().skip(preamble).allMatch(line -> line.startsWith("\""))) {
            return line -> line;
        }
        List<String> names = table.get(0).cells();
        List<RawSheet.Line> rows = table.stream()
                .filter(line -> !line.cells().equals(names) && !line.isBlank())
                .toList();
        boolean fits = rows.stream()
                        .allMatch(row -> row.cells().size() == names.size() + 1
                                && row.cell(0).matches("[\\w.]+"))
                && rows.stream().anyMatch(row -> !row.isBlankFrom(names.size()))
                && rows.stream().map(row -> row.cell(0)).distinct().count() == rows.size();
        List<String> all =
                Stream.concat(Stream.of(Header.ROW_NAME), names.stream()).toList();
        return line -> fits && line.cells().equals(names) ? new RawSheet.Line(line.number(), all) : line;
    }

    private void read(InputStream stream, char separator, long most, Consumer<RawSheet.Line> action) {
        for (int n = 0; n < preamble; n++) {
            if (!STATED.matcher(top.get(n)).matches()) {
                action.accept(new RawSheet.Line(n + 1L, alone(top.get(n), separator)));
            }
        }
        CsvReader<CsvRecord> records =
                separator == ' ' ? wholeLines(stream) : builder(separator).ofCsvRecord(stream);
        records.skipLines(preamble);
        int above = 0;
        long count = 0;
        for (Iterator<CsvRecord> all = records.iterator(); count++ < most && all.hasNext(); ) {
            CsvRecord record = all.next();
            List<String> cells = separator == ' ' ? words(String.join("", record.getFields())) : record.getFields();
            StrayQuotes.split(file, new RawSheet.Line(record.getStartingLineNumber(), cells), separator, above, action);
            above = cells.size();
        }
    }

    private static List<String> alone(String line, char separator) {
        try {
            return separator == ' ' || line.isBlank()
                    ? words(line)
                    : builder(separator).ofCsvRecord(line).iterator().next().getFields();
        } catch (CsvParseException e) {
            return List.of(line);
        }
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group(word.start(1) < 0 ? 0 : 1));
        }
        return words;
    }

    /** No table has these two characters, so each line is one cell. */
    private static CsvReader<CsvRecord> wholeLines(InputStream stream) {
        return builder('\u001f')
                .quoteCharacter('\u001e')
                .trimWhitespacesAroundQuotes(false)
                .allowUnclosedQuote(true)
                .skipEmptyLines(false)
                .ofCsvRecord(stream);
    }

    private static CsvReader.CsvReaderBuilder builder(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }
}
