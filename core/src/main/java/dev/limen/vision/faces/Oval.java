package dev.limen.vision.faces;

/** An ellipse on the half face, sheared so that it drops {@code slant} pixels for each pixel outwards. */
record Oval(double u, double y, double halfWidth, double halfHeight, double slant) {
    Oval(double u, double y, double halfWidth, double halfHeight) {
        this(u, y, halfWidth, halfHeight, 0);
    }

    /** 0 at the centre and 1 on the rim. */
    double radius(double atU, double atY) {
        return Shaping.length((atU - u) / halfWidth, (atY - y - slant * (atU - u)) / halfHeight);
    }

    /** A bell over the oval. Its mirror image is added where it reaches across the midline, to leave no crease. */
    double weight(double atU, double atY) {
        double own = Shaping.bell(radius(atU, atY));
        return (u == 0 || atU + u >= halfWidth) ? own : own + Shaping.bell(radius(-atU, atY));
    }

    Surface.Patch bounds() {
        double reach = halfHeight + Math.abs(slant) * halfWidth;
        return new Surface.Patch(u - halfWidth, u + halfWidth, y - reach, y + reach);
    }
}
