package dev.limen.report.figures;

/**
 * A drawing with its words.
 *
 * @param name the stem of its files
 */
public record Figure(String name, String title, String caption, Drawing drawing) {
    public Figure renamed(String newName, String newTitle) {
        return new Figure(newName, newTitle, caption, drawing);
    }
}
