package dev.limen.report.figures;

import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.graphics.color.PDIndexed;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** An image for a page, in a palette of 256 colours. */
final class Picture extends BufferedImage {
    private final Palette palette;

    private Picture(GreyImage image, Palette palette, int up, int down) {
        super(image.width() * up / down, image.height() * up / down, TYPE_BYTE_INDEXED, palette.model());
        this.palette = palette;
        for (int y = 0; y < getHeight(); y++) {
            fillLine(image, y * down / up, up, down, pixels(), y * getWidth());
        }
    }

    /**
     * An image at about print resolution for a width in points. It is scaled by a whole factor, so that a viewer's
     * smoothing cannot blur a small image, and a large one does not swell the files.
     */
    static Picture of(GreyImage image, Palette palette, double width) {
        double ratio = width * Format.DOTS_PER_POINT / image.width();
        int down = (int) Math.max(1, Math.min(Math.round(1 / ratio), Math.min(image.width(), image.height())));
        return new Picture(image, palette, (int) Math.max(1, ratio), down);
    }

    /** Every colour of a palette, the last at the top. */
    static Picture colourBar(Palette palette, double width) {
        return of(GreyImage.of(32, 256, (x, y) -> 255 - y), palette, width);
    }

    private void fillLine(GreyImage image, int top, int up, int down, byte[] pixels, int start) {
        for (int x = 0, width = getWidth(); x < width; x++) {
            int left = x * down / up;
            double sum = 0;
            for (int n = 0; n < down * down; n++) {
                sum += image.level(left + n % down, top + n / down);
            }
            pixels[start + x] = ImageFiles.toByte(sum / (down * down));
        }
    }

    /** PDFBox's own conversions go through {@code getRGB}, which lightens grey images. */
    PDImageXObject toPdf(PDDocument document) {
        try {
            COSArray colours = new COSArray(
                    List.of(COSName.INDEXED, COSName.DEVICERGB, COSInteger.get(255), new COSString(palette.rgb())));
            InputStream deflated =
                    new DeflaterInputStream(new ByteArrayInputStream(pixels()), new Deflater(Deflater.BEST_SPEED));
            return new PDImageXObject(
                    document, deflated, COSName.FLATE_DECODE, getWidth(), getHeight(), 8, new PDIndexed(colours));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] pixels() {
        return ((DataBufferByte) getRaster().getDataBuffer()).getData();
    }

    /** Draws this to fill a frame. */
    void draw(Graphics2D page, Rectangle2D frame) {
        Graphics2D placed = (Graphics2D) page.create();
        placed.transform(new AffineTransform(
                frame.getWidth() / getWidth(), 0, 0, frame.getHeight() / getHeight(), frame.getX(), frame.getY()));
        placed.drawImage(this, 0, 0, null);
        placed.dispose();
        page.setPaint(Style.GREY);
        page.setStroke(Style.THIN);
        page.draw(frame);
    }
}
