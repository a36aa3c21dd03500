package dev.limen.vision.faces;

import dev.limen.InvalidInputException;
import dev.limen.vision.GreyImage;
import dev.limen.vision.stimuli.PaperFaces;

/**
 * A hairless frontal face. Each parameter is 0 on the base face, looks natural from about -1 to 1, and may reach
 * {@link #LIMIT} either way. None moves the top, the bottom or the widest point of the outline.
 *
 * @param eyeSize positive enlarges the eyes
 * @param eyeSpacing positive moves the eyes and brows apart
 * @param bridgeLength positive lowers the tip of the nose
 * @param nostrilTilt positive raises the outer ends of the nostrils
 * @param mouthWidth positive widens the mouth
 * @param lipThickness positive thickens both lips
 * @param chinWidth positive widens the chin
 * @param chinPointedness positive sharpens the chin, and negative squares it
 */
public record FaceShape(
        double eyeSize,
        double eyeSpacing,
        double bridgeLength,
        double nostrilTilt,
        double mouthWidth,
        double lipThickness,
        double chinWidth,
        double chinPointedness) {
    /** The largest size of any parameter; beyond it the features run into each other. */
    public static final double LIMIT = 1.5;

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if one is NaN, or beyond {@link #LIMIT} either way
     */
    public FaceShape {
        check("eyeSize", eyeSize);
        check("eyeSpacing", eyeSpacing);
        check("bridgeLength", bridgeLength);
        check("nostrilTilt", nostrilTilt);
        check("mouthWidth", mouthWidth);
        check("lipThickness", lipThickness);
        check("chinWidth", chinWidth);
        check("chinPointedness", chinPointedness);
    }

    private static void check(String name, double value) {
        if (Double.isNaN(value) || Math.abs(value) > LIMIT) {
            throw new InvalidInputException(name + " must be a number from " + -LIMIT + " to " + LIMIT + ", not "
                    + value + "; 0 is the base face");
        }
    }

    /** The face whose parameters are all 0. */
    public static FaceShape base() {
        return new FaceShape(0, 0, 0, 0, 0, 0, 0, 0);
    }

    /** The face at 400 x 400 pixels on {@link PaperFaces#BACKGROUND}, the same to the last bit on every JVM. */
    public GreyImage render() {
        Head head = new Head(this);
        Eyes eyes = new Eyes(this);
        Surface backdrop = Backdrop.behind(head);
        Surface skin = head.sculpt();
        eyes.sculpt(skin);
        new Nose(this).sculpt(skin);
        new Mouth(this).sculpt(skin);
        return GreyImage.of(Surface.SIZE, Surface.SIZE, (x, y) -> {
            double behind = Lighting.over(PaperFaces.BACKGROUND, backdrop, x, y);
            return eyes.over(Lighting.over(behind, skin, x, y), x, y);
        });
    }
}
