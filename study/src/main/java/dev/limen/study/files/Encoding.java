package dev.limen.study.files;

/** How an image's stored values relate to luminance. */
public enum Encoding {
    /** Stored values are proportional to luminance. */
    LINEAR,
    /** Stored values follow the sRGB curve, as most photographs do. */
    SRGB;

    /** The linear grey level for a stored one, both from 0 to 255. */
    public double toLinear(double stored) {
        if (this == LINEAR) {
            return stored;
        }
        double share = stored / 255;
        return 255 * (share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4));
    }

    /** The linear grey level for a stored colour. */
    public double toGrey(double red, double green, double blue) {
        return red == green && green == blue
                ? toLinear(red)
                : 0.299 * toLinear(red) + 0.587 * toLinear(green) + 0.114 * toLinear(blue);
    }
}
