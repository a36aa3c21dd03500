package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.util.List;

/** Something to draw on a white page. Lengths are in points, from the top left. */
public interface Drawing {
    int width();

    int height();

    void draw(Graphics2D page);

    /** This in parts that each fit a page. */
    default List<Drawing> pages() {
        return List.of(this);
    }
}
