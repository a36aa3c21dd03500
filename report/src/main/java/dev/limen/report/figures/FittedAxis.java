package dev.limen.report.figures;

import dev.limen.internal.Printable;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;

/** Draws an axis with round ticks, as densely as their labels allow, and the same in every locale. */
final class FittedAxis extends NumberAxis {
    private static final long serialVersionUID = 1;

    /** How far a label may reach past the right end of the axis. */
    static final int OVERHANG = 8;

    private static final int MOST_STEPS = 8;

    private record TickLabel(double at, String text) {}

    private final transient Axis axis;
    private final boolean logarithmic;

    /** @param room about how long the axis is */
    FittedAxis(Axis axis, Range range, double room) {
        super(Style.fit(axis.label(), room + 20));
        this.axis = axis;
        logarithmic = axis.scale() == Axis.Spacing.LOGARITHMIC && range.getLowerBound() > 0;
        setVerticalTickLabels(isUpright(axis, room));
        setRange(range);
        setLabelFont(Style.font(getLabel()));
        setTickLabelFont(Style.font(String.join("", axis.categories())));
        setLabelInsets(new RectangleInsets(1, 1, 1, 1));
        setTickLabelInsets(new RectangleInsets(3, 4, 1, 4));
        setAxisLinePaint(Color.BLACK);
        setAxisLineStroke(Style.THIN);
        setTickMarkPaint(Color.BLACK);
        setTickMarkStroke(Style.THIN);
    }

    static boolean isUpright(Axis axis, double room) {
        List<String> names = axis.categories();
        return names.stream().anyMatch(name -> Style.textWidth(Printable.line(name)) + 2 > room / names.size());
    }

    @Override
    public double valueToJava2D(double value, Rectangle2D area, RectangleEdge edge) {
        double low = getLowerBound();
        double along = logarithmic
                ? low + getRange().getLength() * StrictMath.log(value / low) / StrictMath.log(getUpperBound() / low)
                : value;
        return super.valueToJava2D(along, area, edge);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D page, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean across = RectangleEdge.isTopOrBottom(edge);
        boolean flat = across && !isVerticalTickLabels();
        TextAnchor anchor = flat
                ? TextAnchor.TOP_CENTER
                : edge.equals(RectangleEdge.RIGHT) ? TextAnchor.CENTER_LEFT : TextAnchor.CENTER_RIGHT;
        return choices()
                .filter(marks -> IntStream.range(1, marks.size())
                        .noneMatch(n -> collide(marks.get(n - 1), marks.get(n), flat, area, edge)))
                .findFirst()
                .orElse(List.of())
                .stream()
                .filter(mark -> !flat
                        || valueToJava2D(mark.at(), area, edge) + Style.textWidth(mark.text()) / 2
                                <= area.getMaxX() + OVERHANG)
                .map(mark -> new NumberTick(mark.at(), mark.text(), anchor, anchor, across && !flat ? -Math.PI / 2 : 0))
                .toList();
    }

    private boolean collide(TickLabel a, TickLabel b, boolean flat, Rectangle2D area, RectangleEdge edge) {
        double needed = flat ? (Style.textWidth(a.text()) + Style.textWidth(b.text())) / 2 : Style.FONT.getSize2D();
        // Numbers that nearly touch read as one, and can be thinned at no loss. Names cannot.
        double gap = axis.categories().isEmpty() ? 6 : 0;
        return Math.abs(valueToJava2D(b.at(), area, edge) - valueToJava2D(a.at(), area, edge)) < needed + gap;
    }

    /** Sets of ticks, the densest first. */
    private Stream<List<TickLabel>> choices() {
        if (!axis.categories().isEmpty()) {
            return IntStream.rangeClosed(1, axis.categories().size()).mapToObj(this::names);
        }
        if (logarithmic && getUpperBound() > 3 * getLowerBound()) {
            return Stream.concat(
                    Stream.of(powers(1, 1, 2, 3, 5, 7), powers(1, 1, 2, 3, 5), powers(1, 1, 2, 5), powers(1, 1, 3)),
                    IntStream.rangeClosed(1, 100).mapToObj(every -> powers(every, 1)));
        }
        double least = Math.max(
                axis.scale() == Axis.Spacing.WHOLE_NUMBERS ? 1 : 0, getRange().getLength() / MOST_STEPS);
        int power = (int) Math.floor(Math.log10(least));
        return IntStream.range(0, 9)
                .mapToObj(n -> BigDecimal.valueOf(List.of(1, 2, 5).get(n % 3), -power - n / 3))
                .filter(step -> step.doubleValue() >= least)
                .map(this::multiples);
    }

    private List<TickLabel> names(int every) {
        List<String> names = axis.categories();
        return IntStream.iterate(0, n -> n < names.size(), n -> n + every)
                .mapToObj(
                        n -> new TickLabel(n, Style.fit(names.get(n), isVerticalTickLabels() ? 60 : Style.FULL_WIDTH)))
                .toList();
    }

    private List<TickLabel> multiples(BigDecimal step) {
        long first = (long) Math.ceil(getLowerBound() / step.doubleValue());
        return marks(IntStream.rangeClosed(0, MOST_STEPS)
                .mapToObj(n -> step.multiply(BigDecimal.valueOf(first + n)))
                .toList());
    }

    /** Some digits times every so many powers of ten. */
    private List<TickLabel> powers(int every, int... digits) {
        List<BigDecimal> values = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(getLowerBound())); power <= Math.log10(getUpperBound()); power++) {
            for (int n = 0; power % every == 0 && n < digits.length; n++) {
                values.add(BigDecimal.valueOf(digits[n], -power));
            }
        }
        return marks(values);
    }

    private List<TickLabel> marks(List<BigDecimal> values) {
        return values.stream()
                .filter(value -> getRange().contains(value.doubleValue()))
                .map(value -> new TickLabel(value.doubleValue(), text(value)))
                .toList();
    }

    private static String text(BigDecimal value) {
        return (Math.abs(value.scale()) > 6 ? value.stripTrailingZeros().toString() : value.toPlainString())
                .replace('-', '−');
    }
}
