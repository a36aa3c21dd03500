package dev.limen.vision;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.kernels.Lanes;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.LaneEngine;
import dev.limen.vision.engine.Recorder;
import dev.limen.vision.engine.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A Monte Carlo run of an observer on a task. A seed gives the same results on any number of threads and any
 * processor, and the same random draws to every contrast. A {@link BayesianObserver} runs on the vector engine, with the
 * same draws as any other; the rest run on the slower {@link ScalarEngine}.
 */
public record Simulation(LearningTask task, Observer observer, long seed, Workers workers) {
    private static final long MAX_BLOCKS = 100_000_000_000L;

    /** The most trials that are kept one by one. */
    public static final int MAX_RECORDED_TRIALS = 2_000_000;

    private static final int WARM_UP_BLOCKS = 20_000;

    /** The pairs of blocks in one unit of work, which has a random stream of its own. */
    private static final int CHUNK = 16 * Lanes.COUNT;

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException if a Bayesian observer's features are not the task's
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public Simulation {
        Lanes.requireVectorApi();
        if (observer instanceof BayesianObserver bayesian) {
            bayesian.checkFeatures(task.templates().features());
        }
    }

    /**
     * A simulation with seed 1, on every processor.
     *
     * @throws dev.limen.InvalidInputException if a Bayesian observer's features are not the task's
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public static Simulation of(LearningTask task, Observer observer) {
        return new Simulation(task, observer, 1, Workers.all());
    }

    /**
     * Runs a small simulation and discards it. The kernels are slow until the JIT has compiled them, so a program that
     * calls this on another thread while it reads its inputs starts its own simulation at full speed.
     *
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public static void warmUp() {
        List<String> names = List.of("0", "1", "2", "3");
        TemplateSet templates = TemplateSet.of(
                names,
                names,
                0,
                (j, i) -> GreyImage.of(
                        4, 4, (x, y) -> names.get(x).equals(j) && names.get(y).equals(i) ? 20 : 0));
        of(LearningTask.of(templates), Observer.ideal())
                .withWorkers(Workers.of(1))
                .run(WARM_UP_BLOCKS);
    }

    public Simulation withSeed(long value) {
        return new Simulation(task, observer, value, workers);
    }

    public Simulation withWorkers(Workers value) {
        return new Simulation(task, observer, seed, value);
    }

    /**
     * A copy with another task.
     *
     * @throws dev.limen.InvalidInputException if a Bayesian observer's features are not the task's
     */
    public Simulation withTask(LearningTask value) {
        return new Simulation(value, observer, seed, workers);
    }

    /**
     * A copy with another observer.
     *
     * @throws dev.limen.InvalidInputException if a Bayesian observer's features are not the task's
     */
    public Simulation withObserver(Observer value) {
        return new Simulation(task, value, seed, workers);
    }

    /**
     * Runs a number of blocks, rounded up so that each feature has the same even number. Memory does not depend on it.
     *
     * @throws dev.limen.InvalidInputException if there are fewer than 4 blocks for each feature or more than 1e11 in
     *     all, or the observer cannot do the task
     */
    public Performance run(long blocks) {
        return run(blocks, Tally.Kept.EVERYTHING);
    }

    /**
     * The proportions correct of {@link #run} alone, which is faster: trial by trial, and feature by feature within each.
     *
     * @hidden
     */
    public double[] scores(long blocks) {
        Performance performance = run(blocks, Tally.Kept.SCORES);
        List<String> features = task.templates().features();
        return IntStream.range(0, task.trialsPerBlock() * features.size())
                .mapToDouble(
                        n -> performance.proportionCorrect(features.get(n % features.size()), n / features.size() + 1))
                .toArray();
    }

