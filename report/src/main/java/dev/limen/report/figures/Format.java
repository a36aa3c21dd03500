package dev.limen.report.figures;

import com.pngencoder.PngEncoder;
import com.pngencoder.PngEncoderPhysicalPixelDimensions;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import dev.limen.study.files.image.ImageFiles;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.w3c.dom.Element;

/** The file formats of a figure. */
public enum Format {
    /** Text stays text, for editing. */
    SVG,
    /** Text is drawn as outlines, so no font is needed. */
    PDF,
    /** At 300 dots an inch. */
    PNG;

    private static final int DOTS_PER_INCH = 300;
    static final double DOTS_PER_POINT = DOTS_PER_INCH / 72.0;

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public byte[] render(Drawing drawing) {
        try {
            return switch (this) {
                case SVG -> svg(drawing);
                case PDF -> pdf(drawing);
                case PNG -> png(drawing);
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void paint(Drawing drawing, Graphics2D page) {
        page.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        page.setPaint(Color.WHITE);
        page.fillRect(0, 0, drawing.width() + 1, drawing.height() + 1);
        page.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        page.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        page.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        page.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawing.draw(page);
    }

    private static byte[] svg(Drawing drawing) throws IOException, ParserConfigurationException {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
        context.setComment(null);
        context.setImageHandler(new InlineImages());
        SVGGraphics2D page = new SvgPage(context);
        paint(drawing, page);
        Element root = page.getRoot();
        root.setAttribute("width", drawing.width() + "pt");
        root.setAttribute("height", drawing.height() + "pt");
        root.setAttribute("viewBox", "0 0 " + drawing.width() + " " + drawing.height());
        StringWriter text = new StringWriter();
        // Batik would escape each half of an emoji or a rare ideograph by itself, which is not XML.
        page.stream(root, text, false, false);
        // The document type names a file on the web, which some XML readers would try to fetch.
        return text.toString()
                .replaceFirst("(?s)<!DOCTYPE.*?>\\s*", "")
                .replace(
                        "font-family=\"'Liberation Sans'\"",
                        "font-family=\"Arial, Liberation Sans, Helvetica, sans-serif\"")
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Batik measures text in whole points, which would misplace every label that is not aligned left. */
    private static final class SvgPage extends SVGGraphics2D {
        SvgPage(SVGGeneratorContext context) {
            super(context, false);
            fmg.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        }

        @Override
        public Graphics create() {
            return new SvgPage(this);
        }

        private SvgPage(SvgPage parent) {
            super(parent);
            fmg = parent.fmg;
        }
    }

    /** Batik's own encoder is in a module that brings most of a browser with it. */
    private static final class InlineImages extends DefaultImageHandler {
        @Override
        protected void handleHREF(Image image, Element element, SVGGeneratorContext context) {
            String data = Base64.getEncoder().encodeToString(ImageFiles.png((Picture) image));
            element.setAttributeNS(XLINK_NAMESPACE_URI, "xlink:href", "data:image/png;base64," + data);
        }
    }

    private static byte[] pdf(Drawing drawing) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfBoxGraphics2D page = new PdfBoxGraphics2D(document, drawing.width(), drawing.height());
            page.setImageEncoder((owner, content, image, context) -> ((Picture) image).toPdf(owner));
            paint(drawing, page);
            page.dispose();
            PDPage sheet = new PDPage(new PDRectangle((float) drawing.width(), (float) drawing.height()));
            document.addPage(sheet);
            try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
                content.drawForm(page.getXFormObject());
            }
            // The default identifier is the time, which would make every run's file differ.
            document.setDocumentId(0L);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    private static byte[] png(Drawing drawing) {
        BufferedImage image = new BufferedImage(
                (int) (drawing.width() * DOTS_PER_POINT),
                (int) (drawing.height() * DOTS_PER_POINT),
                BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D page = image.createGraphics();
        page.scale(DOTS_PER_POINT, DOTS_PER_POINT);
        paint(drawing, page);
        page.dispose();

        // The quickest level of deflate: the files are a little larger, and the report sooner.
        return new PngEncoder()
                .withBufferedImage(image)
                .withCompressionLevel(1)
                .withMultiThreadedCompressionEnabled(false)
                .withPhysicalPixelDimensions(PngEncoderPhysicalPixelDimensions.dotsPerInch(DOTS_PER_INCH))
                .toBytes();
    }
}
