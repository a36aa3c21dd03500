package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.util.ShapeUtils;

/** A grid of panels of points with error bars, on shared axes and under one legend. */
public final class Plot implements Drawing {
    private static final int PANELS_ON_A_PAGE = 12;
    private static final int LEGEND_LINE = 12;
    private static final int KEY_WIDTH = 22;

    private final Axis x;
    private final List<Panel> panels;
    private final int columns;
    private final Map<String, Look> looks;
    private final Charts charts;
    private final List<List<String>> legend = new ArrayList<>();

    public Plot(Axis x, Axis y, List<Panel> panels) {
        this(x, panels, new Charts(x, y, panels));
    }

    private Plot(Axis x, List<Panel> panels, Charts charts) {
        this.x = x;
        this.panels = List.copyOf(panels);
        this.charts = charts;
        looks = charts.looks();
        int categories = x.scale() == Axis.Spacing.CATEGORIES ? x.categories().size() : 0;
        int across = categories > 8 ? 1 : panels.size() == 4 || categories > 5 ? 2 : 3;
        columns = Math.min(panels.size(), across);
        double used = Double.POSITIVE_INFINITY;
        for (String name : looks.keySet()) {
            if (name.isEmpty()
                    || Charts.series(panels).noneMatch(series -> series.name().equals(name))) {
                continue;
            }
            if (used + entryWidth(name) > width()) {
                legend.add(new ArrayList<>());
                used = 0;
            }
            legend.get(legend.size() - 1).add(name);
            used += entryWidth(name);
        }
    }

    /** They share their ranges and their colours. Without panels there are none. */
    @Override
    public List<Drawing> pages() {
        int pages = (panels.size() + PANELS_ON_A_PAGE - 1) / PANELS_ON_A_PAGE;
        return IntStream.range(0, pages)
                .<Drawing>mapToObj(n -> new Plot(
                        x,
                        panels.subList(n * PANELS_ON_A_PAGE, Math.min(panels.size(), (n + 1) * PANELS_ON_A_PAGE)),
                        charts))
                .toList();
    }

    @Override
    public int width() {
        return panels.size() == 1 && x.categories().size() <= 8 ? Style.FULL_WIDTH * 5 / 8 : Style.FULL_WIDTH;
    }

    @Override
    public int height() {
        return legendHeight() + panelHeight() * ((panels.size() + columns - 1) / columns);
    }

    private int panelHeight() {
        // Names that are turned upright would take the room of the data.
        int names = FittedAxis.isUpright(x, width() / (double) columns - Charts.BESIDE) ? 35 : 0;
        return charts.isSquare() ? Math.min(240, width() / columns) : names + (panels.size() == 1 ? 190 : 155);
    }

    private int legendHeight() {
        return 4 + LEGEND_LINE * legend.size();
    }

    @Override
    public void draw(Graphics2D page) {
        for (int line = 0; line < legend.size(); line++) {
            double left = (width()
                            - legend.get(line).stream()
                                    .mapToDouble(this::entryWidth)
                                    .sum())
                    / 2;
            for (String name : legend.get(line)) {
                drawEntry(page, name, left, 2 + LEGEND_LINE * (line + 0.5));
                left += entryWidth(name);
            }
        }
        double panelWidth = (double) width() / columns;
        for (int n = 0; n < panels.size(); n++) {
            int row = n / columns;
            Rectangle2D area = new Rectangle2D.Double(
                    panelWidth * (n % columns), legendHeight() + panelHeight() * row, panelWidth, panelHeight());
            Graphics2D own = (Graphics2D) page.create();
            charts.of(panels.get(n), area).draw(own, area);
            own.dispose();
        }
    }

    private String shown(String name) {
        return Style.fit(name, width() / 2.0);
    }

    private double entryWidth(String name) {
        return KEY_WIDTH + Style.textWidth(shown(name)) + 10;
    }

    private void drawEntry(Graphics2D page, String name, double left, double middle) {
        Look look = Objects.requireNonNull(looks.get(name));
        page.setPaint(look.colour());
        page.setStroke(look.stroke());
        if (look.role().isJoined(x)) {
            page.draw(new Line2D.Double(left + 2, middle, left + KEY_WIDTH - 4, middle));
        }
        if (look.role().hasMarkers()) {
            page.fill(ShapeUtils.createTranslatedShape(look.marker(), left + KEY_WIDTH / 2.0 - 1, middle));
        }
        Style.label(page, shown(name), left + KEY_WIDTH, middle, TextAnchor.HALF_ASCENT_LEFT);
    }
}
