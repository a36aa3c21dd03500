package dev.limen.report.figures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.SplittableRandom;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.junit.jupiter.api.Test;

class PlotTest {
    private static final Rectangle2D AREA = new Rectangle2D.Double(0, 0, 120, 100);

    private static List<NumberTick> ticks(FittedAxis axis) {
        return axis.refreshTicks(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(),
                new AxisState(),
                AREA,
                RectangleEdge.BOTTOM);
    }

    private static List<String> labels(Axis axis, double low, double high) {
        return ticks(new FittedAxis(axis, new Range(low, high), 120)).stream()
                .map(NumberTick::getText)
                .toList();
    }

    @Test
    void tickLabelsNeverOverprint() {
        SplittableRandom random = new SplittableRandom(1);
        for (int n = 0; n < 400; n++) {
            double low = Math.pow(10, random.nextDouble(-8, 8));
            Range range = new Range(low, low * (1 + Math.pow(10, random.nextDouble(-4, 6))));
            FittedAxis axis = new FittedAxis(n % 2 == 0 ? Axis.linear("") : Axis.logarithmic(""), range, 120);
            List<NumberTick> ticks = ticks(axis);
            assertThat(ticks).as("%s", range).isNotEmpty();
            double end = Double.NEGATIVE_INFINITY;
            for (NumberTick tick : ticks) {
                double middle = axis.valueToJava2D(tick.getValue(), AREA, RectangleEdge.BOTTOM);
                assertThat(middle - Style.textWidth(tick.getText()) / 2).isGreaterThan(end);
                end = middle + Style.textWidth(tick.getText()) / 2;
            }
        }
    }

    @Test
    void ticksAreRoundNumbersOrNames() {
        assertThat(labels(Axis.logarithmic(""), 0.0008, 0.15)).containsExactly("0.001", "0.01", "0.1");
        assertThat(labels(Axis.logarithmic(""), 0.75, 1.45)).containsExactly("0.8", "1.0", "1.2", "1.4");
        assertThat(labels(Axis.wholeNumbers(""), -1.3, 1.3)).containsExactly("−1", "0", "1");
        assertThat(labels(Axis.ordered("", List.of("pre", "post")), -0.5, 1.5)).containsExactly("pre", "post");
    }

    @Test
    void aFaintSeriesIsPaleBehindItsGroupAndHasNoKey() {
        Series mean = Series.of("trained", 0, 1, n -> Point.at(n, 2 - n));
        Series stray = Series.of("stray", 0, 1, n -> Point.at(n, 3)).as(Series.Role.FAINT);
        Plot plot = new Plot(
                Axis.ordered("", List.of("pre", "post")),
                Axis.logarithmic(""),
                List.of(new Panel("", List.of(mean, mean.as(Series.Role.FAINT), stray))));
        assertThat(new String(Format.SVG.render(plot), UTF_8))
                .containsOnlyOnce("trained")
                .doesNotContain("stray")
                .containsPattern("(?s)rgb\\(166,206,229\\).*rgb\\(0,114,178\\)");
    }

    @Test
    void aLineOfIdentityMakesTheAxesEqual() {
        Point point = Point.at(new Bounded(40, Bound.AT_LEAST), Bounded.measured(2));
        Panel panel = new Panel("", List.of(Series.identity(""), new Series("a", List.of(point), Series.Role.MARKS)));
        JFreeChart chart =
                new Charts(Axis.logarithmic("pre"), Axis.logarithmic("post"), List.of(panel)).of(panel, AREA);
        ChartRenderingInfo info = new ChartRenderingInfo();
        chart.createBufferedImage(300, 200, info);
        Rectangle2D data = info.getPlotInfo().getDataArea();
        assertThat(data.getWidth()).isCloseTo(data.getHeight(), within(1.5));
        assertThat(chart.getXYPlot().getDomainAxis().getRange())
                .isEqualTo(chart.getXYPlot().getRangeAxis().getRange())
                .matches(range -> range.contains(2) && range.contains(40));
        assertThat(Style.withArrows(Style.DOT, point).getBounds2D().getMaxX()).isGreaterThan(8);
    }

    @Test
    void aLongNameKeepsItsEndsAndWholeCharacters() {
        assertThat(Style.fit("a participant with a long name, number 17", 80)).matches("a part.*….*ber 17");
        assertThat(Style.fit("😀".repeat(100), 60)).matches("(😀)+…(😀)*");
    }

    @Test
    void aScriptThatTheHouseFontLacksGoesToTheSystem() {
        assertThat(Style.font("Zoë Ζωή Зоя")).isSameAs(Style.FONT);
        assertThat(Style.font("漢字").getFamily()).isEqualTo("SansSerif");
    }
}
