package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** Watches the numbers read from a file, and refuses a 1,234 or 1.234 whose meaning the others do not settle. */
final class DecimalMarks {
    /** How one mark has been used. */
    private static final class Mark {
        private final BitSet decimalIn = new BitSet();

        /** By column, the complaint about the first number whose mark might set off thousands. */
        private final Map<Integer, InvalidInputException> doubts = new TreeMap<>();

        private boolean decimal;

        void see(Row row, String column, int position, String number, int at) {
            if (at < 0 || decimalIn.get(position)) {
                return;
            }
            if (!Numbers.mayBeGrouped(number, at)) {
                decimal = true;
                decimalIn.set(position);
                doubts.remove(position);
            } else if (!doubts.containsKey(position)) {
                doubts.put(
                        position,
                        row.error("column " + column + " has " + number + ", which could be "
                                + number.replace(',', '.') + " or " + number.replaceAll("[.,]", "")
                                + ", and the file's other numbers do not settle it;"
                                + " save them all with decimal points and without thousands separators"));
            }
        }

        void refuseDoubts() {
            if (!doubts.isEmpty()) {
                throw doubts.values().iterator().next();
            }
        }
    }

    private final RawSheet grid;
    private final Mark comma = new Mark();
    private final Mark point = new Mark();

    DecimalMarks(RawSheet grid) {
        this.grid = grid;
    }

    void see(Row row, String column, int position, String number) {
        comma.see(row, column, position, number, number.indexOf(','));
        point.see(row, column, position, number, number.indexOf('.'));
    }

    /** After the last row, since any number may be the one that settles it. */
    void check() {
        boolean commas = comma.decimal || (grid.invitesDecimalCommas() && headHasDecimalComma());
        if (point.decimal || !point.doubts.isEmpty() || !(commas || grid.separator() == ';')) {
            comma.refuseDoubts();
        }
        if (commas) {
            point.refuseDoubts();
        }
    }

    /** Columns that are not used, such as response times, also show how the file was saved. */
    private boolean headHasDecimalComma() {
        return !point.decimal
                && grid.head().stream()
                        .flatMap(line -> line.cells().stream())
                        .anyMatch(cell -> cell.contains(",")
                                && !Double.isNaN(Numbers.parse(cell))
                                && !Numbers.mayBeGrouped(cell, cell.indexOf(',')));
    }
}
