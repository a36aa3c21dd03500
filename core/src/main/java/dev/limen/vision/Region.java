package dev.limen.vision;

import dev.limen.InvalidInputException;

/** A rectangle of pixels, measured from the top left. */
public record Region(int x, int y, int width, int height) {
    /**
     * Checks the values.
     *
     * @throws InvalidInputException if x or y is negative, or the width or the height is below 1
     */
    public Region {
        if (x < 0 || y < 0 || width < 1 || height < 1) {
            throw new InvalidInputException("a region is [x, y, width, height], with x and y at least 0 and width and"
                    + " height at least 1, not [" + x + ", " + y + ", " + width + ", " + height + "]");
        }
    }

    public boolean contains(int column, int row) {
        return column >= x && column - x < width && row >= y && row - y < height;
    }

    /**
     * Refuses a region that reaches past the image's edge.
     *
     * @throws InvalidInputException if it does
     * @hidden
     */
    public void checkInside(GreyImage image) {
        if (width > image.width() - x || height > image.height() - y) {
            throw new InvalidInputException("the region [" + x + ", " + y + ", " + width + ", " + height
                    + "] reaches past the edge of the " + image.width() + " x " + image.height()
                    + " images; give [x, y, width, height] in pixels from the top left");
        }
    }
}
