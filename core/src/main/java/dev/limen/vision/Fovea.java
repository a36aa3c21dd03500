package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.engine.BlurLadder;
import dev.limen.vision.engine.Canvas;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * The sight of the foveated ideal observer of Peterson and Eckstein (2012). At r degrees from the fixation, the filter
 * is 0.625 f^1.2 exp(-(0.3 + d r^n) f), with f in cycles a degree. White internal noise is added after it. Give it to
 * {@link BayesianObserver#withSight}.
 *
 * @param pixelDegrees the visual angle of a pixel's side
 * @param fixation where the observer looks; if empty, it chooses on each trial from {@link #fixations}
 * @param internalNoiseSd in grey levels
 */
public record Fovea(double pixelDegrees, Optional<Gaze> fixation, Falloff falloff, double internalNoiseSd)
        implements Sight {
    /** The most templates, and the most pixels in all of them. Each pixel may take 200 bytes. */
    public static final int MAX_TEMPLATES = 128;

    public static final int MAX_TOTAL_PIXELS = 8_000_000;

    private static final double GAIN = 0.625;
    private static final double EXPONENT = 1.2;

    /** The ladder's filters have values of 0.3 + d r^n in equal ratios, from the least to the most. */
    private static final double LEAST_BLUR = 0.3;

    private static final double MOST_BLUR = 60;
    private static final int RUNGS = 24;
    private static final double RUNG_STEP = StrictMath.log(MOST_BLUR / LEAST_BLUR) / (RUNGS - 1);

    /** A free gaze is chosen from a grid with so many points along each side of the image. */
    private static final int GRID = 16;

    /** A point in pixels from the top left. It may lie outside the image. */
    public record Gaze(double x, double y) {}

    /**
     * How fast vision worsens away from the fixation: d above it, beside it and below it, and the power n.
     * Between those directions, d is linear in angle.
     */
    public record Falloff(double up, double across, double down, double steepness) {
        /** Values that suit people who identify faces. */
        public static final Falloff FOR_FACES = new Falloff(2e-6, 7.5e-7, 1.5e-6, 5);

        /**
         * Checks the values.
         *
         * @throws InvalidInputException if one is negative or not finite, or the steepness is outside 0.1 to 20
         */
        public Falloff {
            List.of(up, across, down).forEach(each -> Checks.atLeastZero("the fall-off", each));
            Checks.between("the steepness", steepness, 0.1, 20);
        }

        /**
         * With d multiplied by a factor in every direction.
         *
         * @throws InvalidInputException if that makes it negative or not finite
         */
        public Falloff times(double factor) {
            return new Falloff(factor * up, factor * across, factor * down, steepness);
        }

        /** The place on the ladder of a point, in degrees to the right of the fixation and below it. */
        private float place(double right, double below) {
            double turns = FastMath.atan2(Math.abs(right), -below) / (Math.PI / 2);
            double d = turns < 1 ? up + (across - up) * turns : across + (down - across) * (turns - 1);
            double extra = d > 0 ? d * FastMath.pow(right * right + below * below, steepness / 2) : 0;
            return (float) Math.min(RUNGS - 1, FastMath.log(1 + extra / LEAST_BLUR) / RUNG_STEP);
        }
    }

    /**
     * Checks the values.
     *
     * @throws InvalidInputException unless the angle is above 0, the noise is at least 0 and the fixation is finite
     */
    public Fovea {
        Checks.aboveZero("a pixel's visual angle", pixelDegrees);
        Checks.atLeastZero("the internal noise SD", internalNoiseSd);
        fixation.ifPresent(point -> Checks.between("the fixation", Math.hypot(point.x(), point.y()), 0, 1e9));
    }

    /**
     * A copy that looks at a point.
     *
     * @throws InvalidInputException if the point is not finite
     */
    public Fovea at(Gaze point) {
        return new Fovea(pixelDegrees, Optional.of(point), falloff, internalNoiseSd);
    }

    /** An observer's fovea, if it has one. */
    public static Optional<Fovea> of(@Nullable Observer observer) {
        return observer instanceof BayesianObserver bayesian
                ? bayesian.sight().filter(Fovea.class::isInstance).map(Fovea.class::cast)
                : Optional.empty();
    }

    @Override
    public boolean hasInternalNoise() {
        return internalNoiseSd > 0;
    }

    /**
     * Refuses templates past the limits, so that a reader can ask before anything is simulated.
     *
     * @throws InvalidInputException if there are more than 128, or more than 8,000,000 pixels in all
     */
    public static void checkSize(TemplateSet templates) {
        int count = templates.hypotheses().size();
        if (count > MAX_TEMPLATES || (long) count * templates.canvas().pixels() > MAX_TOTAL_PIXELS) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "a foveated observer takes at most %d templates and %,d pixels in all, not %d of %d x %d; use fewer,"
                            + " or scale them down and raise the size of a pixel",
                    MAX_TEMPLATES,
                    MAX_TOTAL_PIXELS,
                    count,
                    templates.width(),
                    templates.height()));
        }
    }

    @Override
    public List<Glance> glances(LearningTask task, Workers workers) {
        return fixations(task, workers).values().stream()
                .distinct()
                .map(point -> glance(task, point, workers, true))
                .toList();
    }

    /**
     * Where the observer looks once it knows each feature, and under {@link TemplateSet#ALL} before it knows any. With a
     * free gaze, these are the points of a 16 x 16 grid at which the identities are furthest apart.
     *
     * @throws InvalidInputException if the templates are past the limits
     */
    public Map<String, Gaze> fixations(LearningTask task, Workers workers) {
        if (fixation.isPresent()) {
            return Map.of(TemplateSet.ALL, fixation.get());
        }
        LearningTask noisy = task.noiseSd() == 0 && !hasInternalNoise() ? task.withNoiseSd(1) : task;
        List<Object> key = List.of(Chosen.class, this, noisy.noiseSd(), task.spectrum());
        return task.templates()
                .cached(key, Chosen.class, () -> new Chosen(search(noisy, workers)))
                .points();
    }

    private record Chosen(Map<String, Gaze> points) {}

    private Map<String, Gaze> search(LearningTask task, Workers workers) {
        Canvas canvas = task.templates().canvas();
        List<Gaze> grid = IntStream.range(0, GRID * GRID)
                .mapToObj(n -> new Gaze(
                        Math.floor((n % GRID + 0.5) * canvas.width() / GRID),
                        Math.floor((Math.floorDiv(n, GRID) + 0.5) * canvas.height() / GRID)))
                .toList();
        List<Glance> glances = workers.map(grid.size(), n -> glance(task, grid.get(n), workers, false));
        Map<String, Gaze> best = new LinkedHashMap<>();
        for (String feature : task.templates().featuresAndAll()) {
            ToDoubleFunction<Glance> merit =
                    glance -> IntStream.of(task.templates().featureIndices(feature))
                            .mapToDouble(j -> glance.separation(task.hypotheses(), j))
                            .sum();
            best.put(feature, grid.get(glances.indexOf(Collections.max(glances, Comparator.comparingDouble(merit)))));
        }
        return Collections.unmodifiableMap(best);
    }

    /** With A the templates filtered once and B filtered twice, the means are A'A, and the external noise is B's. */
    private Glance glance(LearningTask task, Gaze point, Workers workers, boolean keep) {
        TemplateSet templates = task.templates();
        checkSize(templates);
        BlurLadder ladder = templates.cached(
                List.of(BlurLadder.class, pixelDegrees),
                BlurLadder.class,
                () -> new BlurLadder(templates, RUNGS, rung -> gains(templates.canvas(), rung), workers));
        Supplier<List<float[]>> filters = () -> {
            List<float[]> twice = ladder.twiceFiltered(places(templates, point), workers);
            twice.forEach(templates.canvas()::average);
            return twice;
        };
        // The costly part does not depend on the internal noise, for which a fit tries many values.
        List<Object> key = List.of(falloff, pixelDegrees, point, task.noiseSd(), task.spectrum());
        Supplier<double[][][]> make = () -> {
            List<double[][]> both = ladder.innerProducts(places(templates, point), workers);
            return new double[][][] {
                both.get(0),
                task.spectrum().isWhite() && templates.pixelSize() == 1
                        ? scaled(both.get(1), task.noiseSd() * task.noiseSd())
                        : ScalarEngine.covariance(filters.get(), task)
            };
        };
        double[][][] products = keep ? templates.cached(key, double[][][].class, make) : make.get();
        double[][] means = scaled(products[0], 1);
        // The ladder's first template is the first hypothesis itself, which is the origin of the means.
        Arrays.stream(means).forEach(row -> row[0] = 0);
        return new Glance(means, products[1], scaled(products[0], internalNoiseSd * internalNoiseSd), filters);
    }

    private static double[][] scaled(double[][] matrix, double factor) {
        return Arrays.stream(matrix)
                .map(row -> Arrays.stream(row).map(entry -> factor * entry).toArray())
                .toArray(double[][]::new);
    }

    private double[] gains(Canvas canvas, int rung) {
        double blur = LEAST_BLUR * StrictMath.exp(rung * RUNG_STEP);
        int width = canvas.width();
        double[] gains = new double[width * canvas.height()];
        Arrays.setAll(gains, n -> {
            double f = NoiseSpectrum.cycles(n, width, canvas.height()) / (width * pixelDegrees);
            return f == 0 ? 0 : GAIN * FastMath.exp(EXPONENT * FastMath.log(f) - blur * f);
        });
        return gains;
    }

    /** A place depends only on the offset from the fixation, so one table serves all of the image's own pixels. */
    private BlurLadder.Places places(TemplateSet templates, Gaze point) {
        int width = templates.width();
        int height = templates.canvas().height();
        boolean onPixel = point.x() == (int) point.x()
                && point.y() == (int) point.y()
                && templates.canvas().whole().contains((int) point.x(), (int) point.y());
        int left = onPixel ? width - 1 - (int) point.x() : 0;
        int top = onPixel ? height - 1 - (int) point.y() : 0;
        Gaze centre = new Gaze(point.x() + left, point.y() + top);
        int columns = onPixel ? 2 * width - 1 : width;
        float[] table = templates.cached(List.of(falloff, pixelDegrees, centre, columns), float[].class, () -> {
            float[] all = new float[columns * (onPixel ? 2 * height - 1 : height)];
            for (int n = 0; n < all.length; n++) {
                int y = n / columns;
                all[n] = falloff.place((n % columns - centre.x()) * pixelDegrees, (y - centre.y()) * pixelDegrees);
            }
            return all;
        });
        return (x, y, into, at, count) -> System.arraycopy(table, (top + y) * columns + left + x, into, at, count);
    }
}
