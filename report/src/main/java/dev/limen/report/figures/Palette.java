package dev.limen.report.figures;

import java.awt.image.IndexColorModel;

/** The colours of 256 levels. All change steadily in lightness, so none depends on colour vision. */
public enum Palette {
    /** Black to white. */
    GREY(0x000000, 0xFFFFFF),
    /** White to dark blue. */
    BLUE(0xFFFFFF, 0x03305C),
    /** For colours that are laid over a grey image. */
    PURPLE_TO_YELLOW(0x4000A0, 0xFFE000);

    private final int low;
    private final int high;

    Palette(int low, int high) {
        this.low = low;
        this.high = high;
    }

    IndexColorModel model() {
        return new IndexColorModel(8, 256, rgb(), 0, false);
    }

    /** The red, green and blue of each level in turn. */
    byte[] rgb() {
        byte[] bytes = new byte[3 * 256];
        for (int n = 0; n < bytes.length; n++) {
            int shift = 16 - 8 * (n % 3);
            int from = (low >> shift) & 255;
            int to = (high >> shift) & 255;
            bytes[n] = (byte) (from + (to - from) * (n / 3) / 255);
        }
        return bytes;
    }
}
