package dev.limen.report.figures;

import dev.limen.stats.Bound;
import java.awt.Color;
import java.awt.Shape;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Makes a chart of each panel of a plot, all with the same ranges. */
final class Charts {
    private static final int MOST_MARKERS = 30;

    static {
        // By default JFreeChart draws upright labels as outlines, which cannot be edited in the SVG.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    private final Axis x;
    private final Axis y;
    private final Map<String, Look> looks;
    private final double panelWidth;
    private final Range xRange;
    private final Range yRange;
    private final boolean longBars;

    Charts(Axis x, Axis y, List<Panel> panels, Map<String, Look> looks, double panelWidth) {
        this.x = x;
        this.y = y;
        this.looks = looks;
        this.panelWidth = panelWidth;
        xRange = range(x, panels, point -> DoubleStream.of(point.x()));
        yRange = range(y, panels, point -> DoubleStream.of(point.y(), point.lower(), point.upper()));
        longBars = x.scale() == Axis.Spacing.WHOLE_NUMBERS
                && points(panels).anyMatch(point -> point.upper() - point.lower() > 0.03 * yRange.getLength());
    }

    private static Stream<Point> points(List<Panel> panels) {
        return panels.stream().flatMap(panel -> panel.series().stream()).flatMap(series -> series.points().stream());
    }

    private static Range range(Axis axis, List<Panel> panels, Function<Point, DoubleStream> values) {
        if (axis.scale() == Axis.Spacing.CATEGORIES) {
            return new Range(-0.5, axis.categories().size() - 0.5);
        }
        DoubleSummaryStatistics seen =
                points(panels).flatMapToDouble(values).filter(Double::isFinite).summaryStatistics();
        if (seen.getCount() == 0) {
            return new Range(0, 1);
        }
        if (axis.scale() == Axis.Spacing.LOGARITHMIC) {
            return new Range(seen.getMin() / 1.1, seen.getMax() * 1.1);
        }
        boolean fromZero = axis.scale() == Axis.Spacing.FROM_ZERO && seen.getMin() >= 0;
        if (axis.scale() == Axis.Spacing.WHOLE_NUMBERS && seen.getMax() - seen.getMin() < 5) {
            return new Range(seen.getMin() - 0.3, seen.getMax() + 0.3);
        }
        double least = fromZero ? 0 : seen.getMin();
        double span = seen.getMax() - least;
        // An arrow needs more room than a marker.
        double room = points(panels).anyMatch(point -> point.bound() != Bound.NONE) ? 0.1 : 0.07;
        double margin = span > 1e-6 * Math.abs(least) ? room * span : least == 0 ? 1 : 0.1 * Math.abs(least);
        return new Range(fromZero ? 0 : least - margin, seen.getMax() + margin);
    }

    JFreeChart of(Panel panel) {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        XYErrorRenderer renderer = new ErrorBars() {
            @Override
            public Shape getItemShape(int series, int item) {
                return Style.withArrows(
                        super.getItemShape(series, item),
                        bound(panel.series().get(series), data.getXValue(series, item)));
            }
        };
        renderer.setDrawXError(false);
        renderer.setErrorStroke(Style.THIN);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        List<Series> marked = panel.series().stream()
                .filter(series -> series.role().hasMarkers())
                .toList();
        boolean dense = marked.stream().anyMatch(series -> series.points().size() > MOST_MARKERS)
                && x.categories().isEmpty();
        renderer.setCapLength(0);
        for (Series series : panel.series()) {
            int index = data.getSeriesCount();
            boolean reference = series.role() == Series.Role.REFERENCE;
            boolean marks = !series.role().hasLine();
            Look look = Objects.requireNonNull(looks.get(series.name()));
            data.addSeries(values(
                    index, series, series.role().hasMarkers() ? dodge(marked.indexOf(series), marked.size()) : 0));
            renderer.setSeriesPaint(index, look.colour());
            renderer.setSeriesStroke(index, look.stroke());
            renderer.setSeriesShape(index, look.marker());
            renderer.setSeriesShapesVisible(
                    index, marks || (series.role().hasMarkers() && (!dense || series.hasBounds())));
            renderer.setSeriesLinesVisible(index, reference || (!marks && x.scale() != Axis.Spacing.CATEGORIES));
        }
        XYPlot plot = new XYPlot(data, axis(x, xRange, panelWidth - 50), axis(y, yRange, 220), renderer);
        // Data are listed after the models, and must not be hidden by them.
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(4, 2, 2, 8));
        String title = Style.fit(panel.title(), 1.7 * panelWidth);
        JFreeChart chart = new JFreeChart(title.isEmpty() ? null : title, Style.TITLE_FONT, plot, false);
        chart.setBackgroundPaint(null);
        return chart;
    }

