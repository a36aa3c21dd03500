package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The sheets of an xlsx workbook, with each cell as a clean CSV file would have it. */
final class WorkbookGrids {
    private static final int MAX_MEBIBYTES = 256;
    private static final long MAX_UNPACKED = 1L << 30;

    /** What a number format holds besides its codes: quoted or escaped text, and colours or locales. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^]]*]");

    private static final Pattern DATE_CODES = Pattern.compile("[dyDY]");

    private final Path file;
    private final Map<String, Boolean> dateFormats = new HashMap<>();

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
    private ReadableWorkbook open(byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            if (Collections.list(zip.getEntries()).stream()
                            .mapToDouble(ZipArchiveEntry::getSize)
                            .sum()
                    > MAX_UNPACKED) {
                throw new InvalidInputException(
                        file + ": the limit for a workbook is 1,024 MiB unpacked; save the sheet as CSV");
            }
            boolean styled = zip.getEntry("xl/styles.xml") != null;
            return new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(styled, true));
        }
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
        if (cell.getValue() instanceof BigDecimal number) {
            // A spreadsheet turns 1.5 or 1-2 into a date unasked, and the count of days must not pass for the value.
            return cell.getType() == CellType.NUMBER && isDate(cell)
                    ? cell.asDate().toString().replace("T00:00", "")
                    : Numbers.text(number.doubleValue());
        }
        if (cell.getValue() != null) {
            return cell.getValue().toString();
        }
        // A formula that was never calculated is not an empty cell.
        return cell.getFormula() != null ? "=" + cell.getFormula() : Objects.requireNonNullElse(cell.getRawValue(), "");
    }

    private boolean isDate(Cell cell) {
        int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        return (builtIn >= 14 && builtIn <= 17)
                || builtIn == 22
                || dateFormats.computeIfAbsent(
                        Objects.requireNonNullElse(cell.getDataFormatString(), ""),
                        format -> DATE_CODES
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
