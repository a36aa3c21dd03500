package dev.limen.report.figures;

import dev.limen.study.files.ImageFiles;
import dev.limen.vision.GreyImage;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Images on a page. */
final class Pictures {
    /** Points to pixels at 300 dots an inch. */
    private static final double DOTS_PER_POINT = 300 / 72.0;

    private Pictures() {}

    /**
     * An image at about print resolution for a width in points. It is scaled by a whole factor, so that a viewer's
     * smoothing cannot blur a small image, and a large one does not swell the files.
     */
    static BufferedImage prepare(GreyImage image, Palette palette, double width) {
        double ratio = width * DOTS_PER_POINT / image.width();
        int up = (int) Math.max(1, ratio);
        int down = (int) Math.max(1, Math.min(Math.round(1 / ratio), Math.min(image.width(), image.height())));
        GreyImage scaled = up == down
                ? image
                : GreyImage.of(
                        image.width() * up / down,
                        image.height() * up / down,
                        (x, y) -> mean(image, x * down / up, y * down / up, down));
        return ImageFiles.toPicture(scaled, palette.model());
    }

    private static double mean(GreyImage image, int left, int top, int side) {
        double sum = 0;
        for (int y = top; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                sum += image.level(x, y);
            }
        }
        return sum / (side * side);
    }

    /** Draws a picture to fill a frame. */
    static void draw(Graphics2D page, BufferedImage picture, Rectangle2D frame) {
        Graphics2D placed = (Graphics2D) page.create();
        placed.transform(new AffineTransform(
                frame.getWidth() / picture.getWidth(),
                0,
                0,
                frame.getHeight() / picture.getHeight(),
                frame.getX(),
                frame.getY()));
        placed.drawImage(picture, 0, 0, null);
        placed.dispose();
        page.setPaint(Style.GREY);
        page.setStroke(Style.THIN);
        page.draw(frame);
    }
}
