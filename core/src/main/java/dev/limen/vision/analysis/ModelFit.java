package dev.limen.vision.analysis;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.vision.analysis.Solver.Solution;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model fitted to a sample's first trials, and how well it predicts the rest. Intervals refit it to resamples, at each
 * of the sample's {@link Lapses}.
 */
public final class ModelFit {
    private static final int RESAMPLES = 399;

    /** Keeps one surprising trial from making a likelihood 0. */
    private static final double LEAST_PROBABILITY = 1e-4;

    private final String name;
    private final Sample sample;
    private final Solver solver;

    /** The sample's own counts, then its resamples if it is large enough to have any. */
    private final List<Counts> counts;

    /** For each lapse rate, a solution to each of those counts. */
    private final List<List<Solution>> solutions;

    private ModelFit(Model model, Sample sample, Workers workers) {
        name = model.name();
        this.sample = sample;
        List<Solver> solvers = sample.lapses().rates().stream()
                .map(rate -> model.prepare(sample, rate))
                .toList();
        solver = solvers.get(0);
        int resamples = Sample.canResample(sample.counts().shown(sample.counts().all(), 1)) ? RESAMPLES : 0;
        counts = Stream.concat(Stream.of(sample.counts()), sample.resamples(resamples).stream())
                .toList();
        solutions = solvers.stream()
                .map(own -> workers.map(counts.size(), n -> solve(own, counts.get(n))))
                .toList();
    }

    /**
     * Fits a model to the sample's first trials.
     *
     * @throws InvalidInputException unless the task {@link dev.limen.vision.LearningTask#allowsLearning}
     */
    public static ModelFit of(Model model, Sample sample, Workers workers) {
        if (!sample.task().allowsLearning()) {
            throw new InvalidInputException("these models are fitted to trial 1 and predict the later trials, so they"
                    + " need an \"opl\" study with several features, several trials a block, and the feature unknown");
        }
        return new ModelFit(model, sample, workers);
    }

    /** If a resample has no first trials of some feature, the sample's own counts are used instead. */
    private Solution solve(Solver own, Counts of) {
        boolean whole = IntStream.range(0, of.all())
                .allMatch(j -> of.shown(j, 1) > 0 || sample.counts().shown(j, 1) == 0);
        return own.solve().apply(whole ? of : sample.counts());
    }

    public String name() {
        return name;
    }

    boolean isFitted() {
        return solver.obstacle().isEmpty();
    }

    /** The fitted parameters, by name: {@code contrast}, {@code prior.FEATURE} or {@code internal_noise_sd.FEATURE}. */
    public Map<String, Measure> parameters() {
        Map<String, Measure> parameters = new LinkedHashMap<>();
        for (int index = 0; index < solver.parameters().size(); index++) {
            int own = index;
            Measure measure = measure((rate, n) -> solution(rate, n).parameter(own));
            parameters.put(
                    solver.parameters().get(own),
                    measure.noting(isFitted() ? solution(0, 0).note(own) : ""));
        }
        return Collections.unmodifiableMap(parameters);
    }

    /**
     * The model's proportion correct on a trial. For all features pooled, they are weighted as in the sample.
     *
     * @throws InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public Measure predicted(String feature, int trial) {
        return sample.n(feature, trial) == 0
                ? Measure.missing(Sample.NO_TRIALS)
                : measure((rate, n) -> predicted(rate, n, feature, trial));
    }

    /**
     * The predicted gain in proportion correct from the first trial to the last.
     *
     * @throws InvalidInputException if the feature is unknown
     */
    public Measure learning(String feature) {
        int last = sample.task().trialsPerBlock();
        return sample.n(feature, 1) == 0 || sample.n(feature, last) == 0
                ? Measure.missing(Sample.NO_TRIALS)
                : measure((rate, n) -> predicted(rate, n, feature, last) - predicted(rate, n, feature, 1));
    }

    private double predicted(int rate, int n, String feature, int trial) {
        double[] shares = sample.counts().shares(sample.index(feature), trial);
        double sum = 0;
        for (int j = 0; j < shares.length; j++) {
            sum += shares[j] > 0 ? shares[j] * solution(rate, n).predicted(j, trial) : 0;
        }
        return sum;
    }

    /** The log likelihood of the answers after trial 1; NaN if the model is not fitted or there are none. */
    public double logLikelihood() {
        return isFitted() ? logLikelihood(0, 0) : Double.NaN;
    }

    /** The root mean square, over the trials after the first, of the error in their cell's proportion correct. */
    public double rmsError() {
        return isFitted()
                ? Math.sqrt(sumOverLaterTrials(0, 0, (pc, p) -> (pc - p) * (pc - p))
                        / sumOverLaterTrials(0, 0, (pc, p) -> 1))
                : Double.NaN;
    }

    /** This model's log likelihood less that of another model of the same sample. */
    public Measure advantageOver(ModelFit other) {
        return Double.isNaN(logLikelihood() - other.logLikelihood())
                ? Measure.missing(isFitted() ? "no later trials" : solver.obstacle())
                : measure((rate, n) -> advantage(other, rate, n));
    }

    /** Whether another model of the same sample predicts better than this one at some lapse rate. */
    public boolean mayTrail(ModelFit other) {
        return other.isFitted() && IntStream.range(0, solutions.size()).anyMatch(rate -> advantage(other, rate, 0) < 0);
    }

    private double advantage(ModelFit other, int rate, int n) {
        return logLikelihood(rate, n) - other.logLikelihood(rate, n);
    }

    private double logLikelihood(int rate, int n) {
        return sumOverLaterTrials(rate, n, (pc, predicted) -> {
            double p = Math.max(LEAST_PROBABILITY, Math.min(1 - LEAST_PROBABILITY, predicted));
            return pc * StrictMath.log(p) + (1 - pc) * StrictMath.log(1 - p);
        });
    }

    /** Sums a function of each trial's cell: its observed and its predicted score. NaN if there are no such trials. */
    private double sumOverLaterTrials(int rate, int n, DoubleBinaryOperator term) {
        Counts of = counts.get(n);
        double sum = 0;
        int trials = 0;
        for (int trial = 2; trial <= sample.task().trialsPerBlock(); trial++) {
            for (int j = 0; j < of.all(); j++) {
                int shown = of.shown(j, trial);
                sum += shown == 0
                        ? 0
                        : shown
                                * term.applyAsDouble(
                                        of.pc(j, trial), solution(rate, n).predicted(j, trial));
                trials += shown;
            }
        }
        return trials == 0 ? Double.NaN : sum;
    }

    private Solution solution(int rate, int n) {
        return solutions.get(rate).get(n);
    }

    /** {@code statistic} is of the index of a lapse rate, and that of the counts. */
    private Measure measure(ToDoubleBiFunction<Integer, Integer> statistic) {
        if (!isFitted()) {
            return Measure.missing(solver.obstacle());
        }
        double value = statistic.applyAsDouble(0, 0);
        if (counts.size() == 1) {
            return Measure.bare(value, Sample.TOO_FEW);
        }
        return Span.interval(
                value,
                IntStream.range(0, solutions.size())
                        .mapToObj(rate -> IntStream.range(1, counts.size())
                                .mapToDouble(n -> statistic.applyAsDouble(rate, n))
                                .toArray())
                        .toList());
    }
}
