package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of a user's table. Every complaint about it names the file, the line and the column. */
public final class Row {
    private final Layout layout;
    private final RawSheet.Line line;
    private final Layout.Turn turn;

    /** The cells that have been asked for, as they were meant. */
    private final @Nullable String[] cleaned;

    Row(Layout layout, RawSheet.Line line, Layout.Turn turn) {
        this.layout = layout;
        this.line = line;
        this.turn = turn;
        cleaned = new String[layout.width + layout.made.size()];
    }

    /** The file, the line or row, and the column if several are stacked. */
    public String place() {
        return layout.place(line.number()) + (turn.name().isEmpty() ? "" : ", under " + turn.name());
    }

    public static String place(Path file, long line) {
        return file + (TableFormat.of(file) == TableFormat.TEXT ? ", line " : ", row ") + line;
    }

    public Path file() {
        return layout.file;
    }

    /** The same object for all the rows under one header, which have the same columns. */
    public Object table() {
        return layout;
    }

    public long line() {
        return line.number();
    }

    public InvalidInputException error(String message) {
        return new InvalidInputException(place() + ": " + message);
    }

    /** The file's columns, as the user spelt them, and those that are merged from them. */
    public List<String> columns() {
        return Stream.concat(
                        layout.header.names().stream(),
                        layout.merged.stream()
                                .filter(name -> layout.header.find(name).isEmpty()))
                .toList();
    }

    /** The columns once the options have been applied, less any whose name is not unique. */
    public List<String> reshapedColumns() {
        return layout.columns().stream().filter(layout::isUnique).toList();
    }

    public boolean has(String column) {
        return layout.has(column);
    }

    /** Whether the file's name stands in for a column that nothing else gives. */
    public boolean isFromFileName(String column) {
        return layout.isAssumed(column);
    }

    /** A cell, without the space around it; empty if the file has no such column. */
    public String text(String column) {
        return cell(column, layout.position(column));
    }

    Layout.Turn turn() {
        return turn;
    }

    String inTurn(String column, int index) {
        return cell(column, turn.positions().get(index));
    }

    String cell(String column, int position) {
        if (position == Layout.ABSENT) {
            return "";
        }
        String text = cleaned[position];
        if (text == null) {
            text = position < layout.width
                    ? layout.shared(Labels.clean(line.cell(position)))
                    : layout.made.get(position - layout.width).apply(this);
            if (text.indexOf('\uFFFD') >= 0 && position < layout.width) {
                throw error("the text in column " + column + " is not UTF-8; save the file as \"CSV UTF-8\"");
            }
            if (text.endsWith(WorkbookGrids.UNCALCULATED)) {
                throw error("column " + column + " holds " + text);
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
        return meansMissing(text(column));
    }

    static boolean meansMissing(String text) {
        return switch (text) {
            case "", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL", "#N/A", "None", "undefined", "[]" -> true;
            default -> false;
        };
    }

    /** Whether a cell holds a value that the user typed: in any case, or as the same number, with true as 1. */
    public boolean holds(String column, String typed) {
        return areSame(text(column), typed);
    }

    static boolean areSame(String text, String typed) {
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
        if (!Double.isNaN(number) && !layout.fixed.get(position)) {
            layout.marks.see(this, column, position, text);
        }
        return number;
    }

    public double number(String column) {
        double number = numberOrNaN(column);
        if (!Double.isFinite(number)) {
            throw error("column " + column + " must be a number, not \"" + text(column)
                    + "\"; correct it. If the row is neither a trial nor a header, leave it out with "
                    + parameter("where"));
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
        double plain = numberOrNaN(column);
        double number = Double.isNaN(plain) ? Numbers.meaning(text(column)) : plain;
        if (number != 1 && number != 0) {
            throw error("column " + column + " must be 1 or 0, or true or false, not \"" + text(column) + "\"");
        }
        return number == 1;
    }
}
