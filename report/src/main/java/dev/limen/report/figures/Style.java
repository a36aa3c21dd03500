package dev.limen.report.figures;

import dev.limen.internal.Printable;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.util.ShapeUtils;

/** The house style. */
public final class Style {
    /** Seven inches: two journal columns. */
    static final int FULL_WIDTH = 504;

    /** Liberation Sans, which PDFBox carries under the Open Font License. It has the metrics of Arial. */
    static final Font FONT =
            load("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf").deriveFont(8f);

    static final Shape DOT = new Ellipse2D.Double(-1.2, -1.2, 2.4, 2.4);
    static final Stroke THIN = new BasicStroke(0.6f);
    static final Stroke LINE = new BasicStroke(1.1f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    static final Stroke DASHED =
            new BasicStroke(0.9f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0);
    static final Color GREY = new Color(0x707070);

    /** Okabe and Ito's colours, which stay distinct in the common kinds of colour blindness. */
    private static final List<Integer> COLOURS =
            List.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x707070);

    private static final List<Shape> MARKERS = List.of(
            new Ellipse2D.Double(-2, -2, 4, 4),
            new Rectangle2D.Double(-1.8, -1.8, 3.6, 3.6),
            ShapeUtils.createUpTriangle(2.2f),
            ShapeUtils.createDiamond(2.6f),
            ShapeUtils.createDownTriangle(2.2f));

    private Style() {}

    static Color colour(int series) {
        return new Color(COLOURS.get(series % COLOURS.size()));
    }

    static Shape marker(int series) {
        return MARKERS.get(series % MARKERS.size());
    }

    /** A marker with an arrow each way that the truth may lie. */
    static Shape withArrows(Shape marker, Point point) {
        List<Boolean> upRightDownLeft = List.of(
                point.bound().mayBeHigher(),
                point.xBound().mayBeHigher(),
                point.bound().mayBeLower(),
                point.xBound().mayBeLower());
        if (!upRightDownLeft.contains(true)) {
            return marker;
        }
        Area shape = new Area(marker);
        for (int turns = 0; turns < 4; turns++) {
            if (upRightDownLeft.get(turns)) {
                shape.add(arrow().createTransformedArea(AffineTransform.getQuadrantRotateInstance(turns)));
            }
        }
        return shape;
    }

    private static Area arrow() {
        Path2D head = new Path2D.Double();
        head.moveTo(-2.2, -5);
        head.lineTo(2.2, -5);
        head.lineTo(0, -8.5);
        Area arrow = new Area(head);
        arrow.add(new Area(new Rectangle2D.Double(-0.45, -5, 0.9, 5)));
        return arrow;
    }

    /** The house font, or for a script that it lacks, whichever the system has. */
    static Font font(String text) {
        return FONT.canDisplayUpTo(text) < 0 ? FONT : new Font(Font.SANS_SERIF, Font.PLAIN, FONT.getSize());
    }

    /** In ems. The page's font has the same metrics. */
    public static double ems(String text) {
        return textWidth(text) / FONT.getSize2D();
    }

    static double textWidth(String text) {
        return font(text)
                .getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth();
    }

    /**
     * Users' text as a figure shows it. If it is wider than the room for it, its middle goes, since names that are alike
     * most often differ at the end.
     */
    static String fit(String text, double room) {
        String shown = Printable.line(text);
        int[] letters = shown.codePoints().toArray();
        for (int keep = Math.min(letters.length - 1, (int) room / 2); keep > 0 && textWidth(shown) > room; keep--) {
            shown = new String(letters, 0, keep - keep / 2) + "…"
                    + new String(letters, letters.length - keep / 2, keep / 2);
        }
        return shown;
    }

    static void label(Graphics2D page, String text, double x, double y, TextAnchor anchor) {
        page.setFont(font(text));
        page.setPaint(Color.BLACK);
        TextUtils.drawAlignedString(text, page, (float) x, (float) y, anchor);
    }

    /** A label that reads upward. */
    static void uprightLabel(Graphics2D page, String text, double x, double y, TextAnchor anchor) {
        Graphics2D turned = (Graphics2D) page.create();
        turned.rotate(-Math.PI / 2, x, y);
        label(turned, text, x, y, anchor);
        turned.dispose();
    }

    private static Font load(String resource) {
        try (InputStream stream = Objects.requireNonNull(PDDocument.class.getResourceAsStream(resource))) {
            return Font.createFont(Font.TRUETYPE_FONT, stream);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("cannot load the figures' font: " + e.getMessage(), e);
        }
    }
}
