package dev.limen.vision.faces;

/**
 * Skin as a height field with a tone. A face is symmetric, so only one half is kept: {@code u} is the distance from
 * the midline, {@code y} the row, and heights point at the viewer, all in pixels.
 */
final class Surface {
    static final int SIZE = 400;
    static final double MIDLINE = (SIZE - 1) / 2.0;

    /** Nothing reaches further from the midline than the ears. */
    static final int REACH = 140;

    @FunctionalInterface
    interface Field {
        double at(double u, double y);
    }

    /** The only part of the surface on which a field is evaluated. */
    record Patch(double inner, double outer, double top, double bottom) {}

    @FunctionalInterface
    private interface Edit {
        void apply(int cell, double value);
    }

    private final double[] height = new double[REACH * SIZE];
    private final double[] tone = new double[REACH * SIZE];
    private final double[] coverage = new double[REACH * SIZE];

    /** Lays down plain skin; the field is the share of each pixel that it covers. */
    void cover(Patch patch, Field share) {
        edit(patch, share, (cell, value) -> {
            coverage[cell] = Math.max(coverage[cell], value);
            tone[cell] = 1;
        });
    }

    void raise(Patch patch, Field amount) {
        edit(patch, amount, (cell, value) -> height[cell] += value);
    }

    void raise(Oval oval, double amount) {
        raise(oval.bounds(), (u, y) -> amount * oval.weight(u, y));
    }

    /** Takes away a share of the light, for pigment and shadow alike; a negative share brightens. */
    void darken(Patch patch, Field share) {
        edit(patch, share, (cell, value) -> tone[cell] *= 1 - value);
    }

    void darken(Oval oval, double share) {
        darken(oval.bounds(), (u, y) -> share * oval.weight(u, y));
    }

    private static void edit(Patch patch, Field field, Edit edit) {
        int first = Math.max(0, (int) patch.inner() - 1);
        int last = Math.min(REACH - 1, (int) patch.outer() + 1);
        int bottom = Math.min(SIZE - 1, (int) patch.bottom() + 1);
        for (int row = Math.max(0, (int) patch.top()); row <= bottom; row++) {
            for (int column = first; column <= last; column++) {
                edit.apply(row * REACH + column, field.at(column + 0.5, row));
            }
        }
    }

    double height(int x, int y) {
        return height[cell(x, y)];
    }

    double tone(int x, int y) {
        return tone[cell(x, y)];
    }

    double coverage(int x, int y) {
        return coverage[cell(x, y)];
    }

    private static int cell(int x, int y) {
        int column = x < SIZE / 2 ? SIZE / 2 - 1 - x : x - SIZE / 2;
        return Math.max(0, Math.min(SIZE - 1, y)) * REACH + Math.min(REACH - 1, column);
    }
}
