package dev.limen.report.figures;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRendererState;
import org.jfree.data.xy.IntervalXYDataset;
import org.jfree.data.xy.XYDataset;

/** Draws no bar for a point that has none. JFreeChart would draw three empty lines, which is most of a curve's cost. */
class ErrorBars extends XYErrorRenderer {
    private static final long serialVersionUID = 1;

    @Override
    public void drawItem(
            Graphics2D page,
            XYItemRendererState state,
            Rectangle2D area,
            PlotRenderingInfo info,
            XYPlot plot,
            ValueAxis x,
            ValueAxis y,
            XYDataset data,
            int series,
            int item,
            CrosshairState crosshair,
            int pass) {
        IntervalXYDataset bars = (IntervalXYDataset) data;
        setDrawYError(bars.getStartYValue(series, item) < bars.getEndYValue(series, item));
        super.drawItem(page, state, area, info, plot, x, y, data, series, item, crosshair, pass);
    }
}
