package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.util.ShapeUtils;

/** Panels of points with error bars, on shared axes and under one legend. */
public final class Plot implements Drawing {
    /** More panels than this would not fit a page; the tables hold the rest. */
    public static final int MAX_PANELS = 12;

    private static final int LEGEND_LINE = 12;
    private static final int KEY_WIDTH = 22;

    private final Axis x;
    private final Axis y;
    private final List<Panel> panels;
    private final int columns;
    private final Map<String, Look> looks = new LinkedHashMap<>();
    private final List<List<String>> legend = new ArrayList<>();

    public Plot(Axis x, Axis y, List<Panel> panels) {
        this.x = x;
        this.y = y;
        this.panels = panels.stream().limit(MAX_PANELS).toList();
        int count = this.panels.size();
        int categories = x.categories().size();
        int across = categories > 8 ? 1 : count == 4 || categories > 5 ? 2 : 3;
        columns = Math.min(count, across);
        int coloured = 0;
        for (Panel panel : this.panels) {
            for (Series series : panel.series()) {
                if (!looks.containsKey(series.name())) {
                    looks.put(series.name(), Look.of(series.role(), coloured));
                    coloured += series.role().isColoured() ? 1 : 0;
                }
            }
        }
        double used = Double.POSITIVE_INFINITY;
        for (String name : looks.keySet()) {
            if (name.isEmpty()) {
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

    /** What a caption should add when some panels are left out. */
    public static String overflow(List<Panel> panels) {
        return panels.size() > MAX_PANELS
                ? " The first " + MAX_PANELS + " of " + panels.size() + " panels are shown; the tables hold them all."
                : "";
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
        return panels.size() == 1 ? 190 : 155;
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
        Charts charts = new Charts(x, y, panels, looks, panelWidth);
        for (int n = 0; n < panels.size(); n++) {
            int row = n / columns;
            Rectangle2D area = new Rectangle2D.Double(
                    panelWidth * (n % columns), legendHeight() + panelHeight() * row, panelWidth, panelHeight());
            Graphics2D own = (Graphics2D) page.create();
            charts.of(panels.get(n)).draw(own, area);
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
        if (look.role() == Series.Role.REFERENCE || (look.role().hasLine() && x.scale() != Axis.Spacing.CATEGORIES)) {
            page.draw(new Line2D.Double(left + 2, middle, left + KEY_WIDTH - 4, middle));
        }
        if (look.role().hasMarkers()) {
            page.fill(ShapeUtils.createTranslatedShape(look.marker(), left + KEY_WIDTH / 2.0 - 1, middle));
        }
        Style.label(page, shown(name), left + KEY_WIDTH, middle, TextAnchor.HALF_ASCENT_LEFT);
    }
}
