package dev.limen.report.figures;

import dev.limen.vision.GreyImage;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jfree.chart.ui.TextAnchor;

/** Labelled images of one size, in rows. */
public final class ImageGrid implements Drawing {
    private static final int GAP = 4;
    private static final int LABEL_HEIGHT = 12;

    private final List<String> labels;
    private final List<Picture> pictures;
    private final int columns;
    private final double cellWidth;
    private final double cellHeight;
    private final Palette palette;
    private final List<String> scale;

    /**
     * Images are asked for one at a time, and only a copy at print resolution is kept.
     *
     * @param longestSide the most that one image may measure, in points
     */
    public ImageGrid(
            List<String> labels, IntFunction<GreyImage> images, int columns, double longestSide, Palette palette) {
        this(labels, images, columns, longestSide, palette, List.of());
    }

    /** The same above a colour bar, which has two or more labels spread evenly from level 0 to level 255. */
    public ImageGrid(
            List<String> labels,
            IntFunction<GreyImage> images,
            int columns,
            double longestSide,
            Palette palette,
            List<String> scale) {
        this.palette = palette;
        this.scale = List.copyOf(scale);
        this.labels = List.copyOf(labels);
        this.columns = Math.min(columns, labels.size());
        GreyImage first = images.apply(0);
        double aspect = (double) first.height() / first.width();
        double room = (double) (Style.FULL_WIDTH - GAP) / this.columns - GAP;
        cellWidth = Math.min(room, longestSide / Math.max(1, aspect));
        cellHeight = cellWidth * aspect;
        pictures = IntStream.range(0, labels.size())
                .mapToObj(n -> Picture.of(n == 0 ? first : images.apply(n), palette, cellWidth))
                .toList();
    }

    @Override
    public int width() {
        return (int) Math.ceil(GAP + columns * (cellWidth + GAP));
    }

    @Override
    public int height() {
        int rows = (labels.size() + columns - 1) / columns;
        return (int) Math.ceil(GAP + rows * (LABEL_HEIGHT + cellHeight)) + (scale.isEmpty() ? 0 : 2 * LABEL_HEIGHT);
    }

    @Override
    public void draw(Graphics2D page) {
        for (int n = 0; n < labels.size(); n++) {
            int row = n / columns;
            double left = GAP + (n % columns) * (cellWidth + GAP);
            double top = LABEL_HEIGHT + row * (LABEL_HEIGHT + cellHeight);
            Style.label(
                    page,
                    Style.fit(labels.get(n), cellWidth),
                    left + cellWidth / 2,
                    top - 3,
                    TextAnchor.BASELINE_CENTER);
            pictures.get(n).draw(page, new Rectangle2D.Double(left, top, cellWidth, cellHeight));
        }
        if (!scale.isEmpty()) {
            Rectangle2D bar = new Rectangle2D.Double(width() / 4.0, height() - 2 * LABEL_HEIGHT + 2, width() / 2.0, 8);
            Picture.of(GreyImage.of(256, 8, (x, y) -> x), palette, bar.getWidth())
                    .draw(page, bar);
            for (int n = 0; n < scale.size(); n++) {
                double x = bar.getX() + bar.getWidth() * n / (scale.size() - 1);
                Style.label(page, scale.get(n), x, height() - GAP, TextAnchor.BASELINE_CENTER);
            }
        }
    }
}
