package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.Gram;
import dev.limen.vision.engine.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The noiseless stimuli: one image for each identity in each feature set. A template's signal at contrast 1 is its
 * grey level less the background. Immutable, and safe to share between threads.
 */
public final class TemplateSet {
    /** Names all features pooled, and is the one feature of a plain identification task. */
    public static final String ALL = "all";

    public static final int MAX_TEMPLATES = 1024;
    static final long MAX_TOTAL_PIXELS = 1L << 28;

    private final List<String> features;
    private final List<String> identities;
    private final List<Signal> signals;
    private final double background;
    private final @Nullable Region mask;
    private final Hypotheses hypotheses;
    private @Nullable ScalarEngine lastEngine;
    private final Map<Optional<Region>, Geometry> geometries = new ConcurrentHashMap<>();

    private TemplateSet(
            List<String> features,
            List<String> identities,
            List<Signal> signals,
            double background,
            @Nullable Region mask) {
        this.features = List.copyOf(features);
        this.identities = List.copyOf(identities);
        this.signals = List.copyOf(signals);
        this.background = background;
        this.mask = mask;
        hypotheses = new Hypotheses(features.size(), identities.size(), width(), k -> levels(k, 0, 1));
    }

    /**
     * Templates for a learning task. {@code images} is asked once for each feature and identity.
     *
     * @throws InvalidInputException if there is no feature, fewer than two identities, a repeated name, or "all" among
     *     several features; if the background is negative; or if the images differ in size, or exceed 1,024 images or
     *     2^28 pixels in all
     */
    public static TemplateSet of(
            List<String> features,
            List<String> identities,
            double background,
            BiFunction<String, String, GreyImage> images) {
        checkNames(features, identities);
        Checks.atLeastZero("the background", background);
        List<Signal> signals = new ArrayList<>();
        for (String feature : features) {
            for (String identity : identities) {
                GreyImage image = images.apply(feature, identity);
                GreyImage first = signals.isEmpty() ? image : signals.get(0).image();
                if (image.width() != first.width() || image.height() != first.height()) {
                    throw new InvalidInputException("template " + feature + " " + identity
                            + " differs in size from the first; give all templates one size");
                }
                checkSize(features.size() * identities.size(), image.width(), image.height());
                signals.add(new Signal(image, background, 1));
            }
        }
        return new TemplateSet(features, identities, signals, background, null);
    }

    /**
     * Checks the names as {@link #of} does, so that a reader can do so before it opens any image.
     *
     * @throws InvalidInputException if no set could have these names
     * @hidden
     */
    public static void checkNames(List<String> features, List<String> identities) {
        if (features.isEmpty() || identities.size() < 2) {
            throw new InvalidInputException("a task needs at least one feature and two identities, but has " + features
                    + " and " + identities + "; add templates");
        }
        Checks.count("the number of templates", (long) features.size() * identities.size(), 2, MAX_TEMPLATES);
        if (new HashSet<>(features).size() < features.size() || new HashSet<>(identities).size() < identities.size()) {
            throw new InvalidInputException("a name stands twice in " + features + " or " + identities);
        }
        if (features.size() > 1 && features.contains(ALL)) {
            throw new InvalidInputException("\"all\" names the pooled results, so no feature can have it; rename it");
        }
    }

