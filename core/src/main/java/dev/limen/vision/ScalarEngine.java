package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.kernels.Dot;
import dev.limen.kernels.Lanes;
import dev.limen.stats.Estimate;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.engine.Deviates;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.engine.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs any observer on any task, one trial at a time, and counts its right answers. If the observer has channels, their
 * outputs are drawn from their joint Gaussian distribution, and no pixel is drawn. {@link Simulation} uses this for
 * every observer but a {@link BayesianObserver}. Safe to share between threads.
 */
public final class ScalarEngine {
    /** The blocks in one unit of work, which has a random stream of its own. */
    private static final int CHUNK = 256;

    private static final int MAX_CHANNELS = 4096;

    /**
     * Sees each block: the hypothesis shown on each trial, and the one answered.
     *
     * @hidden
     */
    public interface BlockListener {
        void onBlock(int[] shown, int[] answers);
    }

    private final VisualTask task;
    private final Observer observer;
    private final Hypotheses hypotheses;
    private final Observer.Strategy strategy;
    private final List<float[]> channels;

    /** By hypothesis, what the observer sees at contrast 1 without noise. */
    private final float[][] means;

    /** By independent normal deviate, what it adds to each channel. */
    private final double[][] loadings;

    private @Nullable Dot filters;

    /**
     * Prepares the observer for the task.
     *
     * @throws InvalidInputException if the observer cannot do the task, or its channels do not fit the images
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public ScalarEngine(VisualTask task, Observer observer) {
        Lanes.requireVectorApi();
        this.task = task;
        this.observer = observer;
        hypotheses = task.hypotheses();
        strategy = observer.prepare(task);
        channels = List.copyOf(strategy.channels());
        Checks.count("the number of an observer's channels", channels.size(), 0, MAX_CHANNELS);
        means = new float[hypotheses.size()][];
        Arrays.setAll(
                means,
                k -> strategy instanceof BayesianStrategy own && own.hasSight()
                        ? own.meanOutputs(k)
                        : outputs(hypotheses.signal(k)));
        loadings = loadings();
    }

    boolean runs(VisualTask otherTask, Observer otherObserver) {
        return task.equals(otherTask) && observer.equals(otherObserver);
    }

    private float[] outputs(float[] image) {
        float[] outputs = channels.isEmpty() ? image : new float[channels.size()];
        for (int c = 0; c < channels.size(); c++) {
            float[] channel = channels.get(c);
            double sum = 0;
            for (int pixel = 0; pixel < Math.min(image.length, channel.length); pixel++) {
                sum += (double) channel[pixel] * image[pixel];
            }
            if (channel.length != image.length || !Double.isFinite(sum)) {
                throw new InvalidInputException("the observer's channel " + c + " must hold a finite weight for each of"
                        + " the " + image.length + " pixels");
            }
            outputs[c] = (float) sum;
        }
        return outputs;
    }

    /** The same for an image of noise, which needs no more than single precision. */
    private float[] noiseOutputs(float[] image) {
        if (channels.isEmpty()) {
            return image;
        }
        double[] products = filters().of(image);
        float[] outputs = new float[products.length];
        for (int c = 0; c < outputs.length; c++) {
            outputs[c] = (float) products[c];
        }
        return outputs;
    }

    /** Most runs draw no image, and need no second copy of the channels. */
    private synchronized Dot filters() {
        if (filters == null) {
            filters = new Dot(channels.size(), channels.get(0).length, channels::get);
        }
        return filters;
    }

    /** The covariance of some channels' outputs in a task's noise. */
    static double[][] covariance(List<float[]> channels, VisualTask task) {
        double[][] matrix = new double[channels.size()][channels.size()];
        for (int a = 0; a < matrix.length; a++) {
            double[] product = task.noise()
                    .covarianceTimes(channels.get(a), task.hypotheses().width());
            for (int b = 0; b <= a; b++) {
                float[] other = channels.get(b);
                double sum = 0;
                for (int pixel = 0; pixel < product.length; pixel++) {
                    sum += product[pixel] * other[pixel];
                }
                matrix[a][b] = sum;
                matrix[b][a] = sum;
            }
        }
        return matrix;
    }

    private double[][] loadings() {
        int size = channels.size();
        double[][] covariance = covariance(channels, task);
        double[][] factor = new double[size][size];
        double[][] columns =
                new double[size == 0 ? 0 : Geometry.factoriseEach(covariance, Geometry.NEGLIGIBLE, factor).length][];
        Arrays.setAll(
                columns, d -> Arrays.stream(factor).mapToDouble(row -> row[d]).toArray());
        return columns;
    }

    /**
     * The proportion correct on each trial of a block, with the contexts pooled. Threads change no result.
     *
     * @throws InvalidInputException if the contrast is negative, the blocks are fewer than 4 for each context, or an
     *     answer is not a hypothesis
     */
    public List<Estimate> scores(double contrast, long blocks, long seed, Workers workers) {
        Checks.atLeastZero("contrast", contrast);
        List<Tally> tallies = run(contrast, blocks, seed, workers);
        return IntStream.range(0, task.trialsPerBlock())
                .mapToObj(trial -> Estimate.mean(
                        tallies.stream().map(tally -> tally.score(trial)).toList()))
                .toList();
    }

