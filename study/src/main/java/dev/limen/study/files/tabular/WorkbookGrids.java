package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The sheets of an xlsx workbook, with each cell as a clean CSV file would have it. */
final class WorkbookGrids {
    private static final int MAX_MEBIBYTES = 256;

    /** Follows a formula in place of its value, so that no cell passes for a number or a blank that it is not. */
    static final String UNCALCULATED = ", a formula that was never calculated; open the workbook in Excel and save it";

    /** What a number format holds besides its codes: quoted, escaped or padding text, and colours or locales. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]");

    private static final Pattern DATE_CODES = Pattern.compile("(?i)[dmyhs]");

    /** The built-in dates and times of ECMA-376, 18.8.30, with those of Chinese, Japanese, Korean and Thai. */
    private static final Pattern BUILT_IN_DATES = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01]");

    /** What a date in ISO 8601 need not say: that it is midnight, or that there are no seconds. */
    private static final Pattern NEEDLESS = Pattern.compile("(T00:00(:00(\\.0+)?)?|(?<=:\\d\\d):00(\\.0+)?)Z?$");

    private final Path file;
    private final Map<Integer, Boolean> dateFormats = new HashMap<>();
    private boolean calculated;

    private WorkbookGrids(Path file) {
        this.file = file;
    }

    static List<RawSheet> of(Path file, Inputs inputs) {
        byte[] bytes = inputs.read(file, MAX_MEBIBYTES);
        if (bytes.length >= 8 && ReadableWorkbook.isOLE2Header(bytes)) {
            throw new InvalidInputException(file + ": this is an old .xls workbook, or one with a password;"
                    + " in Excel, use Save As and choose .xlsx or CSV UTF-8, without a password");
        }
        WorkbookGrids reader = new WorkbookGrids(file);
        return reader.guarded(
                () -> reader.open(bytes).getSheets().map(reader::grid).toList());
    }

    /** The workbook is in memory, so there is nothing to close. */
    private ReadableWorkbook open(byte[] bytes) throws IOException, XMLStreamException {
        WorkbookSurvey survey = WorkbookSurvey.of(file, bytes);
        calculated = survey.isCalculated();
        return new ReadableWorkbook(
                new ByteArrayInputStream(survey.readable()), new ReadingOptions(survey.isStyled(), true));
    }

    private RawSheet grid(Sheet sheet) {
        List<RawSheet.Line> head =
                guarded(() -> lines(sheet).limit(RawSheet.LATEST_HEADER).toList());
        RawSheet.Lines all = action -> {
            Iterator<RawSheet.Line> lines = guarded(() -> lines(sheet).iterator());
            while (guarded(lines::hasNext)) {
                action.accept(guarded(lines::next));
            }
        };
        return new RawSheet(sheet.getName(), RawSheet.NO_SEPARATOR, head, all, List.of());
    }

    private Stream<RawSheet.Line> lines(Sheet sheet) throws IOException {
        return sheet.openStream().map(row -> {
            List<String> cells = new ArrayList<>(row.getCellCount());
            row.forEach(cell -> cells.add(text(cell)));
            return new RawSheet.Line(row.getRowNum(), cells);
        });
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getFormula() != null && (!calculated || cell.getRawValue() == null)) {
            return "=" + cell.getFormula() + UNCALCULATED;
        }
        if (cell.getValue() instanceof BigDecimal number) {
            double value = number.doubleValue();
            if (!isDate(cell)) {
                return Numbers.text(value);
            }
            // A spreadsheet turns 1.5 or 1-2 into a date unasked, and the count of days must not pass for the value.
            return brief((value >= 0 && value < 1 ? cell.asDate().toLocalTime() : cell.asDate()).toString());
        }
        String text = Objects.toString(cell.getValue(), Objects.requireNonNullElse(cell.getRawValue(), ""));
        return isDate(cell) ? brief(text) : text;
    }

    private static String brief(String date) {
        return NEEDLESS.matcher(date).replaceFirst("");
    }

    private boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        return dateFormats.computeIfAbsent(
                Objects.requireNonNullElse(cell.getDataFormatId(), 0),
                id -> format == null
                        ? BUILT_IN_DATES.matcher(id.toString()).matches()
                        : DATE_CODES
                                .matcher(LITERALS.matcher(format).replaceAll(""))
                                .find());
    }

    /** The library reports damage with whatever exception it happens to cause. */
    private <T> T guarded(Callable<T> step) {
        try {
            return step.call();
        } catch (InvalidInputException e) {
            throw e;
        } catch (Exception e) {
            throw new InvalidInputException(
                    file + ": this is not an xlsx workbook, or it is damaged; save it again as .xlsx or CSV UTF-8", e);
        }
    }
}
