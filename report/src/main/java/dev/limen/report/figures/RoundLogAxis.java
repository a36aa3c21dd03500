package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogarithmicAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A logarithmic axis marked in plain numbers, as densely as their labels allow. JFreeChart's marks only powers. */
final class RoundLogAxis extends LogarithmicAxis {
    private static final long serialVersionUID = 1;

    /** The least space between two labels. */
    private static final double GAP = 4;

    RoundLogAxis(String label) {
        super(label);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D page, AxisState state, Rectangle2D area, RectangleEdge edge) {
        List<NumberTick> ticks = ticks(edge, 1, 1, 2, 5);
        ticks = isCrowded(ticks, area, edge) ? ticks(edge, 1, 1, 3) : ticks;
        for (int every = 1; isCrowded(ticks, area, edge); every++) {
            ticks = ticks(edge, every, 1);
        }
        return ticks;
    }

    /** At some digits times every so many powers of ten. */
    private List<NumberTick> ticks(RectangleEdge edge, int every, int... digits) {
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        List<NumberTick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(getLowerBound())); power <= Math.log10(getUpperBound()); power++) {
            for (int digit : digits) {
                BigDecimal value = BigDecimal.valueOf(digit, -power);
                if (power % every == 0 && getRange().contains(value.doubleValue())) {
                    String label = Math.abs(power) > 6 ? value.toString() : value.toPlainString();
                    ticks.add(new NumberTick(value.doubleValue(), label, anchor, anchor, 0));
                }
            }
        }
        return ticks;
    }

    private boolean isCrowded(List<NumberTick> ticks, Rectangle2D area, RectangleEdge edge) {
        return IntStream.range(1, ticks.size()).anyMatch(n -> {
            NumberTick a = ticks.get(n - 1);
            NumberTick b = ticks.get(n);
            double needed = RectangleEdge.isTopOrBottom(edge)
                    ? (Style.textWidth(a.getText()) + Style.textWidth(b.getText())) / 2
                    : Style.FONT.getSize2D();
            return Math.abs(valueToJava2D(b.getValue(), area, edge) - valueToJava2D(a.getValue(), area, edge))
                    < needed + GAP;
        });
    }
}
