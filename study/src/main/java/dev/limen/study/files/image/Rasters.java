package dev.limen.study.files.image;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Encoding;
import dev.limen.vision.GreyImage;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/** Grey levels from a decoded image's own samples. {@code getRGB} will not do: it turns a stored 128 into 188. */
final class Rasters {
    private final Raster raster;
    private final ColorModel model;
    private final Encoding encoding;
    private final double background;
    private final int bands;
    private final double[] fullScale;
    private final boolean real;
    private final double[] line;
    private final int[] integers;

    private Rasters(BufferedImage image, Encoding encoding, double background) {
        raster = image.getRaster();
        model = image.getColorModel();
        this.encoding = encoding;
        this.background = background;
        bands = raster.getNumBands();
        line = new double[raster.getWidth() * bands];
        integers = new int[line.length];
        int type = raster.getDataBuffer().getDataType();
        int space = model.getColorSpace().getType();
        if (type == DataBuffer.TYPE_SHORT || (space != ColorSpace.TYPE_GRAY && space != ColorSpace.TYPE_RGB)) {
            throw new InvalidInputException("the image is not unsigned grey or RGB (it may be CMYK); save it as PNG");
        }
        real = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
        fullScale = Arrays.stream(model.getComponentSize())
                .mapToDouble(bits -> real ? 1 : (double) ((1L << bits) - 1))
                .toArray();
    }

    static GreyImage toGrey(BufferedImage image, Encoding encoding, double background) {
        Rasters rasters = new Rasters(image, encoding, background);
        return GreyImage.of(image.getWidth(), image.getHeight(), rasters::levelAt);
    }

    private double levelAt(int x, int y) {
        if (x == 0) {
            readLine(y);
        }
        if (model instanceof IndexColorModel palette) {
            int entry = (int) line[x * bands];
            double alpha = bands > 1 ? sample(x, 1) : palette.getAlpha(entry);
            return level(palette.getRed(entry), palette.getGreen(entry), palette.getBlue(entry), alpha / 255);
        }
        int colours = model.getNumColorComponents();
        double alpha = model.hasAlpha() ? sample(x, colours) / 255 : 1;
        double scale = model.isAlphaPremultiplied() && alpha > 0 ? 1 / alpha : 1;
        double first = scale * sample(x, 0);
        return colours == 1
                ? level(first, first, first, alpha)
                : level(first, scale * sample(x, 1), scale * sample(x, 2), alpha);
    }

    private void readLine(int y) {
        if (real) {
            raster.getPixels(0, y, raster.getWidth(), 1, line);
        } else {
            // Rasters have a fast path for integers only.
            raster.getPixels(0, y, raster.getWidth(), 1, integers);
            for (int n = 0; n < line.length; n++) {
                line[n] = (double) Integer.toUnsignedLong(integers[n]);
            }
        }
    }

    private double sample(int x, int band) {
        double stored = line[x * bands + band];
        if (!(stored >= 0 && stored <= fullScale[band])) {
            throw new InvalidInputException("the image holds the value " + stored
                    + ", so its white is unknown; scale floating-point values to 0-1, or save it with 8 or 16 bits");
        }
        return stored * 255 / fullScale[band];
    }

    private double level(double red, double green, double blue, double alpha) {
        return alpha * encoding.toGrey(red, green, blue) + (1 - alpha) * background;
    }
}
