package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.internal.LruCache;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The noiseless stimuli: an image, or several exemplars, for each identity in each feature set. A template's signal at
 * contrast 1 is its grey level less the background. Immutable, and safe to share between threads.
 */
public final class TemplateSet {
    /** Names all features pooled, and is the one feature of a plain identification task. */
    public static final String ALL = "all";

    /** The identities of a yes-or-no task. */
    public static final List<String> ABSENT_PRESENT = List.of("absent", "present");

    public static final int MAX_TEMPLATES = 1024;
    public static final int MAX_INTERVALS = 8;
    static final long MAX_TOTAL_PIXELS = 1L << 28;

    private final List<String> features;
    private final List<String> identities;

    /** The signals before they are averaged over the canvas's squares, and after. */
    private final List<Signal> sharp;

    private final List<Signal> signals;
    private final double background;
    private final Canvas canvas;
    private final Hypotheses hypotheses;
    private @Nullable ScalarEngine lastEngine;
    private final LruCache<Object> derived;

    TemplateSet(
            List<String> features,
            List<String> identities,
            List<Signal> sharp,
            double background,
            Canvas canvas,
            Hypotheses numbering) {
        this.features = List.copyOf(features);
        this.identities = List.copyOf(identities);
        this.sharp = List.copyOf(sharp);
        this.background = background;
        this.canvas = canvas;
        // An observer may need a geometry for each feature.
        derived = new LruCache<>(32 + features.size());
        signals = canvas.pixelSize() == 1
                ? this.sharp
                : sharp.stream().map(signal -> signal.changed(canvas::average)).toList();
        hypotheses = numbering.withSignals(k -> levels(k, 0, 1));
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
        return ofExemplars(features, identities, background, images.andThen(List::of));
    }

    /**
     * The same, where a trial shows any one of an identity's images.
     *
     * @throws InvalidInputException for the reasons of {@link #of}, or if an identity has no image, or not as many in
     *     each feature
     */
    public static TemplateSet ofExemplars(
            List<String> features,
            List<String> identities,
            double background,
            BiFunction<String, String, List<GreyImage>> images) {
        return TemplateFactory.ofExemplars(features, identities, background, images);
    }

    /**
     * A yes-or-no task: a trial shows no signal, or any one of some. The identities are {@link #ABSENT_PRESENT}.
     *
     * @param present the probability that a trial has a signal
     * @throws InvalidInputException unless that is between 0 and 1, or if there is no signal, the background is
     *     negative, or the images differ in size or are too many or too large
     */
    public static TemplateSet yesOrNo(List<GreyImage> images, double background, double present) {
        return TemplateFactory.yesOrNo(images, background, present);
    }

    /**
     * Forced choice: one of a trial's intervals shows any one of some signals. The identities are the intervals'
     * numbers, from 1. A trial's image has the intervals one below another.
     *
     * @throws InvalidInputException unless there are 2 to 8 intervals, or if there is no signal, the background is
     *     negative, or the images differ in size or are too many or too large
     */
    public static TemplateSet forcedChoice(List<GreyImage> images, double background, int intervals) {
        return TemplateFactory.forcedChoice(images, background, intervals);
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
        return with(sharp.stream().map(Signal::aboutMean).toList(), canvas);
    }

    /**
     * Scales each signal to the set's mean energy.
     *
     * @throws InvalidInputException if a template is blank
     */
    public TemplateSet withEqualEnergy() {
        double mean = meanEnergy(sharp);
        List<Signal> scaled = new ArrayList<>();
        for (int k = 0; k < sharp.size(); k++) {
            Signal signal = sharp.get(k);
            if (signal.energy() == 0 && !signal.isAbsent()) {
                String feature = features.size() == 1 ? "" : features.get(hypotheses.context(k)) + " ";
                throw new InvalidInputException("template " + feature + identities.get(hypotheses.response(k))
                        + " is blank, so its energy cannot be equalised; remove it, or do not equalise");
            }
            scaled.add(signal.isAbsent() ? signal : signal.times(Math.sqrt(mean / signal.energy())));
        }
        return with(scaled, canvas);
    }