    /** One tally for each context. */
    List<Tally> run(double contrast, long blocks, long seed, Workers workers) {
        int contexts = hypotheses.contexts();
        long each = 2 * Simulation.pairsEach(task, blocks);
        List<Tally> totals = IntStream.range(0, contexts)
                .mapToObj(context -> new Tally(task, context, Tally.Kept.EVERYTHING))
                .toList();
        workers.progress().expect(each * contexts * task.trialsPerBlock());
        workers.forEach(Math.toIntExact((each + CHUNK - 1) / CHUNK * contexts), unit -> {
            int context = unit % contexts;
            int chunk = unit / contexts;
            int count = (int) Math.min(CHUNK, each - (long) chunk * CHUNK);
            Tally tally = new Tally(task, context, Tally.Kept.EVERYTHING);
            play(contrast, context, count, Seeds.stream(seed, "counted blocks", context, chunk), tally);
            totals.get(context).add(tally);
            workers.progress().advance((long) count * task.trialsPerBlock());
        });
        return totals;
    }

    /** The observer has a stream of its own, so every contrast gets the same signals and noise. */
    void play(double contrast, int context, int blocks, SplittableRandom stream, BlockListener listener) {
        Deviates deviates = new Deviates(stream.split());
        SplittableRandom observers = stream.split();
        int[] shown = new int[task.trialsPerBlock()];
        int[] answers = new int[shown.length];
        for (int block = 0; block < blocks; block++) {
            Observer.Responder responder = strategy.start(context, observers.split());
            for (int trial = 0; trial < shown.length; trial++) {
                shown[trial] = hypotheses.draw(context, stream.nextDouble());
                float[] seen = withSignal(noise(deviates, stream), shown[trial], contrast);
                answers[trial] = answer(responder, seen, contrast, shown[trial]);
            }
            listener.onBlock(shown, answers);
        }
    }

    private float[] noise(Deviates deviates, SplittableRandom stream) {
        float[] noise = channelNoise(deviates::next);
        if (channels.isEmpty()) {
            task.noise().addTo(noise, hypotheses.width(), stream.nextLong());
        }
        return noise;
    }

    private float[] channelNoise(DoubleSupplier deviates) {
        float[] noise = new float[means[0].length];
        for (double[] loading : loadings) {
            double deviate = deviates.getAsDouble();
            for (int c = 0; c < noise.length; c++) {
                noise[c] += (float) (deviate * loading[c]);
            }
        }
        return noise;
    }

    private float[] withSignal(float[] noise, int shown, double contrast) {
        for (int n = 0; n < noise.length; n++) {
            noise[n] += (float) (contrast * means[shown][n]);
        }
        return noise;
    }

    private int answer(Observer.Responder responder, float[] seen, double contrast, int shown) {
        int answer = checked(responder.respond(seen, contrast));
        responder.feedback(hypotheses.response(shown));
        return answer;
    }

    /**
     * Starts a block whose trials the caller chooses.
     *
     * @hidden
     */
    public Observer.Responder start(int context, SplittableRandom stream) {
        return strategy.start(context, stream);
    }

    /**
     * One trial's answer, with no feedback. A seed always gives the same noise, which is drawn for the channels alone
     * unless {@code onImage} asks for the image's own.
     *
     * @hidden
     */
    public int answer(Observer.Responder responder, int shown, double contrast, long seed, boolean onImage) {
        float[] noise;
        if (onImage || channels.isEmpty()) {
            float[] pixels = new float[(channels.isEmpty() ? means[0] : channels.get(0)).length];
            task.noise().addTo(pixels, hypotheses.width(), seed);
            noise = noiseOutputs(pixels);
        } else {
            SplittableRandom stream = new SplittableRandom(seed);
            noise = channelNoise(() -> Normal.draw(stream, 1));
        }
        return checked(responder.respond(withSignal(noise, shown, contrast), contrast));
    }

    private int checked(int answer) {
        if (answer < 0 || answer >= hypotheses.size()) {
            throw new InvalidInputException("the observer answered " + answer + ", but must answer with the number of a"
                    + " hypothesis, from 0 to " + (hypotheses.size() - 1));
        }
        return answer;
    }

    /**
     * Starts a block of images that a person saw. The function takes them in order, and gives each one's answer.
     *
     * @hidden
     */
    public ToIntFunction<ShownTrial> replay(int context, SplittableRandom stream) {
        Observer.Responder responder = strategy.start(context, stream);
        return trial -> {
            float[] seen = withSignal(noiseOutputs(trial.noise()), trial.template, trial.contrast);
            return answer(responder, seen, trial.contrast, trial.template);
        };
    }
}
