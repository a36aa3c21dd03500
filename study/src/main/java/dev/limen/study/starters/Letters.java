package dev.limen.study.starters;

import dev.limen.vision.GreyImage;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.TreeMap;

/** The ten letters of eye charts, drawn on a grid of 5 x 5 with strokes 1 wide, dark on mid grey. */
final class Letters {
    private static final int SIDE = 64;
    private static final int PIXELS_PER_STROKE = 8;
    private static final int SAMPLES = 2;

    private Letters() {}

    static Map<String, GreyImage> all() {
        Shape stem = line(0.5, 0, 0.5, 5);
        Shape rightStem = line(4.5, 0, 4.5, 5);
        Map<String, GreyImage> letters = new TreeMap<>();
        letters.put("C", draw(arc(0.5, 0.5, 4, 20, 320)));
        letters.put("D", draw(stem, line(0, 0.5, 2.5, 0.5), arc(0.5, 0.5, 4, -90, 180), line(0, 4.5, 2.5, 4.5)));
        letters.put("H", draw(stem, rightStem, line(0, 2.5, 5, 2.5)));
        letters.put("K", draw(stem, line(0.7, 3.1, 5, -0.6), line(2, 2, 5, 5.8)));
        letters.put("N", draw(stem, rightStem, line(0.3, -0.1, 4.7, 5.1)));
        letters.put("O", draw(new Ellipse2D.Double(0.5, 0.5, 4, 4)));
        letters.put(
                "R",
                draw(
                        stem,
                        line(0, 0.5, 3.5, 0.5),
                        arc(2.5, 0.5, 2, -90, 180),
                        line(0, 2.5, 3.5, 2.5),
                        line(3, 2.5, 4.7, 5.5)));
        letters.put(
                "S",
                draw(
                        line(1.5, 0.5, 4.8, 0.5),
                        arc(0.5, 0.5, 2, 90, 180),
                        line(1.5, 2.5, 3.5, 2.5),
                        arc(2.5, 2.5, 2, -90, 180),
                        line(0.2, 4.5, 3.5, 4.5)));
        letters.put("V", draw(line(0.3, -0.5, 2.5, 5.1), line(4.7, -0.5, 2.5, 5.1)));
        letters.put("Z", draw(line(0, 0.5, 5, 0.5), line(4.6, 0.6, 0.4, 4.4), line(0, 4.5, 5, 4.5)));
        return letters;
    }

    private static Shape line(double x1, double y1, double x2, double y2) {
        return new Line2D.Double(x1, y1, x2, y2);
    }

    private static Shape arc(double left, double top, double diameter, double from, double degrees) {
        return new Arc2D.Double(left, top, diameter, diameter, from, degrees, Arc2D.OPEN);
    }

    private static GreyImage draw(Shape... strokes) {
        BasicStroke pen = new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER);
        Area ink = new Area();
        for (Shape stroke : strokes) {
            ink.add(new Area(pen.createStrokedShape(stroke)));
        }
        ink.intersect(new Area(new Rectangle2D.Double(0, 0, 5, 5)));
        return GreyImage.of(SIDE, SIDE, (x, y) -> {
            int inked = 0;
            for (int across = 0; across < SAMPLES; across++) {
                for (int down = 0; down < SAMPLES; down++) {
                    inked += ink.contains(onGrid(x, across), onGrid(y, down)) ? 1 : 0;
                }
            }
            return 128 - 128.0 * inked / (SAMPLES * SAMPLES);
        });
    }

    private static double onGrid(int pixel, int sample) {
        return 2.5 + (pixel + (sample + 0.5) / SAMPLES - SIDE / 2.0) / PIXELS_PER_STROKE;
    }
}
