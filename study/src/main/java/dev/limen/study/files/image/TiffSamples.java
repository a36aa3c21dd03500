package dev.limen.study.files.image;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import dev.limen.InvalidInputException;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.lang.reflect.Array;
import javax.imageio.stream.ImageInputStream;

/** What a TIFF file's tags say that its samples are. The decoders' buffers do not tell, and misread some kinds. */
final class TiffSamples {
    private static final int SIGNED = 2;
    private static final int FLOATING = 3;
    private static final int UNDEFINED = 4;
    private static final int WHITE_IS_ZERO = 0;
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int YCBCR = 6;

    private final Directory tags;

    private TiffSamples(Directory tags) {
        this.tags = tags;
    }

    /** Refuses by name each kind that would not give the right pixels. */
    static TiffSamples check(ImageInputStream stream) throws IOException {
        TiffSamples samples = new TiffSamples(new TIFFReader().read(stream));
        samples.check();
        return samples;
    }

    boolean areFloatingPoint() {
        return tag(TIFF.TAG_SAMPLE_FORMAT, 1) == FLOATING;
    }

    private void check() {
        int format = tag(TIFF.TAG_SAMPLE_FORMAT, 1);
        int bits = tag(TIFF.TAG_BITS_PER_SAMPLE, 1);
        int bands = tag(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        int space = tag(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, bands < 3 ? GREY : RGB);
        int extra = bands - (space == RGB || space == YCBCR ? 3 : 1);
        refuseIf(format == SIGNED, "signed integers");
        refuseIf(format > UNDEFINED, "complex numbers");
        refuseIf(areFloatingPoint() && bits != 32 && bits != 64, bits + "-bit floating-point numbers");
        refuseIf(areFloatingPoint() && tag(TIFF.TAG_PREDICTOR, 1) != 1, "floating-point numbers with a predictor");
        refuseIf(!areFloatingPoint() && bits > 32, bits + "-bit integers");
        refuseIf(bands > 1 && (bits < 8 || bits > 32), "several bands of " + bits + " bits");
        refuseIf(space > PALETTE && space != YCBCR, "colours that are neither grey nor RGB, such as CMYK or Lab");
        // OpenCV writes transparency with no tag to say so.
        refuseIf(
                extra > 1 || (extra == 1 && tag(TIFF.TAG_EXTRA_SAMPLES, 2) == 0),
                "a band that is neither colour nor transparency");
        refuseIf(space == WHITE_IS_ZERO && extra == 1, "transparency over a grey whose 0 is white");
        refuseIf(space == WHITE_IS_ZERO && Integer.bitCount(bits) > 1, bits + "-bit greys whose 0 is white");
        GreyImage.checkSize(tag(TIFF.TAG_TILE_WIDTH, 1), tag(TIFF.TAG_TILE_HEIGTH, 1));
    }

    /** A tag's first value. */
    private int tag(int number, int otherwise) {
        Entry entry = tags.getEntryById(number);
        if (entry == null) {
            return otherwise;
        }
        Object value = entry.getValue();
        if ((value.getClass().isArray() ? Array.get(value, 0) : value) instanceof Number first) {
            return first.intValue();
        }
        throw new IllegalArgumentException("tag " + number + " holds no number");
    }

    private static void refuseIf(boolean unsupported, String what) {
        if (unsupported) {
            throw new InvalidInputException("the TIFF file holds " + what
                    + ", which Limen does not read; save it as plain grey or RGB, with 8 or 16 unsigned bits");
        }
    }
}
