package dev.limen.study.files.image;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Encoding;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Element;

/** Image files to and from grey levels. Gamma tags and colour profiles are not applied: the stored values count. */
public final class ImageFiles {
    public static final int MAX_MEBIBYTES = 512;

    private ImageFiles() {}

    /**
     * Decodes one of a set of images, laying any transparency over the background.
     *
     * @param background as a linear grey level
     * @param setSize how many such images will be held, so that too many pixels are refused before any is decoded
     */
    public static GreyImage decode(byte[] bytes, Encoding encoding, double background, int setSize) {
        if (Netpbm.matches(bytes)) {
            return Netpbm.decode(bytes, encoding, setSize);
        }
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new InvalidInputException("this is not a PNG, TIFF, JPEG, BMP or PGM image; save it as one");
            }
            ImageReader reader = readers.next();
            try {
                boolean floatingTiff =
                        isTiff(reader) && TiffSamples.check(stream).areFloatingPoint();
                if (floatingTiff) {
                    // TwelveMonkeys clips such values to 0-1 without a word. The next reader, the JDK's, keeps them.
                    reader.dispose();
                    reader = readers.next();
                }
                stream.seek(0);
                // Without the metadata, since a PNG's compressed text may unpack to any size.
                reader.setInput(stream, false, true);
                TemplateSet.checkSize(setSize, reader.getWidth(0), reader.getHeight(0));
                return Rasters.toGrey(read(reader, floatingTiff), encoding, background);
            } finally {
                reader.dispose();
            }
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders report damage with whatever unchecked exception it happens to cause.
            String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw new InvalidInputException(
                    "the image is cut off, damaged or of an unsupported kind" + detail + "; save it again as PNG", e);
        }
    }

    private static boolean isTiff(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT).contains("tif");
    }

    private static BufferedImage read(ImageReader reader, boolean floatingTiff) throws IOException {
        String format = reader.getFormatName().toLowerCase(Locale.ROOT);
        if (isTiff(reader) && reader.getNumImages(true) > 1) {
            throw new InvalidInputException("the file holds several pages; save each template as a file of its own");
        }
        ImageReadParam parameters = reader.getDefaultReadParam();
        if (isTiff(reader) && reader.getRawImageType(0).getColorModel().isAlphaPremultiplied()) {
            // The default destination takes the samples as they are, but forgets that they are premultiplied.
            parameters.setDestinationType(reader.getRawImageType(0));
        }
        List<String> warnings = new ArrayList<>();
        if (format.equals("jpeg") || floatingTiff) {
            // These decoders only warn of missing data, and fill it with grey or black.
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        }
        if (format.equals("jpeg")) {
            reader.getImageTypes(0).forEachRemaining(type -> keepOwnProfile(type, parameters));
        }
        BufferedImage image = reader.read(0, parameters);
        for (String warning : warnings) {
            if (warning.matches("(?is).*(premature end|truncated|corrupt).*") && !warning.contains("extraneous")) {
                throw new IOException(warning);
            }
        }
        if (format.equals("png")) {
            applyGreyKey(reader, image);
        }
        return image;
    }

    /** In a PNG of under 8 bits, the decoder misses the transparent grey: it scales the pixels but not that key. */
    private static void applyGreyKey(ImageReader reader, BufferedImage image) throws IOException {
        WritableRaster raster = image.getRaster();
        if (raster.getNumBands() != 2) {
            return;
        }
        Element chunks = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        int bits =
                Integer.parseInt(((Element) chunks.getElementsByTagName("IHDR").item(0)).getAttribute("bitDepth"));
        if (bits < 8 && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key) {
            int transparent = Integer.parseInt(key.getAttribute("gray")) * 255 / ((1 << bits) - 1);
            for (int y = 0; y < raster.getHeight(); y++) {
                for (int x = 0; x < raster.getWidth(); x++) {
                    raster.setSample(x, y, 1, raster.getSample(x, y, 0) == transparent ? 0 : 255);
                }
            }
        }
    }

    /** Decoding into the file's own colour space is the only way to stop a conversion to sRGB. */
    private static void keepOwnProfile(ImageTypeSpecifier type, ImageReadParam parameters) {
        ColorSpace space = type.getColorModel().getColorSpace();
        if (space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB()) {
            parameters.setDestinationType(type);
        }
    }

    /** An 8-bit grey PNG, with levels rounded and clipped to 0-255. */
    public static byte[] png(GreyImage image) {
        byte[] pixels = new byte[image.pixels()];
        for (int n = 0; n < pixels.length; n++) {
            pixels[n] = toByte(image.level(n));
        }
        return png(image.width(), pixels);
    }

    /** The same from its levels, row by row. */
    public static byte[] png(int width, byte[] levels) {
        BufferedImage picture = new BufferedImage(width, levels.length / width, BufferedImage.TYPE_BYTE_GRAY);
        picture.getRaster().setDataElements(0, 0, width, picture.getHeight(), levels);
        return png(picture);
    }

    public static byte[] png(RenderedImage image) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            // The quickest level of deflate: the files are a little larger, and written far sooner.
            ImageWriteParam quick = writer.getDefaultWriteParam();
            quick.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            quick.setCompressionQuality(0.85f);
            writer.write(null, new IIOImage(image, null, null), quick);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** A level rounded and clipped to 0-255. */
    public static byte toByte(double level) {
        return (byte) Math.max(0, Math.min(255, (int) (level + 0.5)));
    }
}