    Performance run(long blocks, Tally.Kept kept) {
        if (!(observer instanceof BayesianObserver bayesian)) {
            return new Performance(task, observer, scalar().run(task.contrast(), blocks, seed, workers));
        }
        int features = task.templates().features().size();
        long pairs = pairsEach(task, blocks);
        List<List<Geometry>> geometries =
                IntStream.range(0, features).mapToObj(this::geometries).toList();
        Optional<LaneEngine.ViewChoice> choice = choice(bayesian);
        List<Tally> totals = IntStream.range(0, features)
                .mapToObj(feature -> new Tally(task, feature, kept))
                .toList();
        long rounds = (pairs + CHUNK - 1) / CHUNK;
        workers.progress().expect(2 * pairs * features * task.trialsPerBlock());
        workers.forEach(Math.toIntExact(rounds * features), unit -> {
            int feature = unit % features;
            int chunk = unit / features;
            int count = (int) Math.min(CHUNK, pairs - (long) chunk * CHUNK);
            SplittableRandom stream = Seeds.stream(seed, "blocks", feature, chunk);
            Tally tally = new Tally(task, feature, kept);
            new LaneEngine(task, bayesian, geometries.get(feature), choice, feature, stream).play(count, tally);
            totals.get(feature).add(tally);
            workers.progress().advance(2L * count * task.trialsPerBlock());
        });
        return new Performance(task, observer, totals);
    }

    /**
     * The trials of a simulated participant: independent blocks, each with a feature drawn at random. They share no
     * draws with {@link #run}, and different participants' numbers give independent trials.
     *
     * @throws dev.limen.InvalidInputException unless there are 1 to {@link #MAX_RECORDED_TRIALS} trials, or if the
     *     observer cannot do the task
     */
    public List<Block> participant(long number, int blocks) {
        Checks.count("a simulated participant's trials", (long) blocks * task.trialsPerBlock(), 1, MAX_RECORDED_TRIALS);
        int features = task.templates().features().size();
        SplittableRandom stream = Seeds.stream(seed, "participant", number);
        int[] order = IntStream.generate(() -> (int) (stream.nextDouble() * features))
                .limit(blocks)
                .toArray();
        List<Iterator<Block>> played = new ArrayList<>();
        for (int feature = 0; feature < features; feature++) {
            int relevant = feature;
            Recorder recorder = new Recorder(task, relevant);
            int count = (int)
                    Arrays.stream(order).filter(drawn -> drawn == relevant).count();
            if (observer instanceof BayesianObserver bayesian) {
                new LaneEngine(task, bayesian, geometries(relevant), choice(bayesian), relevant, stream.split())
                        .play(count, recorder);
            } else {
                scalar().play(task.contrast(), relevant, count, stream.split(), recorder);
            }
            played.add(recorder.blocks().iterator());
        }
        return Arrays.stream(order)
                .mapToObj(feature -> played.get(feature).next())
                .toList();
    }

    /**
     * Refuses a number of blocks past the limit, or too few for a standard error.
     *
     * @throws dev.limen.InvalidInputException if there are fewer than 4 for each context, or more than 1e11
     * @hidden
     */
    public static long checkBlocks(VisualTask task, long blocks) {
        return Checks.count("blocks", blocks, 4L * task.hypotheses().contexts(), MAX_BLOCKS);
    }

    /** The pairs of blocks that each context gets, rounded up. */
    static long pairsEach(VisualTask task, long blocks) {
        long perRound = 2L * task.hypotheses().contexts();
        return (checkBlocks(task, blocks) + perRound - 1) / perRound;
    }

    private Optional<LaneEngine.ViewChoice> choice(BayesianObserver bayesian) {
        return bayesian.sight().map(sight -> Looks.of(sight, task, workers)::choose);
    }

    private ScalarEngine scalar() {
        return task.templates().engine(task, observer);
    }

    /**
     * The observer's scores at every contrast, from runs of a number of blocks each. It gives thresholds.
     *
     * @throws dev.limen.InvalidInputException if there are fewer than 4 blocks for each feature or more than 1e11 in
     *     all, or an observer's region is outside the images
     */
    public ScoreCurve curve(long blocks) {
        return new ScoreCurve(this, blocks);
    }

    /** The geometry of each thing that the observer may look at: the whole image, each feature's region, or each glance. */
    List<Geometry> geometries(int relevant) {
        if (!(observer instanceof BayesianObserver bayesian)) {
            return List.of(task.geometry(null, 0, workers));
        }
        if (bayesian.sight().isPresent()) {
            return Looks.of(bayesian.sight().get(), task, workers).geometries();
        }
        double internalSd = bayesian.internalSd(task, relevant);
        return bayesian.regions().isEmpty()
                ? List.of(task.geometry(null, internalSd, workers))
                : bayesian.regionsInOrder(task).stream()
                        .map(region -> task.geometry(region, internalSd, workers))
                        .toList();
    }
}
