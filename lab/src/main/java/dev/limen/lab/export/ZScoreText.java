package dev.limen.lab.export;

import dev.limen.vision.GreyImage;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** An image of z as CSV, with three decimals. An export can have a hundred million numbers, but few different ones. */
final class ZScoreText {
    private static final int USUAL = 8000;
    /** An int of thousandths, with its sign, its point and its comma. */
    private static final int MOST_CHARACTERS = 13;

    /** The eight or fewer characters of each usual number and its comma, the first in the highest byte. */
    private static final long[] WRITTEN = IntStream.range(-USUAL, USUAL)
            .mapToLong(
                    n -> ByteBuffer.wrap(Arrays.copyOf(written(n), Long.BYTES)).getLong())
            .toArray();

    private ZScoreText() {}

    static byte[] of(GreyImage z) {
        byte[] text = new byte[MOST_CHARACTERS * z.pixels()];
        int end = 0;
        for (int y = 0; y < z.height(); y++) {
            end = addRow(z, y, text, end);
        }
        return Arrays.copyOf(text, end);
    }

    private static int addRow(GreyImage z, int y, byte[] text, int start) {
        int at = start;
        for (int x = 0; x < z.width(); x++) {
            int thousandths = (int) Math.floor(1000 * z.level(x, y) + 0.5);
            if (thousandths >= -USUAL && thousandths < USUAL) {
                long characters = WRITTEN[USUAL + thousandths];
                for (int n = 0; n < 7; n++) {
                    text[at + n] = (byte) (characters >>> (56 - 8 * n));
                }
                at += 6 + (thousandths >>> 31);
            } else {
                byte[] characters = written(thousandths);
                System.arraycopy(characters, 0, text, at, characters.length);
                at += characters.length;
            }
        }
        text[at - 1] = '\n';
        return at;
    }

    private static byte[] written(int thousandths) {
        return (BigDecimal.valueOf(thousandths, 3) + ",").getBytes(StandardCharsets.UTF_8);
    }
}
