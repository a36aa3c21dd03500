package dev.limen.report.figures;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A drawing with its words.
 *
 * @param name the stem of its files
 */
public record Figure(String name, String title, String caption, Drawing drawing) {
    public Figure renamed(String newName, String newTitle) {
        return new Figure(newName, newTitle, caption, drawing);
    }

    /** A figure for each page of the drawing. The first keeps the name, and the others add their numbers to it. */
    public List<Figure> pages() {
        List<Drawing> pages = drawing.pages();
        return pages.size() == 1
                ? List.of(this)
                : IntStream.rangeClosed(1, pages.size())
                        .mapToObj(n -> new Figure(
                                n == 1 ? name : name + "-" + n,
                                title + " (" + n + " of " + pages.size() + ")",
                                caption,
                                pages.get(n - 1)))
                        .toList();
    }
}
