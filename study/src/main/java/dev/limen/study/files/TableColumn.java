package dev.limen.study.files;

import java.util.List;
import java.util.Locale;

/**
 * A column of a table.
 *
 * @param unit empty for text, counts and pure numbers
 */
public record TableColumn(String name, Type type, String unit) {
    /** What a column's cells hold. A cell of any type may be empty. */
    public enum Type {
        TEXT,
        INTEGER,
        NUMBER;

        /** Its name in run.json and in the manual. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A column with no unit, of the narrowest type that holds these cells.
     *
     * @hidden
     */
    public static TableColumn holding(String name, List<Object> cells) {
        List<Object> filled = cells.stream().filter(cell -> !cell.equals("")).toList();
        boolean numbers = !filled.isEmpty() && filled.stream().allMatch(Number.class::isInstance);
        Type type =
                !numbers ? Type.TEXT : filled.stream().anyMatch(Double.class::isInstance) ? Type.NUMBER : Type.INTEGER;
        return new TableColumn(name, type, "");
    }

    /** A number that needs more digits than the others is held as text, already rounded. */
    boolean accepts(Object cell) {
        if (cell instanceof String text) {
            return type == Type.TEXT
                    || text.isEmpty()
                    || (type == Type.NUMBER && Character.isDigit(text.charAt(text.startsWith("-") ? 1 : 0)));
        }
        return switch (type) {
            case TEXT -> false;
            case INTEGER -> cell instanceof Integer || cell instanceof Long || cell.equals(Double.NaN);
            case NUMBER -> cell instanceof Number;
        };
    }
}