    /**
     * Refuses a set past the limits, so that a reader can ask before it decodes any image.
     *
     * @throws InvalidInputException if it has too many pixels
     * @hidden
     */
    public static void checkSize(int templates, int width, int height) {
        GreyImage.checkSize(width, height);
        if ((long) templates * width * height > MAX_TOTAL_PIXELS) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "%d templates of %d x %d pass the limit of %,d pixels in all; crop them or scale them down",
                    templates,
                    width,
                    height,
                    MAX_TOTAL_PIXELS));
        }
    }

    /** Takes each image's own mean level, in place of the background, as its zero of contrast. */
    public TemplateSet withMeansRemoved() {
        return with(signals.stream().map(Signal::aboutMean).toList());
    }

    /**
     * Scales each signal to the set's mean energy.
     *
     * @throws InvalidInputException if a template is blank
     */
    public TemplateSet withEqualEnergy() {
        double[] energies = signals.stream().mapToDouble(Signal::energy).toArray();
        double mean = Arrays.stream(energies).sum() / energies.length;
        List<Signal> scaled = new ArrayList<>();
        for (int k = 0; k < energies.length; k++) {
            if (energies[k] == 0) {
                String feature = features.size() == 1 ? "" : features.get(hypotheses.context(k)) + " ";
                throw new InvalidInputException("template " + feature + identities.get(hypotheses.response(k))
                        + " is blank, so its energy cannot be equalised; remove it, or do not equalise");
            }
            scaled.add(signals.get(k).times(Math.sqrt(mean / energies[k])));
        }
        return with(scaled);
    }

    /**
     * Covers a region of every template with a black box, which hides it and leaves the rest as it is.
     *
     * @throws InvalidInputException if the region reaches past the edge of the images
     */
    public TemplateSet withMask(Region region) {
        region.checkInside(signals.get(0).image());
        return new TemplateSet(features, identities, signals, background, region);
    }

    private TemplateSet with(List<Signal> changed) {
        return new TemplateSet(features, identities, changed, background, mask);
    }

    public List<String> features() {
        return features;
    }

    /** The features and then {@link #ALL}: what results can be asked for. One feature is only ever {@code ALL}. */
    public List<String> featuresAndAll() {
        List<String> names = new ArrayList<>(features.size() == 1 ? List.of() : features);
        names.add(ALL);
        return List.copyOf(names);
    }

    public List<String> identities() {
        return identities;
    }

    public int width() {
        return signals.get(0).image().width();
    }

    public int height() {
        return signals.get(0).image().height();
    }

    /** The grey level that has a contrast of 0. */
    public double background() {
        return background;
    }

    /** SS in Eq. 5 of Peterson et al. 2009: the templates' mean sum of squared signal at contrast 1, in squared grey levels, with no mask. */
    public double meanEnergy() {
        return signals.stream().mapToDouble(Signal::energy).sum() / signals.size();
    }

    /**
     * A template as it is displayed at a contrast, without noise.
     *
     * @throws InvalidInputException if the feature or the identity is unknown, or the contrast gives a level that is
     *     not finite
     */
    public GreyImage image(String feature, String identity, double contrast) {
        return GreyImage.owning(width(), levels(feature, identity, contrast));
    }

    /**
     * The grey levels of {@link #image}, row by row, in an array that the caller may change.
     *
     * @throws InvalidInputException if the feature or the identity is unknown
     */
    public float[] levels(String feature, String identity, double contrast) {
        return levels(hypothesis(feature, identity), background, contrast);
    }

    private float[] levels(int hypothesis, double zero, double contrast) {
        float[] levels = signals.get(hypothesis).levels(zero, contrast);
        if (mask != null) {
            for (int y = mask.y(); y < mask.y() + mask.height(); y++) {
                Arrays.fill(levels, y * width() + mask.x(), y * width() + mask.x() + mask.width(), 0);
            }
        }
        return levels;
    }

    public Hypotheses hypotheses() {
        return hypotheses;
    }

    /**
     * The number of a template among the {@link #hypotheses}.
     *
     * @throws InvalidInputException if the feature or the identity is unknown
     */
    public int hypothesis(String feature, String identity) {
        return hypotheses.number(
                Checks.indexOf("feature", feature, features), Checks.indexOf("identity", identity, identities));
    }

    /** Preparing an observer is costly, and serves every contrast, so the latest is kept. */
    synchronized ScalarEngine engine(LearningTask task, Observer observer) {
        LearningTask anyContrast = task.withContrast(1);
        if (lastEngine == null || !lastEngine.runs(anyContrast, observer)) {
            lastEngine = new ScalarEngine(anyContrast, observer);
        }
        return lastEngine;
    }

    /** Whether the mask, if there is one, covers a pixel. */
    public boolean isMasked(int x, int y) {
        return mask != null && mask.contains(x, y);
    }

    /** The positions of the features that a name stands for: one, or all. */
    int[] featureIndices(String feature) {
        return feature.equals(ALL)
                ? IntStream.range(0, features.size()).toArray()
                : new int[] {Checks.indexOf("feature", feature, features)};
    }

    /**
     * In the order of the {@link Hypotheses}.
     *
     * @hidden
     */
    public List<Signal> signals() {
        return signals;
    }

    /**
     * The geometry of the pixels in a window, or in the whole image. It is computed once, whatever the contrast.
     *
     * @hidden
     */
    public Geometry geometry(@Nullable Region window, Workers workers) {
        return geometries.computeIfAbsent(Optional.ofNullable(window), key -> {
            Region pixels = key.orElse(new Region(0, 0, width(), height()));
            pixels.checkInside(signals.get(0).image());
            return new Geometry(Gram.of(this, pixels, workers), hypotheses);
        });
    }
}
