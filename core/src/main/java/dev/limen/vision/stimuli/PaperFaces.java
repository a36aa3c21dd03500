package dev.limen.vision.stimuli;

import dev.limen.internal.Checks;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.faces.FaceShape;
import java.util.List;

/**
 * Stand-ins for the faces of Peterson, Abbey and Eckstein (2009): four feature sets of four identities. The parameter
 * values are not the paper's; they are chosen to give the ideal observer the paper's order of information.
 */
public final class PaperFaces {
    /** From the most informative to the least, for the ideal observer. */
    public static final List<String> FEATURES = List.of("nose", "eyes", "chin", "mouth");

    public static final List<String> IDENTITIES = List.of("Al", "Bill", "Carl", "Dave");

    /** The grey level around every face. */
    public static final double BACKGROUND = 128;

    /** In the order of {@link #IDENTITIES}. */
    private static final List<FaceShape> SHAPES = List.of(
            new FaceShape(0.75, 0.51, -0.74, -0.98, 0.83, -0.79, -0.7, 0.75),
            new FaceShape(-0.75, 0.51, 0.74, 0.98, -0.83, -0.79, 0.6, 1),
            new FaceShape(0.75, -0.51, 0.64, -0.98, -0.83, 0.79, 0.7, -0.75),
            new FaceShape(-0.75, -0.51, -0.64, 0.98, 0.83, 0.79, -0.6, -1));

    /** In the order of {@link #FEATURES}. */
    private static final List<Region> REGIONS = List.of(
            new Region(168, 210, 64, 60),
            new Region(118, 166, 164, 40),
            new Region(120, 314, 160, 64),
            new Region(152, 278, 96, 36));

    private PaperFaces() {}

    /** The four feature sets, with equal energy. */
    public static TemplateSet templates() {
        return TemplateSet.of(
                        FEATURES,
                        IDENTITIES,
                        BACKGROUND,
                        (feature, identity) -> shape(feature, identity).render())
                .withEqualEnergy();
    }

    /** An identity's face with all four of its features, scaled to an energy such as that of {@link #templates}. */
    public static GreyImage wholeFace(String identity, double energy) {
        return allFeatures(identity).render().withEnergy(energy, BACKGROUND);
    }

    /** The base face with one feature of one identity. */
    public static FaceShape shape(String feature, String identity) {
        Checks.indexOf("feature", feature, FEATURES);
        FaceShape all = allFeatures(identity);
        FaceShape eyes = feature.equals("eyes") ? all : FaceShape.base();
        FaceShape nose = feature.equals("nose") ? all : FaceShape.base();
        FaceShape mouth = feature.equals("mouth") ? all : FaceShape.base();
        FaceShape chin = feature.equals("chin") ? all : FaceShape.base();
        return new FaceShape(
                eyes.eyeSize(),
                eyes.eyeSpacing(),
                nose.bridgeLength(),
                nose.nostrilTilt(),
                mouth.mouthWidth(),
                mouth.lipThickness(),
                chin.chinWidth(),
                chin.chinPointedness());
    }

    /** The face with all four features of one identity. */
    public static FaceShape allFeatures(String identity) {
        return SHAPES.get(Checks.indexOf("identity", identity, IDENTITIES));
    }

    /** The box that holds most, but not all, of what tells a set's identities apart. No two boxes overlap. */
    public static Region region(String feature) {
        return REGIONS.get(Checks.indexOf("feature", feature, FEATURES));
    }
}
