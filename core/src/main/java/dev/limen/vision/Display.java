package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;

/**
 * The apparatus, which gives contrast energy its physical units. Luminance is linear in grey level.
 *
 * @param pixelDegrees the visual angle of a pixel's side
 * @param seconds how long a stimulus is shown
 * @param blackLuminance at grey level 0, in cd/m2
 * @param whiteLuminance at grey level 255, in cd/m2
 */
public record Display(double pixelDegrees, double seconds, double blackLuminance, double whiteLuminance) {
    /**
     * Checks the values.
     *
     * @throws InvalidInputException unless the angle and the duration are above 0, and white is brighter than black,
     *     which is at least 0
     */
    public Display {
        Checks.aboveZero("a pixel's visual angle", pixelDegrees);
        Checks.aboveZero("the duration", seconds);
        Checks.atLeastZero("the luminance of black", blackLuminance);
        if (Checks.aboveZero("the luminance of white", whiteLuminance) <= blackLuminance) {
            throw new InvalidInputException("the luminance of white must be above that of black");
        }
    }

    /** The visual angle of a pixel straight ahead. */
    public static double pixelDegrees(double pixelMillimetres, double distanceCentimetres) {
        return Math.toDegrees(2 * StrictMath.atan(pixelMillimetres / (20 * distanceCentimetres)));
    }

    /** The luminance of a grey level, in cd/m2. */
    public double luminance(double level) {
        return blackLuminance + (whiteLuminance - blackLuminance) * level / 255;
    }

    /**
     * Eq. 5 of Peterson et al. 2009, in deg2 s: summed squared Weber contrast, times pixel area and duration.
     *
     * @throws InvalidInputException if the background has no luminance
     */
    public double contrastEnergy(LearningTask task) {
        double background = luminance(task.templates().background());
        if (background == 0) {
            throw new InvalidInputException("contrast is undefined on a background of no luminance;"
                    + " give the display's real luminance at black, or a background above 0");
        }
        double weber = task.contrast() * (whiteLuminance - blackLuminance) / 255 / background;
        return task.templates().meanEnergy() * pixelDegrees * pixelDegrees * seconds * weber * weber;
    }

    /**
     * The root mean square of the signal's Weber contrast, over the whole image and all templates.
     *
     * @throws InvalidInputException if the background has no luminance
     */
    public double rmsContrast(LearningTask task) {
        double area = (double) task.templates().width() * task.templates().height() * pixelDegrees * pixelDegrees;
        return Math.sqrt(contrastEnergy(task) / (area * seconds));
    }
}
