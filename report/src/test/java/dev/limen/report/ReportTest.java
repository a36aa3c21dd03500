package dev.limen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.Workers;
import dev.limen.psychophysics.Responses;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Format;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.study.files.Table;
import dev.limen.vision.GreyImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class ReportTest {
    private static final String LABEL = "<b>é & \"x\"</b>";

    private static Report report(Point... points) {
        Table.Builder table = Table.named("Scores", "name");
        table.row(LABEL);
        Panel panel = new Panel(LABEL, List.of(new Series(LABEL, List.of(points), Series.Role.PLAIN)));
        Figure figure = Plots.figure("plot", LABEL, LABEL, Plots.TRIAL, Axis.linear("Score"), List.of(panel));
        return new Report(LABEL, List.of(LABEL), List.of(table.build()), List.of(figure));
    }

    @Test
    void labelsStayTextAndThePageNeedsNoOtherFile() throws Exception {
        Map<String, byte[]> files = report(Point.at(1, 0.5), Point.at(2, 0.7)).files(Workers.of(2));
        assertThat(files).containsOnlyKeys("report.html", "figures/plot.svg", "figures/plot.pdf", "figures/plot.png");
        assertThat(new String(files.get("report.html"), UTF_8))
                .contains("&lt;b&gt;é &amp;")
                .doesNotContain("<b>")
                .doesNotContainPattern("(src|href)=\"(?!data:)");
        Document svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(files.get("figures/plot.svg")));
        assertThat(svg.getDocumentElement().getTextContent()).contains(LABEL, "Trial in block", "Score");
        assertThat(new String(files.get("figures/plot.svg"), UTF_8))
                .contains("Arial")
                .doesNotContain("DOCTYPE");
    }

    @Test
    void controlCharactersAreNamedAndEveryScriptIsKept() throws Exception {
        String name = "\0\033\u202E\uFFFE\uD800 漢😀";
        String shown = "<U+0000><U+001B><U+202E><U+FFFE><U+D800> 漢😀";
        Panel panel = new Panel(name, List.of(Series.of(name, 0, 0, n -> Point.at(n, 1))));
        Figure figure = Plots.figure(
                "plot", name, name, Axis.categories(name, List.of(name)), Axis.linear(name), List.of(panel));
        Table.Builder table = Table.named(name, name);
        table.row(name);
        Map<String, byte[]> files =
                new Report(name, List.of(name), List.of(table.build()), List.of(figure)).files(Workers.of(1));
        assertThat(new String(files.get("report.html"), UTF_8))
                .contains(shown.replace("<", "&lt;").replace(">", "&gt;"))
                .doesNotContain("\0", "\033", "\u202E");
        Document svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(files.get("figures/plot.svg")));
        assertThat(svg.getDocumentElement().getTextContent()).contains(shown).doesNotContain("\u202E");
    }

    @Test
    void anArrowIsExplainedAndAPlotOfNothingIsLeftOut() {
        Series bound = Series.of("", 1, 1, n -> Point.at(n, new Bounded(2, Bound.AT_LEAST), 0));
        Panel empty = new Panel("empty", List.of());
        List<Figure> figures = List.of(
                Plots.figure("none", "", "", Plots.TRIAL, Axis.linear(""), List.of(empty)),
                Plots.figure(
                        "some", "", "", Plots.TRIAL, Axis.linear(""), List.of(empty, new Panel("", List.of(bound)))));
        List<Figure> kept = new Report("", List.of(), List.of(), figures).figures();
        assertThat(kept).extracting(Figure::name).containsExactly("some");
        assertThat(kept.get(0).caption()).contains("An arrow marks a bound");
        assertThat(new String(Format.SVG.render(kept.get(0).drawing()), UTF_8)).doesNotContain("empty");
    }

    @Test
    void manyPanelsContinueOnFurtherPagesAndACutIsStated() {
        List<Panel> panels = IntStream.rangeClosed(1, 50)
                .mapToObj(n -> new Panel("P" + n, List.of(Series.of("", 1, 1, trial -> Point.at(trial, n)))))
                .toList();
        Figure figure = Plots.figure("plot", "Plot", "", Plots.TRIAL, Axis.linear(""), panels);
        List<Figure> pages = new Report("", List.of(), List.of(), List.of(figure)).figures();
        assertThat(pages).extracting(Figure::name).containsExactly("plot", "plot-2", "plot-3", "plot-4");
        assertThat(pages.get(3).caption()).contains("first 48 of 50");
        assertThat(new String(Format.SVG.render(pages.get(3).drawing()), UTF_8))
                .contains("P37", "P48")
                .doesNotContain("P36");
    }

    @Test
    void singleTrialsArePooledAndFullLevelsAreNot() {
        List<Point> pooled = Plots.proportions(IntStream.range(0, 32)
                .mapToObj(n -> new Responses.Cell(n, 0, n < 12 ? 0 : 1, 1))
                .toList());
        assertThat(pooled).extracting(Point::x).containsExactly(3.5, 11.5, 19.5, 27.5);
        assertThat(pooled).extracting(Point::y).containsExactly(0.0, 0.5, 1.0, 1.0);
        assertThat(Plots.proportions(IntStream.range(0, 7)
                        .mapToObj(n -> new Responses.Cell(n, 0, 3, 5))
                        .toList()))
                .hasSize(7);
    }

    @Test
    void aLongTableSaysThatItIsCutAndItsCellsCarryTheirHeadings() {
        Table.Builder table = Table.named("Scores", "first_day");
        IntStream.range(0, 201).forEach(table::row);
        Report report = new Report("", List.of(), List.of(table.build()), List.of());
        assertThat(new String(report.files(Workers.of(1)).get("report.html"), UTF_8))
                .contains("first 200 of 201 rows", "data-column=\"first day\">199<");
    }

    @Test
    void drawsValuesThatAreMissingUnboundedOrAllAlike() {
        for (Point point :
                List.of(Point.at(1, Double.NaN), Point.at(1, 0), new Point(1, 1e100, 0, Double.POSITIVE_INFINITY))) {
            assertThat(new String(report(point).files(Workers.of(1)).get("figures/plot.svg"), UTF_8))
                    .doesNotContain("NaN");
        }
    }

    @Test
    void midGreyStaysMidGrey() throws IOException {
        ImageGrid grid = new ImageGrid(List.of("grey"), n -> GreyImage.of(8, 8, (x, y) -> 128), 1, 100, Palette.GREY);
        try (PDDocument pdf = Loader.loadPDF(Format.PDF.render(grid))) {
            BufferedImage png = ImageIO.read(new ByteArrayInputStream(Format.PNG.render(grid)));
            for (BufferedImage page : List.of(png, new PDFRenderer(pdf).renderImage(0))) {
                assertThat(page.getRGB(page.getWidth() / 2, page.getHeight() / 2))
                        .isEqualTo(0xFF808080);
            }
        }
    }
}