    /** Of the point drawn at a position, which a dodge has moved by less than half a step. */
    private static Bound bound(Series series, double drawnAt) {
        return series.points().stream()
                .filter(point -> Math.abs(point.x() - drawnAt) < 0.5)
                .map(Point::bound)
                .reduce(Bound.NONE, Bound::plus);
    }

    /** Series sit side by side in a category, or on a trial if their bars are long, so that their bars do not hide each other. */
    private double dodge(int position, int count) {
        double gap = x.scale() == Axis.Spacing.CATEGORIES
                ? Math.min(0.15, 0.7 / count)
                : longBars ? Math.min(0.06, 0.4 / count) : 0;
        return (position - (count - 1) / 2.0) * gap;
    }

    private YIntervalSeries values(int key, Series series, double shift) {
        YIntervalSeries values = new YIntervalSeries(key);
        for (Point point : series.points()) {
            if (Double.isNaN(point.x())) {
                values.add(xRange.getLowerBound(), point.y(), point.y(), point.y());
                values.add(xRange.getUpperBound(), point.y(), point.y(), point.y());
            } else if (Double.isFinite(point.y())
                    || !Double.isNaN(point.lower())
                    || series.role() == Series.Role.LINE) {
                values.add(point.x() + shift, point.y(), end(point.lower(), point), end(point.upper(), point));
            }
        }
        return values;
    }

    /** A bar with no limit runs to the edge of the panel. */
    private double end(double end, Point point) {
        return Double.isNaN(end) ? point.y() : yRange.constrain(end);
    }

    static NumberAxis axis(Axis axis, Range range, double room) {
        NumberAxis drawn = switch (axis.scale()) {
            case CATEGORIES -> categories(axis, room);
            case LOGARITHMIC -> new RoundLogAxis(axis.label());
            default -> numbers(axis, range, room);
        };
        drawn.setRange(range);
        drawn.setLabelFont(Style.FONT);
        drawn.setTickLabelFont(Style.FONT);
        drawn.setLabelInsets(new RectangleInsets(1, 1, 1, 1));
        int beside = axis.scale() == Axis.Spacing.CATEGORIES ? 0 : 4;
        drawn.setTickLabelInsets(new RectangleInsets(3, beside, 1, beside));
        drawn.setAxisLinePaint(Color.BLACK);
        drawn.setAxisLineStroke(Style.THIN);
        drawn.setTickMarkPaint(Color.BLACK);
        drawn.setTickMarkStroke(Style.THIN);
        return drawn;
    }

    private static NumberAxis categories(Axis axis, double room) {
        List<String> names = axis.categories();
        boolean crowded = names.stream().anyMatch(name -> Style.textWidth(name) + 1 > room / names.size());
        SymbolAxis drawn = new SymbolAxis(
                axis.label(),
                names.stream().map(name -> Style.fit(name, crowded ? 60 : room)).toArray(String[]::new));
        drawn.setGridBandsVisible(false);
        drawn.setTickUnit(new NumberTickUnit(1));
        drawn.setVerticalTickLabels(crowded);
        return drawn;
    }

    /** Ticks at 1, 2 or 5 times a power of ten, and the same in every locale. */
    private static NumberAxis numbers(Axis axis, Range range, double room) {
        double least = range.getLength() / Math.min(8, room / 26);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
        step = axis.scale() == Axis.Spacing.WHOLE_NUMBERS ? Math.max(1, range.getLength() < 7 ? 1 : step) : step;
        int decimals = (int) Math.ceil(-Math.log10(step) - 1e-9);
        String pattern = decimals > 6 || decimals < -6 ? "0.0##E0" : decimals > 0 ? "0." + "0".repeat(decimals) : "0";
        DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
        format.setNegativePrefix("−");
        NumberAxis drawn = new NumberAxis(axis.label());
        drawn.setTickUnit(new NumberTickUnit(step, format));
        return drawn;
    }
}
