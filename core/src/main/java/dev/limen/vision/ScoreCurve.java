package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.stats.Estimate;
import dev.limen.stats.internal.MonotoneCurve;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.Tally;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/**
 * An observer's scores at every contrast. It simulates a fixed series of contrasts (the rungs of a ladder), each when
 * it is first needed and with the same random numbers, and interpolates between them. One curve serves every feature,
 * trial and resample, and no answer depends on what was asked before. Safe to share between threads.
 */
public final class ScoreCurve {
    /** Rung k lies at sinh(k STEP): evenly spaced near chance, and 35% apart higher up. */
    private static final double STEP = 0.3;

    /** The ladder's unit, as the d' between the two most different identities of a feature. */
    private static final double UNIT_D_PRIME = 1.5;

    /** Where searches start: a d' of about 3, near most thresholds. */
    private static final int MIDDLE_RUNG = 5;

    /** Once the closest templates are this far apart, no score rises any further. */
    private static final double SATURATED_D_PRIME = 16;

    /** The ladder goes this much higher for an observer whose internal noise is not known. */
    private static final double UNKNOWN_NOISE_REACH = 64;

    /**
     * The contrast that is simulated for rung 0. At exactly 0 every feature is chosen equally often, but the curve
     * needs the limit from above, which differs.
     */
    private static final double LOWEST_RUNG = 1e-3;

    /**
     * In long blocks, the trials after these come from a quarter as many blocks, but no fewer than {@link #FEW_BLOCKS}.
     * They take most of the time, and their error is still under 0.001.
     */
    private static final int EARLY_TRIALS = 4;

    private static final long FEW_BLOCKS = 250_000;

    private static final long PILOT_BLOCKS = 16_384;
    /** A pilot has too few errors to find a score above this. */
    private static final double PILOT_CEILING = 0.999;

    /** A simulation of the first trials of a block. */
    private record RungRun(int rung, int trials, long blocks, Tally.Kept kept) {}

    private final Simulation simulation;
    private final long blocks;
    private final double unit;
    private final int topRung;
    private final boolean[] informative;
    private final Map<RungRun, Performance> runs = new HashMap<>();
    private final Map<Double, ScoreCurve> byNoise = new HashMap<>();

    ScoreCurve(Simulation simulation, long blocks) {
        this.simulation = simulation;
        this.blocks = Simulation.checkBlocks(simulation.task(), blocks);
        informative = new boolean[task().templates().features().size()];
        double easiest = 0;
        double hardest = Double.POSITIVE_INFINITY;
        int noiseless = 0;
        for (int j = 0; j < informative.length; j++) {
            double noiseSd = simulation.observer() instanceof BayesianObserver bayesian
                    ? bayesian.noiseSd(task(), j)
                    : task().noiseSd();
            if (noiseSd == 0) {
                // The ladder needs some unit. An observer of another kind may have noise of its own.
                noiseSd = 1;
                noiseless++;
            }
            for (Geometry geometry : simulation.geometries(j)) {
                if (geometry.widest(j) > 0) {
                    informative[j] = true;
                    easiest = Math.max(easiest, geometry.widest(j) / noiseSd);
                    hardest = Math.min(hardest, geometry.closest() * geometry.extent() / noiseSd);
                }
            }
        }
        if (noiseless % informative.length > 0) {
            throw new InvalidInputException("without external noise, an observer needs internal noise for every feature"
                    + " or for none; give the other features some");
        }
        unit = easiest > 0 ? UNIT_D_PRIME / easiest : 1;
        int top = 2;
        double reach = simulation.observer() instanceof BayesianObserver ? 1 : UNKNOWN_NOISE_REACH;
        while (contrast(top) * hardest < reach * SATURATED_D_PRIME) {
            top++;
        }
        topRung = top;
    }

    public LearningTask task() {
        return simulation.task();
    }

