package dev.limen.report.figures;

import dev.limen.vision.Fovea.Gaze;
import dev.limen.vision.GreyImage;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.ui.TextAnchor;

/** Values at a grid of points, as colours over images of one size. The colour bar runs from 0 down to a least value. */
public final class StimulusMap implements Drawing {
    private static final int LEFT = 34;
    private static final int TOP = 16;
    private static final int BOTTOM = 22;
    private static final int GAP = 10;
    private static final int BAR_ROOM = 64;
    private static final int BAR_WIDTH = 8;
    private static final int SAMPLES = 200;
    private static final float OPACITY = 0.6f;

    /** An image under its title, with a value for each point, and a cross at one. */
    public record MappedImage(String title, GreyImage image, ToDoubleFunction<Gaze> values, Gaze marked) {}

    private final List<MappedImage> panels;
    private final String measure;
    private final double least;
    private final int columns;

    /** In the images' pixels: the image, the cells round the points, and both. */
    private final Rectangle2D image;

    private final Rectangle2D cells;
    private final Rectangle2D whole;
    private final double scale;
    private final List<Picture> images;
    private final List<Picture> colours;
    private final Picture bar = Picture.colourBar(Palette.PURPLE_TO_YELLOW, BAR_WIDTH);

    /** The points are every combination of at least two x and two y. */
    public StimulusMap(List<Gaze> points, List<MappedImage> panels, String measure, double least) {
        this.panels = panels;
        this.measure = measure;
        this.least = least;
        double[] xs = points.stream().mapToDouble(Gaze::x).distinct().sorted().toArray();
        double[] ys = points.stream().mapToDouble(Gaze::y).distinct().sorted().toArray();
        image = new Rectangle2D.Double(
                0, 0, panels.get(0).image().width(), panels.get(0).image().height());
        cells = new Rectangle2D.Double();
        cells.setFrameFromDiagonal(
                edge(xs, 0, 1), edge(ys, 0, 1), edge(xs, xs.length - 1, -1), edge(ys, ys.length - 1, -1));
        whole = image.createUnion(cells);
        columns = panels.size() == 4 ? 2 : Math.min(3, panels.size());
        scale = Math.min(220, (Style.FULL_WIDTH - LEFT - BAR_ROOM) / (double) columns - GAP)
                / Math.max(whole.getWidth(), whole.getHeight());
        images = panels.stream()
                .map(panel -> Picture.of(panel.image(), Palette.GREY, scale * image.getWidth()))
                .toList();
        colours = panels.stream()
                .map(panel -> GreyImage.of(SAMPLES, SAMPLES, (x, y) -> {
                    Gaze point = new Gaze(
                            nearest(xs, cells.getX() + cells.getWidth() * (x + 0.5) / SAMPLES),
                            nearest(ys, cells.getY() + cells.getHeight() * (y + 0.5) / SAMPLES));
                    return 255 * (1 - panel.values().applyAsDouble(point) / least);
                }))
                .map(levels -> Picture.of(levels, Palette.PURPLE_TO_YELLOW, scale * cells.getWidth()))
                .toList();
    }

    private static double edge(double[] sorted, int end, int inward) {
        return 1.5 * sorted[end] - 0.5 * sorted[end + inward];
    }

    private static double nearest(double[] sorted, double place) {
        int found = Arrays.binarySearch(sorted, place);
        int above = Math.max(1, Math.min(sorted.length - 1, found < 0 ? -found - 1 : found));
        return sorted[place - sorted[above - 1] < sorted[above] - place ? above - 1 : above];
    }

    @Override
    public int width() {
        return LEFT + (int) (columns * (scale * whole.getWidth() + GAP)) + BAR_ROOM;
    }

    @Override
    public int height() {
        return Math.max(
                140, (panels.size() + columns - 1) / columns * (TOP + (int) (scale * whole.getHeight()) + BOTTOM));
    }

    @Override
    public void draw(Graphics2D page) {
        for (int n = 0; n < panels.size(); n++) {
            int row = n / columns;
            double left = LEFT + n % columns * (scale * whole.getWidth() + GAP) - scale * whole.getX();
            double top = TOP + row * (TOP + scale * whole.getHeight() + BOTTOM) - scale * whole.getY();
            Rectangle2D own = placed(image, left, top);
            Rectangle2D frame = placed(whole, left, top);
            page.setPaint(Color.GRAY);
            page.fill(frame);
            images.get(n).draw(page, own);
            tint(page, colours.get(n), placed(cells, left, top));
            double x = left + scale * panels.get(n).marked().x();
            double y = top + scale * panels.get(n).marked().y();
            page.setPaint(Color.BLACK);
            page.setStroke(Style.LINE);
            page.draw(new Line2D.Double(x - 4, y, x + 4, y));
            page.draw(new Line2D.Double(x, y - 4, x, y + 4));
            String title = Style.fit(panels.get(n).title(), frame.getWidth() + GAP / 2.0);
            Style.label(page, title, frame.getCenterX(), frame.getY() - 4, TextAnchor.BASELINE_CENTER);
            double below = frame.getMaxY() + 10;
            Style.label(page, "0", own.getX(), below, TextAnchor.BASELINE_LEFT);
            Style.label(page, "x (pixels)", own.getCenterX(), below + 7, TextAnchor.BASELINE_CENTER);
            Style.label(page, "" + (int) image.getWidth(), own.getMaxX(), below, TextAnchor.BASELINE_RIGHT);
            if (n % columns == 0) {
                Style.label(page, "0", LEFT - 3, own.getY(), TextAnchor.TOP_RIGHT);
                Style.uprightLabel(page, "y (pixels)", 12, own.getCenterY(), TextAnchor.BASELINE_CENTER);
                Style.label(page, "" + (int) image.getHeight(), LEFT - 3, own.getMaxY(), TextAnchor.BASELINE_RIGHT);
            }
        }
        Rectangle2D key = new Rectangle2D.Double(width() - BAR_ROOM, TOP, BAR_WIDTH, 116);
        page.setPaint(Color.GRAY);
        page.fill(key);
        tint(page, bar, key);
        for (int n = 0; n <= 2; n++) {
            String tick = new BigDecimal(least * n / 2, new MathContext(2)).toPlainString();
            Style.label(page, tick, key.getMaxX() + 3, TOP + key.getHeight() * n / 2, TextAnchor.HALF_ASCENT_LEFT);
        }
        Style.uprightLabel(page, measure, width() - 4, key.getCenterY(), TextAnchor.BASELINE_CENTER);
    }

    private Rectangle2D placed(Rectangle2D box, double left, double top) {
        return new Rectangle2D.Double(
                left + scale * box.getX(), top + scale * box.getY(), scale * box.getWidth(), scale * box.getHeight());
    }

    private static void tint(Graphics2D page, Picture picture, Rectangle2D frame) {
        page.setComposite(AlphaComposite.SrcOver.derive(OPACITY));
        picture.draw(page, frame);
        page.setComposite(AlphaComposite.SrcOver);
    }
}
