package dev.limen.study.files.image;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Encoding;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;

/**
 * PGM and PPM, as text or binary. The ImageIO plug-in for them rounds the samples unless white is 255 or 65,535, and
 * misreads them when it is between 128 and 254.
 */
final class Netpbm {
    private final byte[] bytes;
    private final boolean text;
    private final int width;
    private final int height;
    private final int white;
    private int position = 2;

    private Netpbm(byte[] bytes) {
        this.bytes = bytes;
        text = bytes[1] < '5';
        width = number();
        height = number();
        white = number();
        if (white < 1 || white > 65_535) {
            throw damaged();
        }
        // One byte of white space ends the header.
        position += text ? 0 : 1;
    }

    static boolean matches(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == 'P' && "2356".indexOf(bytes[1]) >= 0;
    }

    static GreyImage decode(byte[] bytes, Encoding encoding, int setSize) {
        Netpbm file = new Netpbm(bytes);
        TemplateSet.checkSize(setSize, file.width, file.height);
        boolean colour = bytes[1] == '3' || bytes[1] == '6';
        return GreyImage.of(
                file.width,
                file.height,
                (x, y) -> colour
                        ? encoding.toGrey(file.sample(), file.sample(), file.sample())
                        : encoding.toLinear(file.sample()));
    }

    private double sample() {
        int stored = text ? number() : white < 256 ? nextByte() : 256 * nextByte() + nextByte();
        if (stored > white) {
            throw damaged();
        }
        return stored * 255.0 / white;
    }

    private int nextByte() {
        if (position >= bytes.length) {
            throw damaged();
        }
        return bytes[position++] & 255;
    }

    /** The next decimal number, after any white space and comments. */
    private int number() {
        int next = nextByte();
        for (boolean comment = false; comment || next == '#' || Character.isWhitespace(next); next = nextByte()) {
            comment = next == '#' || (comment && next != '\n' && next != '\r');
        }
        int start = --position;
        int value = 0;
        while (position < bytes.length && bytes[position] >= '0' && bytes[position] <= '9') {
            value = 10 * value + bytes[position++] - '0';
        }
        if (position == start || position - start > 9) {
            throw damaged();
        }
        return value;
    }

    private static InvalidInputException damaged() {
        return new InvalidInputException("the image is cut off or damaged; save it again");
    }
}