    /**
     * A curve that holds in noise of another SD, once its contrasts are multiplied by that SD over its own task's. It
     * is this one if the observer {@link Observer#isScaleInvariant}, and otherwise one simulated in that noise.
     *
     * @throws InvalidInputException if the curve must be simulated, and the SD is negative
     */
    public synchronized ScoreCurve validIn(double noiseSd) {
        return noiseSd == task().noiseSd() || (simulation.observer().isScaleInvariant() && task().noiseSd() > 0)
                ? this
                : byNoise.computeIfAbsent(
                        noiseSd,
                        sd -> simulation.withTask(task().withNoiseSd(sd)).curve(blocks));
    }

    /**
     * The contrast at which the observer, running whole blocks at it, scores {@code pc} on a trial. Empty if no
     * contrast gets it there, as when identities cannot be told apart. It is 0 where there is no noise at all.
     *
     * @throws InvalidInputException if the feature is unknown, the trial is outside the block, {@code pc} is not
     *     between chance and 1, or too few blocks were simulated for so high a score
     */
    public Optional<Threshold> threshold(String feature, int trial, double pc) {
        double[] shares = new double[informative.length];
        int[] features = task().templates().featureIndices(feature);
        for (int j : features) {
            shares[j] = 1.0 / features.length;
        }
        long behind = blocks * features.length / shares.length;
        checkTarget(pc, behind);
        TrialCurve cell = cell(shares, trial);
        OptionalDouble found = cell.contrastFor(pc);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        if (task().noiseSd() == 0 && simulation.observer().isScaleInvariant()) {
            return Optional.of(new Threshold(new Estimate(0, 0), Double.NaN));
        }
        double contrast = found.getAsDouble();
        double slope = (cell.scoreAt(1.01 * contrast) - cell.scoreAt(0.99 * contrast)) / (0.02 * contrast);
        double se = cell.seAt(contrast) / slope;
        double energy = task().noiseSd() > 0 ? task().withContrast(contrast).energyOverNoise() : Double.NaN;
        return Optional.of(new Threshold(new Estimate(contrast, se), energy));
    }

    private void checkTarget(double pc, long behind) {
        if (!(pc > task().chance() && pc < 1)) {
            throw new InvalidInputException("the proportion correct must lie above chance ("
                    + (task().hypotheses().isPlain()
                            ? "1 in " + task().hypotheses().responses()
                            : (float) task().chance())
                    + ") and below 1, not " + pc + "; 75% is 0.75");
        }
        if ((1 - pc) * (double) behind < 10) {
            throw new InvalidInputException(blocks + " blocks hold too few errors to find a proportion correct of " + pc
                    + "; simulate more blocks");
        }
    }

    /**
     * The curve for one trial of the block, with the features relevant in the given shares, which sum to 1.
     *
     * @throws InvalidInputException if the trial is outside the block
     */
    public TrialCurve cell(double[] shares, int trial) {
        task().trialIndex(trial);
        return new TrialCurve(shares.clone(), trial);
    }

    /**
     * The curve for one trial of the block, with every feature relevant equally often.
     *
     * @hidden
     */
    public TrialCurve pooled(int trial) {
        double[] shares = new double[informative.length];
        Arrays.fill(shares, 1.0 / shares.length);
        return cell(shares, trial);
    }

    private double contrast(int rung) {
        return unit * StrictMath.sinh(STEP * rung);
    }

    /** The same draws give a rung's scores whatever else is kept, but for the breaking of exact ties. */
    private synchronized Performance performance(RungRun run) {
        return runs.computeIfAbsent(run, key -> {
            LearningTask shown = task().withContrast(run.rung() == 0 ? LOWEST_RUNG * unit : contrast(run.rung()))
                    .withTrialsPerBlock(run.trials());
            return simulation.withTask(shown).run(run.blocks(), run.kept());
        });
    }

    private boolean isTapered() {
        return simulation.observer() instanceof BayesianObserver
                && task().trialsPerBlock() > 4 * EARLY_TRIALS
                && blocks > FEW_BLOCKS;
    }

    /** The curve for one trial and one mixture of features. */
    public final class TrialCurve {
        private final double[] shares;
        private final int trial;
        /** The length of the blocks that are simulated for it. */
        private final int trials;

        private final long size;

