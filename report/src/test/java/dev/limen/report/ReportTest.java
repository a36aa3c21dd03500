package dev.limen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.Workers;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Format;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.vision.GreyImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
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
