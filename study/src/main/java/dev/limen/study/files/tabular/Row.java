package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One row of a user's table. Every complaint about it names the file, the line and the column. */
public final class Row {
    private final Layout layout;
    private final RawSheet.Line line;

    /** The cells that have been asked for, as they were meant. */
    private final @Nullable String[] cleaned;

    Row(Layout layout, RawSheet.Line line) {
        this.layout = layout;
        this.line = line;
        cleaned = new String[line.cells().size()];
        if (layout.isShifted(line)) {
            throw error("the row has more cells than the header; put quotes around a cell that holds the separator");
        }
    }

    /** The file, and the line or row. */
    public String place() {
        return place(layout.file, line.number());
    }

    public static String place(Path file, long line) {
        return file + (TableFormat.of(file) == TableFormat.TEXT ? ", line " : ", row ") + line;
    }

    public Path file() {
        return layout.file;
    }

    public long line() {
        return line.number();
    }

    public InvalidInputException error(String message) {
        return new InvalidInputException(place() + ": " + message);
    }

    /** The file's columns, as the user spelt them. */
    public List<String> columns() {
        return layout.header.names();
    }

    public boolean has(String column) {
        return layout.has(column);
    }

    /** Whether the file's name stands in for a column. */
    public boolean isFromFileName(String column) {
        return layout.isVirtual(column);
    }

    /** A cell, without the space around it; empty if the file has no such column. */
    public String text(String column) {
        return cell(column, layout.position(column));
    }

    private String cell(String column, int position) {
        if (position >= cleaned.length) {
            return position == Layout.ABSENT ? layout.otherwise(column) : "";
        }
        String text = cleaned[position];
        if (text == null) {
            text = layout.shared(Labels.clean(line.cells().get(position)));
            if (text.indexOf('\uFFFD') >= 0) {
                throw error("the text in column " + column + " is not UTF-8; save the file as \"CSV UTF-8\"");
            }
            cleaned[position] = text;
        }
        return text;
    }

    /** A cell that names a person or a group, spelt the same however the file was saved. */
    public String label(String column) {
        String text = cell(column, layout.position(column));
        boolean decimalComma = text.indexOf(',') >= 0
                && layout.header.grid().invitesDecimalCommas()
                && !Double.isNaN(Numbers.parse(text));
        return layout.spellings.label(this, column, decimalComma ? text.replace(',', '.') : text);
    }

    /** The label of the person, which must not be blank. */
    public String subject() {
        required("subject");
        return label("subject");
    }

    /** Whether a cell is blank, or says so as R, MATLAB, PsychoPy, jsPsych or a spreadsheet would. */
    public boolean isMissing(String column) {
        return switch (cell(column, layout.position(column))) {
            case "", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL", "#N/A", "None", "undefined", "[]" -> true;
            default -> false;
        };
    }

    /** Whether a cell holds a value that the user typed: in any case, or as the same number, with true as 1. */
    public boolean holds(String column, String typed) {
        String text = text(column);
        return text.equalsIgnoreCase(typed) || Numbers.meaning(text) == Numbers.meaning(typed);
    }

    /** A cell that must not be blank. */
    public String required(String column) {
        String text = text(column);
        if (text.isEmpty()) {
            throw error("column " + column + " is empty; fill it in on every row");
        }
        return text;
    }

    /** A cell as a number, or NaN if it is not one. */
    public double numberOrNaN(String column) {
        int position = layout.position(column);
        String text = cell(column, position);
        double number = Numbers.parse(text);
        if (position != Layout.ABSENT && !Double.isNaN(number)) {
            layout.marks.see(this, column, position, text);
        }
        return number;
    }

    public double number(String column) {
        double number = numberOrNaN(column);
        if (!Double.isFinite(number)) {
            throw error("column " + column + " must be a number, not \"" + text(column)
                    + "\"; correct it, or leave the row out with " + parameter("where"));
        }
        return number;
    }

    public int whole(String column, int least, int most) {
        double number = numberOrNaN(column);
        if (number != Math.rint(number) || number < least || number > most) {
            throw error(String.format(
                    Locale.ROOT,
                    "column %s must be a whole number from %,d to %,d, not \"%s\"",
                    column,
                    least,
                    most,
                    text(column)));
        }
        return (int) number;
    }

    /** A cell that holds 1 or 0, or true or false. */
    public boolean flag(String column) {
        double number = numberOrNaN(column);
        if (number == 1 || number == 0) {
            return number == 1;
        }
        String text = text(column);
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return text.equalsIgnoreCase("true");
        }
        throw error("column " + column + " must be 1 or 0, or true or false, not \"" + text(column) + "\"");
    }
}