        /** In normal deviates, a score is nearly a straight line in contrast. */
        private final MonotoneCurve probit;

        /** The same from far fewer blocks. It says where to start a search, which saves the rungs on the way there. */
        private final MonotoneCurve pilot;

        private final boolean rises;

        private TrialCurve(double[] shares, int wanted) {
            this.shares = shares;
            boolean learns = !(simulation.observer() instanceof BayesianObserver bayesian)
                    || (task().allowsLearning() && bayesian.updating() != BayesianObserver.Updating.NEVER);
            trial = learns ? wanted : 1;
            trials = !learns ? 1 : isTapered() && trial <= EARLY_TRIALS ? EARLY_TRIALS : task().trialsPerBlock();
            size = trials > EARLY_TRIALS && isTapered() ? Math.max(FEW_BLOCKS, blocks / 4) : blocks;
            probit = inDeviates(this::scores);
            pilot = size < FEW_BLOCKS
                    ? probit
                    : inDeviates(rung -> performance(new RungRun(rung, trials, PILOT_BLOCKS, Tally.Kept.SCORES)));
            boolean any = false;
            for (int j = 0; j < shares.length; j++) {
                any |= informative[j] && shares[j] > 0;
            }
            rises = any;
        }

        private MonotoneCurve inDeviates(IntFunction<Performance> byRung) {
            double ceiling = 1 - 0.5 / (double) blocks;
            return new MonotoneCurve(topRung, ScoreCurve.this::contrast, rung -> {
                double pc = rung == 0
                        ? task().chance()
                        : mix(shares, j -> byRung.apply(rung).proportionCorrect(j, trial));
                return Normal.quantile(Math.max(1 - ceiling, Math.min(ceiling, pc)));
            });
        }

        /** The ideal observer's choices are usually wanted too, for people's biases. */
        private Performance scores(int rung) {
            boolean ideal = simulation.observer().equals(Observer.ideal());
            return performance(new RungRun(rung, trials, size, ideal ? Tally.Kept.CHOICES : Tally.Kept.SCORES));
        }

        /** The proportion correct at a contrast. */
        public double scoreAt(double contrast) {
            return rises ? Normal.cdf(probit.valueAt(contrast)) : task().chance();
        }

        /** The contrast that gives a score: 0 at or below chance, and empty if there is none. */
        public OptionalDouble contrastFor(double pc) {
            if (pc <= task().chance()) {
                return OptionalDouble.of(0);
            }
            if (!rises || !(pc < 1)) {
                return OptionalDouble.empty();
            }
            double z = Normal.quantile(pc);
            return probit.reaching(z, pc > PILOT_CEILING ? MIDDLE_RUNG : pilot.knotBefore(z, MIDDLE_RUNG));
        }

        /**
         * The share of answers whose template belongs to a feature, against contrast.
         *
         * @hidden
         */
        public MonotoneCurve choiceRate(String chosen) {
            return new MonotoneCurve(
                    topRung,
                    ScoreCurve.this::contrast,
                    rung -> mix(
                            shares,
                            j -> performance(new RungRun(rung, trials, size, Tally.Kept.CHOICES))
                                    .choiceRate(j, trial, chosen)
                                    .value()));
        }

        /** The standard error that the simulations leave in {@link #scoreAt}. */
        private double seAt(double contrast) {
            double[] squares = Arrays.stream(shares).map(share -> share * share).toArray();
            MonotoneCurve variance = new MonotoneCurve(
                    topRung,
                    ScoreCurve.this::contrast,
                    rung -> mix(squares, j -> {
                        double se = scores(rung).score(j, trial).se();
                        return se * se;
                    }));
            return Math.sqrt(variance.valueAt(contrast));
        }

        private double mix(double[] factors, ToDoubleFunction<String> byFeature) {
            List<String> features = task().templates().features();
            double sum = 0;
            for (int j = 0; j < shares.length; j++) {
                sum += factors[j] > 0 ? factors[j] * byFeature.applyAsDouble(features.get(j)) : 0;
            }
            return sum;
        }
    }
}
