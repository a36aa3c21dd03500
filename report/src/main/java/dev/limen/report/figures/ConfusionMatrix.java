package dev.limen.report.figures;

import dev.limen.vision.GreyImage;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.ui.TextAnchor;

/** What was answered (columns) for each thing shown (rows), as shares of the row, with a colour bar. */
public final class ConfusionMatrix implements Drawing {
    private static final int SIDE = 200;
    private static final int TOP = 8;
    private static final int BAR_WIDTH = 8;
    private static final int MOST_LABELS = 26;

    private final List<String> names;
    private final Picture cells;
    private final Picture bar;
    private final int margin;

    public ConfusionMatrix(List<String> names, long[][] counts) {
        this.names = names.stream().map(name -> Style.fit(name, 70)).toList();
        long[] totals = Arrays.stream(counts)
                .mapToLong(row -> Math.max(1, Arrays.stream(row).sum()))
                .toArray();
        GreyImage shares = GreyImage.of(
                counts.length, counts.length, (x, y) -> 255.0 * (double) counts[y][x] / (double) totals[y]);
        cells = Picture.of(shares, Palette.BLUE, SIDE);
        bar = Picture.colourBar(Palette.BLUE, BAR_WIDTH);
        margin = 20
                + (int) this.names.stream().mapToDouble(Style::textWidth).max().orElse(0);
    }

    @Override
    public int width() {
        return margin + SIDE + 54;
    }

    @Override
    public int height() {
        return TOP + SIDE + margin;
    }

    @Override
    public void draw(Graphics2D page) {
        cells.draw(page, new Rectangle2D.Double(margin, TOP, SIDE, SIDE));
        int stride = (names.size() + MOST_LABELS - 1) / MOST_LABELS;
        for (int n = 0; n < names.size(); n += stride) {
            double along = SIDE * (n + 0.5) / names.size();
            Style.label(page, names.get(n), margin - 3, TOP + along, TextAnchor.HALF_ASCENT_RIGHT);
            Style.uprightLabel(page, names.get(n), margin + along, TOP + SIDE + 3, TextAnchor.HALF_ASCENT_RIGHT);
        }
        Style.uprightLabel(page, "Shown", 10, TOP + SIDE / 2.0, TextAnchor.BASELINE_CENTER);
        Style.label(page, "Answered", margin + SIDE / 2.0, height() - 4, TextAnchor.BASELINE_CENTER);

        int barLeft = margin + SIDE + 10;
        bar.draw(page, new Rectangle2D.Double(barLeft, TOP, BAR_WIDTH, SIDE));
        List<String> ticks = List.of("1.0", "0.5", "0.0");
        for (int n = 0; n < ticks.size(); n++) {
            Style.label(page, ticks.get(n), barLeft + BAR_WIDTH + 3, TOP + SIDE * n / 2.0, TextAnchor.HALF_ASCENT_LEFT);
        }
        Style.uprightLabel(page, "Proportion of answers", width() - 8, TOP + SIDE / 2.0, TextAnchor.BASELINE_CENTER);
    }
}
