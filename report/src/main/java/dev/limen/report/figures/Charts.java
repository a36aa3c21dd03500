package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Makes a chart of each panel of a plot, all with the same ranges. */
final class Charts {
    /** About how much of a panel's width its y axis and its margins take. */
    static final int BESIDE = 50;

    private static final int MOST_MARKERS = 30;

    static {
        // By default JFreeChart draws upright labels as outlines, which cannot be edited in the SVG.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    private final Axis x;
    private final Axis y;
    private final Map<String, Look> looks = new LinkedHashMap<>();
    private final Range xRange;
    private final Range yRange;
    private final boolean longBars;
    private final boolean square;

    Charts(Axis x, Axis y, List<Panel> panels) {
        this.x = x;
        this.y = y;
        series(panels).filter(series -> series.role() != Series.Role.FAINT).forEach(series -> {
            long coloured = looks.values().stream()
                    .filter(look -> look.role().isColoured())
                    .count();
            looks.putIfAbsent(series.name(), Look.of(series.role(), (int) coloured));
        });
        square = series(panels).anyMatch(Series::isIdentity);
        Range across = range(x, panels, point -> DoubleStream.of(point.x()));
        Range up = range(
                y,
                panels,
                point -> DoubleStream.concat(
                        DoubleStream.of(point.y()),
                        DoubleStream.of(point.lower(), point.upper())
                                .filter(end -> end > 0 || y.scale() != Axis.Spacing.LOGARITHMIC)));
        xRange = square ? Range.combine(across, up) : across;
        yRange = square ? xRange : up;
        longBars = (x.scale() == Axis.Spacing.WHOLE_NUMBERS || x.scale() == Axis.Spacing.ORDERED)
                && points(panels).anyMatch(point -> point.upper() - point.lower() > 0.03 * yRange.getLength());
    }

    /** By the names of the series, in the order of the legend. */
    Map<String, Look> looks() {
        return looks;
    }

    boolean isSquare() {
        return square;
    }

    static Stream<Series> series(List<Panel> panels) {
        return panels.stream().flatMap(panel -> panel.series().stream());
    }

    private static Stream<Point> points(List<Panel> panels) {
        return series(panels).flatMap(series -> series.points().stream());
    }

    private static Range range(Axis axis, List<Panel> panels, Function<Point, DoubleStream> values) {
        if (!axis.categories().isEmpty()) {
            return new Range(-0.5, axis.categories().size() - 0.5);
        }
        DoubleSummaryStatistics seen =
                points(panels).flatMapToDouble(values).filter(Double::isFinite).summaryStatistics();
        if (seen.getCount() == 0) {
            return new Range(0, 1);
        }
        // An arrow needs more room than a marker.
        double room = series(panels).anyMatch(Series::hasBounds) ? 0.1 : 0.07;
        if (axis.scale() == Axis.Spacing.LOGARITHMIC && seen.getMin() > 0) {
            double factor = Math.max(1.02, StrictMath.pow(seen.getMax() / seen.getMin(), room));
            return new Range(seen.getMin() / factor, seen.getMax() * factor);
        }
        boolean fromZero = axis.scale() == Axis.Spacing.FROM_ZERO && seen.getMin() >= 0;
        if (axis.scale() == Axis.Spacing.WHOLE_NUMBERS && seen.getMax() - seen.getMin() < 5) {
            return new Range(seen.getMin() - 0.3, seen.getMax() + 0.3);
        }
        double least = fromZero ? 0 : seen.getMin();
        double span = seen.getMax() - least;
        double margin = span > 1e-6 * Math.abs(least) ? room * span : least == 0 ? 1 : 0.1 * Math.abs(least);
        return new Range(fromZero ? 0 : least - margin, seen.getMax() + margin);
    }

    JFreeChart of(Panel panel, Rectangle2D frame) {
        List<Series> all = panel.series().stream()
                .sorted(Comparator.comparing(series -> series.role() != Series.Role.FAINT))
                .toList();
        List<List<Point>> drawn = all.stream().map(this::drawn).toList();
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        XYErrorRenderer renderer = new ErrorBars() {
            @Override
            public Shape getItemShape(int series, int item) {
                return Style.withArrows(
                        super.getItemShape(series, item), drawn.get(series).get(item));
            }
        };
        renderer.setDrawXError(false);
        renderer.setErrorStroke(Style.THIN);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        List<Series> marked =
                all.stream().filter(series -> series.role().hasMarkers()).toList();
        renderer.setCapLength(0);
        for (Series series : all) {
            int index = data.getSeriesCount();
            boolean faint = series.role() == Series.Role.FAINT;
            boolean joined = series.role().isJoined(x);
            Look own = looks.getOrDefault(series.name(), Look.of(series.role(), 0));
            Look look = faint ? own.faint() : own;
            int place =
                    faint ? marked.stream().map(Series::name).toList().indexOf(series.name()) : marked.indexOf(series);
            double shift = place < 0 ? 0 : dodge(place, marked.size());
            YIntervalSeries values = new YIntervalSeries(index, false, true);
            drawn.get(index)
                    .forEach(point -> values.add(
                            point.x() + shift, point.y(), end(point.lower(), point), end(point.upper(), point)));
            data.addSeries(values);
            renderer.setSeriesPaint(index, look.colour());
            renderer.setSeriesStroke(index, look.stroke());
            renderer.setSeriesShape(index, look.marker());
            // A point would be lost if it had neither a line nor a marker.
            boolean needed = !joined || values.getItemCount() == 1 || series.hasBounds();
            boolean dense =
                    values.getItemCount() > MOST_MARKERS && x.categories().isEmpty();
            renderer.setSeriesShapesVisible(index, needed || (series.role().hasMarkers() && !dense));
            renderer.setSeriesLinesVisible(index, joined);
        }
        FittedAxis across = new FittedAxis(x, xRange, frame.getWidth() - BESIDE);
        XYPlot plot = new XYPlot(data, across, new FittedAxis(y, yRange, frame.getHeight() - 45), renderer) {
            @Override
            protected AxisSpace calculateAxisSpace(Graphics2D page, Rectangle2D area) {
                AxisSpace space = super.calculateAxisSpace(page, area);
                Rectangle2D inside = space.shrink(area, null);
                double spare = square ? inside.getWidth() - inside.getHeight() : 0;
                space.add(Math.abs(spare) / 2, spare > 0 ? RectangleEdge.LEFT : RectangleEdge.TOP);
                space.add(Math.abs(spare) / 2, spare > 0 ? RectangleEdge.RIGHT : RectangleEdge.BOTTOM);
                return space;
            }
        };
        // Data are listed after the models, and must not be hidden by them.
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(4, 2, 2, FittedAxis.OVERHANG));
        String title = Style.fit(panel.title(), 1.5 * frame.getWidth());
        JFreeChart chart =
                new JFreeChart(title.isEmpty() ? null : title, Style.font(title).deriveFont(9f), plot, false);
        chart.setBackgroundPaint(null);
        if (!title.isEmpty()) {
            chart.getTitle().setPadding(1, 5, 1, 5);
        }
        return chart;
    }

    /** Series sit side by side in a category, or on a trial if their bars are long, so that their bars do not hide each other. */
    private double dodge(int position, int count) {
        double gap = x.scale() == Axis.Spacing.CATEGORIES
                ? Math.min(0.15, 0.7 / count)
                : longBars ? Math.min(0.06, 0.4 / count) : 0;
        return (position - (count - 1) / 2.0) * gap;
    }

    /** From left to right. A line keeps the points that have no value, as gaps. */
    private List<Point> drawn(Series series) {
        if (series.points().size() == 1 && Double.isNaN(series.points().get(0).x())) {
            return Stream.of(xRange.getLowerBound(), xRange.getUpperBound())
                    .map(at -> Point.at(
                            at,
                            series.isIdentity() ? at : series.points().get(0).y()))
                    .toList();
        }
        return series.points().stream()
                .filter(point ->
                        Double.isFinite(point.y()) || !Double.isNaN(point.lower()) || series.role() == Series.Role.LINE)
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    /** A bar with no limit runs to the edge of the panel. */
    private double end(double end, Point point) {
        return Double.isNaN(end) ? point.y() : yRange.constrain(end);
    }
}
