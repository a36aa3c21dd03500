package dev.limen.report.figures;

import dev.limen.vision.GreyImage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jfree.chart.ui.TextAnchor;

/** Grids of values as colours, on shared axes of categories and with one colour bar. A cell with no value is grey. */
public final class HeatMap implements Drawing {
    public static final int MAX_GRIDS = 6;

    private static final int BAR_WIDTH = 8;
    private static final int GAP = 10;
    private static final double LABEL_PITCH = 7.6;
    private static final Color NO_VALUE = new Color(0xC8BEB4);

    /** One grid. */
    public interface Matrix {
        /** By the positions of its categories. The first row is at the top. */
        double at(int column, int row);
    }

    /** A grid under its title, which may be empty. */
    public record TitledMatrix(String title, Matrix cells) {}

    private final Axis x;
    private final Axis y;
    private final String measure;
    private final List<TitledMatrix> grids;
    private final double low;
    private final double high;
    private final int columns;
    private final int left;
    private final int bottom;
    private final int top;
    private final int side;
    private final int barRoom;
    private final List<Picture> pictures;
    private final Picture bar = Picture.colourBar(Palette.BLUE, BAR_WIDTH);

    private HeatMap(Axis x, Axis y, String measure, List<TitledMatrix> grids, double low, double high) {
        this.x = x;
        this.y = y;
        this.measure = measure;
        this.grids = grids;
        this.low = low;
        this.high = high;
        columns = grids.size() == 4 ? 2 : Math.min(3, grids.size());
        left = margin(y);
        bottom = margin(x);
        top = grids.get(0).title().isEmpty() ? 8 : 16;
        barRoom = 42 + (int) Math.max(Style.textWidth(tick(low)), Style.textWidth(tick(high)));
        side = Math.min(200, (Style.FULL_WIDTH - left - barRoom + GAP) / columns - GAP);
        pictures = grids.stream().map(this::picture).toList();
    }

    /** The first few of some grids, with colours that span their values. */
    public static HeatMap of(Axis x, Axis y, String measure, List<TitledMatrix> all) {
        List<TitledMatrix> grids = all.stream().limit(MAX_GRIDS).toList();
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (TitledMatrix grid : grids) {
            for (int n = 0; n < size(x) * size(y); n++) {
                double value = grid.cells().at(n % size(x), n / size(x));
                if (Double.isFinite(value)) {
                    range.accept(value);
                }
            }
        }
        double least = range.getCount() > 0 ? range.getMin() : 0;
        return new HeatMap(x, y, measure, grids, least, range.getMax() > least + 1e-6 ? range.getMax() : least + 1);
    }

    /** What was answered (columns) for each thing shown (rows), as shares of the row. */
    public static HeatMap confusions(List<String> names, long[][] counts) {
        long[] totals = Arrays.stream(counts)
                .mapToLong(row -> Math.max(1, Arrays.stream(row).sum()))
                .toArray();
        TitledMatrix shares =
                new TitledMatrix("", (answer, shown) -> (double) counts[shown][answer] / (double) totals[shown]);
        return new HeatMap(
                Axis.categories("Answered", names),
                Axis.categories("Shown", names),
                "Proportion of answers",
                List.of(shares),
                0,
                1);
    }

    private static int size(Axis axis) {
        return axis.categories().size();
    }

    private static String label(Axis axis, int index) {
        return Style.fit(axis.categories().get(index), 70);
    }

    private static int margin(Axis axis) {
        double widest = 0;
        for (int n = 0; n < size(axis); n++) {
            widest = Math.max(widest, Style.textWidth(label(axis, n)));
        }
        return 20 + (int) widest;
    }

    private Picture picture(TitledMatrix grid) {
        // Each cell is about as many pixels across as its shape on the page asks, or a viewer would blur its edges.
        int across = Math.max(1, size(y) / size(x));
        int down = Math.max(1, size(x) / size(y));
        GreyImage levels = GreyImage.of(size(x) * across, size(y) * down, (column, row) -> {
            double value = grid.cells().at(column / across, row / down);
            return Double.isFinite(value) ? 255 * (value - low) / (high - low) : 0;
        });
        return Picture.of(levels, Palette.BLUE, side);
    }

    @Override
    public int width() {
        return left + columns * (side + GAP) - GAP + barRoom;
    }

    @Override
    public int height() {
        return (grids.size() + columns - 1) / columns * (top + side + bottom);
    }

    @Override
    public void draw(Graphics2D page) {
        for (int n = 0; n < grids.size(); n++) {
            int row = n / columns;
            Rectangle2D frame = new Rectangle2D.Double(
                    left + n % columns * (side + GAP), top + row * (top + side + bottom), side, side);
            pictures.get(n).draw(page, frame);
            markMissing(page, grids.get(n), frame);
            String title = Style.fit(grids.get(n).title(), side + GAP / 2.0);
            Style.label(page, title, frame.getCenterX(), frame.getY() - 4, TextAnchor.BASELINE_CENTER);
            drawLabels(page, frame, n % columns == 0);
        }
        int barLeft = width() - barRoom + GAP;
        bar.draw(page, new Rectangle2D.Double(barLeft, top, BAR_WIDTH, side));
        for (int n = 0; n <= 2; n++) {
            String tick = tick(high + (low - high) * n / 2);
            Style.label(page, tick, barLeft + BAR_WIDTH + 3, top + side * n / 2.0, TextAnchor.HALF_ASCENT_LEFT);
        }
        Style.uprightLabel(page, Style.fit(measure, side), width() - 4, top + side / 2.0, TextAnchor.BASELINE_CENTER);
    }

    private String tick(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2 - (int) Math.ceil(Math.log10(high - low)), RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    private void markMissing(Graphics2D page, TitledMatrix grid, Rectangle2D frame) {
        double wide = (double) side / size(x);
        double tall = (double) side / size(y);
        page.setPaint(NO_VALUE);
        for (int row = 0; row < size(y); row++) {
            for (int column = 0; column < size(x); column++) {
                if (!Double.isFinite(grid.cells().at(column, row))) {
                    page.fill(new Rectangle2D.Double(
                            frame.getX() + wide * column, frame.getY() + tall * row, wide, tall));
                }
            }
        }
    }

    private void drawLabels(Graphics2D page, Rectangle2D frame, boolean withRows) {
        for (int n = 0; n < size(x); n += stride(x)) {
            double along = frame.getX() + side * (n + 0.5) / size(x);
            Style.uprightLabel(page, label(x, n), along, frame.getMaxY() + 3, TextAnchor.HALF_ASCENT_RIGHT);
        }
        String across = Style.fit(x.label(), side + GAP / 2.0);
        Style.label(page, across, frame.getCenterX(), frame.getMaxY() + bottom - 4, TextAnchor.BASELINE_CENTER);
        if (withRows) {
            for (int n = 0; n < size(y); n += stride(y)) {
                double along = frame.getY() + side * (n + 0.5) / size(y);
                Style.label(page, label(y, n), frame.getX() - 3, along, TextAnchor.HALF_ASCENT_RIGHT);
            }
            Style.uprightLabel(
                    page, Style.fit(y.label(), side + top), 10, frame.getCenterY(), TextAnchor.BASELINE_CENTER);
        }
    }

    private int stride(Axis axis) {
        return (int) Math.ceil(size(axis) * LABEL_PITCH / side);
    }
}
