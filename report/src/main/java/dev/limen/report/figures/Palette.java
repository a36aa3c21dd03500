package dev.limen.report.figures;

import java.awt.image.IndexColorModel;

/** The colours of 256 levels. Both change steadily in lightness, so neither depends on colour vision. */
public enum Palette {
    /** Black to white. */
    GREY(0x000000, 0xFFFFFF),
    /** White to dark blue. */
    BLUE(0xFFFFFF, 0x03305C);

    private final int low;
    private final int high;

    Palette(int low, int high) {
        this.low = low;
        this.high = high;
    }

    IndexColorModel model() {
        return new IndexColorModel(8, 256, channel(16), channel(8), channel(0));
    }

    private byte[] channel(int shift) {
        int from = (low >> shift) & 255;
        int to = (high >> shift) & 255;
        byte[] levels = new byte[256];
        for (int level = 0; level < levels.length; level++) {
            levels[level] = (byte) (from + (to - from) * level / 255);
        }
        return levels;
    }
}