    /**
     * Covers a region of every template with a black box, which hides it and leaves the rest as it is.
     *
     * @throws InvalidInputException if the region reaches past the edge of the images
     */
    public TemplateSet withMask(Region region) {
        region.checkInside(signals.get(0).image());
        return with(sharp, new Canvas(width(), canvas.height(), intervals(), pixelSize(), region));
    }

    /**
     * Averages the templates, and each trial's noise, over squares of pixels. The noise keeps its power at low
     * frequencies, and its SD on the screen is divided by the side, so a display can show stronger noise.
     *
     * @throws InvalidInputException unless the side is from 1 to 64, or if a signal loses over half of its energy
     */
    public TemplateSet withPixelSize(int side) {
        Checks.count("the size of a noise pixel", side, 1, 64);
        Canvas unmasked = new Canvas(width(), canvas.height(), intervals(), side, null);
        if (side > 1
                && sharp.stream().anyMatch(own -> own.changed(unmasked::average).energy() < own.energy() / 2)) {
            throw new InvalidInputException("noise pixels of " + side + " x " + side + " are too coarse for these"
                    + " stimuli, which would lose over half of their energy; use weaker noise or larger stimuli");
        }
        return side == pixelSize()
                ? this
                : with(sharp, new Canvas(width(), canvas.height(), intervals(), side, canvas.mask()));
    }

    /**
     * The same templates, with every identity equally likely.
     *
     * @hidden
     */
    public TemplateSet withEqualPriors() {
        List<Integer> exemplars = IntStream.range(0, identities.size())
                .mapToObj(hypotheses::exemplars)
                .toList();
        Hypotheses even = new Hypotheses(
                features.size(), exemplars, Collections.nCopies(identities.size(), 1.0), width(), k -> new float[0]);
        return new TemplateSet(features, identities, sharp, background, canvas, even);
    }

    private TemplateSet with(List<Signal> changed, Canvas other) {
        return new TemplateSet(features, identities, changed, background, other, hypotheses);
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
        return canvas.width();
    }

    /** The height of a trial's image, which has any {@link #intervals} one below another. */
    public int height() {
        return canvas.height() * intervals();
    }

    /** 1, except in {@link #forcedChoice}. */
    public int intervals() {
        return canvas.intervals();
    }

    /** 1, except after {@link #withPixelSize}. */
    public int pixelSize() {
        return canvas.pixelSize();
    }

    /** Whether this is a task of {@link #yesOrNo} or of {@link #forcedChoice}. */
    public boolean isDetection() {
        return intervals() > 1 || signals.get(0).isAbsent();
    }

    /** Whether this is a task of {@link #yesOrNo}. */
    public boolean isYesOrNo() {
        return isDetection() && intervals() == 1;
    }

    /** The grey level that has a contrast of 0. */
    public double background() {
        return background;
    }

    /** SS in Eq. 5 of Peterson et al. 2009: the templates' mean sum of squared signal at contrast 1, in squared grey levels, with no mask. A trial without a signal does not count. */
    public double meanEnergy() {
        return meanEnergy(signals);
    }

    private static double meanEnergy(List<Signal> all) {
        return all.stream().mapToDouble(Signal::energy).sum()
                / all.stream().filter(signal -> !signal.isAbsent()).count();
    }

    /**
     * A template as it is displayed at a contrast, without noise: the first, if the identity has several.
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
        return levels(hypothesis(feature, identity), contrast);
    }

    /**
     * The same for any of the {@link #hypotheses}.
     *
     * @throws IndexOutOfBoundsException if there is no such hypothesis
     */
    public float[] levels(int hypothesis, double contrast) {
        return levels(hypothesis, background, contrast);
    }

    private float[] levels(int hypothesis, double zero, double contrast) {
        float[] levels = signals.get(hypothesis).levels(canvas.pixels(), zero, contrast);
        canvas.cover(levels);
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
        return canvas.isMasked(x, y);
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
     * Where the pixels lie.
     *
     * @hidden
     */
    public Canvas canvas() {
        return canvas;
    }

    /** Something costly that is made from these templates, such as a Gram matrix. The latest few are kept. */
    <T> T cached(Object key, Class<T> type, Supplier<T> make) {
        return type.cast(derived.get(key, make::get));
    }
}
