package dev.limen.vision.learner;

import dev.limen.Workers;
import dev.limen.fit.Budget;
import dev.limen.fit.FitBlock;
import dev.limen.fit.Observations;
import dev.limen.fit.SearchRange;
import dev.limen.fit.SimulationFit;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Memory;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;

/**
 * The template learner that best matches a person's proportion correct in each session, when it is given that person's
 * contrasts, noise and feedback.
 *
 * @param predicted the best learner's proportion correct in each session, from new simulations
 * @param deviance of the best fit, by the binomial errors of the person's scores
 */
public record LearnerFit(TemplateLearner best, Map<Trait, Measure> traits, List<Double> predicted, double deviance) {
    /** The trials that a fit simulates, unless that would be too few or too many learners. */
    private static final long TRIALS = 20_000_000;

    /** What can be fitted. */
    public enum Trait {
        DIMENSIONS,
        PRIOR_TRIALS,
        DECAY;

        /** Its name in a study file. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        SearchRange range(TemplateSpan span) {
            return switch (this) {
                case DIMENSIONS ->
                    new SearchRange(Math.max(1, span.rank()), Math.max(span.rank() + 1, span.pixels()), true);
                case PRIOR_TRIALS -> new SearchRange(0, 5000, true);
                case DECAY -> new SearchRange(0, 0.05, false);
            };
        }

        double of(TemplateLearner learner, TemplateSpan span) {
            return switch (this) {
                case DIMENSIONS -> learner.dimensionsIn(span);
                case PRIOR_TRIALS -> learner.priorTrials();
                case DECAY -> learner.memory().decay();
            };
        }

        TemplateLearner set(TemplateLearner learner, double value) {
            return new TemplateLearner(
                    this == DECAY ? new Memory(learner.memory().overnight(), value) : learner.memory(),
                    this == DIMENSIONS ? (int) Math.rint(value) : learner.dimensions(),
                    this == PRIOR_TRIALS ? (int) Math.rint(value) : learner.priorTrials());
        }
    }

    /** A person's right answers in a session, out of some trials. */
    public record Marks(int right, int trials) {
        /** With its binomial error. It is never 0, since the fit works with logarithms. */
        public Estimate pc() {
            double p = (right + 1.0) / (trials + 2);
            return new Estimate(Math.max(0.5, right) / trials, Math.sqrt(p * (1 - p) / trials));
        }
    }

    /** The search starts at the learner's own values, and those that are not free stay there. */
    public static LearnerFit of(
            TemplateLearner learner,
            List<Trait> free,
            YokedPractice practice,
            List<Marks> person,
            long seed,
            Workers workers) {
        TemplateSpan span = practice.span();
        List<SearchRange> ranges = free.stream().map(trait -> trait.range(span)).toList();
        List<Integer> all = IntStream.range(0, free.size()).boxed().toList();
        long trials = person.stream().mapToLong(Marks::trials).sum();
        Budget budget = new Budget((int) Math.max(2000, Math.min(20_000, TRIALS / trials)));
        workers.progress().expect(budget.spent() * trials);
        Observations data = new Observations(List.of(
                new Observations.RelatedMeans(person.stream().map(Marks::pc).toList(), 0)));
        FitBlock block = new FitBlock(data, all, all, (point, panel, learners) -> {
            TemplateLearner moved = at(learner, free, ranges, point);
            double[][] scores = new double[person.size()][learners];
            for (int n = 0; n < learners; n++) {
                int[][] right = practice.noCounts();
                practice.run(moved, Double.POSITIVE_INFINITY, Seeds.stream(seed, "fitted learner", panel, n), right);
                for (int session = 0; session < scores.length; session++) {
                    scores[session][n] = IntStream.of(right[session]).average().orElseThrow();
                }
            }
            workers.progress().advance(learners * trials);
            return scores;
        });
        double[] start = all.stream()
                .mapToDouble(n -> ranges.get(n).position(free.get(n).of(learner, span)))
                .toArray();
        SimulationFit fit = SimulationFit.of(List.of(block), start, budget, seed, workers);
        TemplateLearner best = at(
                learner, free, ranges, fit.best().stream().mapToDouble(x -> x).toArray());
        Map<Trait, Measure> traits = new EnumMap<>(Trait.class);
        all.forEach(n -> traits.put(
                free.get(n),
                ranges.get(n).measure(free.get(n).of(best, span), fit.profiles().get(n))));
        double[] predicted = Arrays.stream(practice.chances(best, Double.POSITIVE_INFINITY, 1000, seed, workers))
                .mapToDouble(session -> Arrays.stream(session).average().orElseThrow())
                .toArray();
        return new LearnerFit(best, traits, Arrays.stream(predicted).boxed().toList(), data.deviance(predicted));
    }

    /**
     * The chance of a deviance this large if the person is such a learner. Only the parameters that are determined cost
     * a degree of freedom, and there is at least one.
     */
    public double p() {
        long determined =
                traits.values().stream().filter(own -> own.value().isPresent()).count();
        return 1
                - new ChiSquaredDistribution((double) Math.max(1, predicted.size() - determined))
                        .cumulativeProbability(deviance);
    }

    private static TemplateLearner at(
            TemplateLearner learner, List<Trait> free, List<SearchRange> ranges, double[] point) {
        TemplateLearner moved = learner;
        for (int n = 0; n < point.length; n++) {
            moved = free.get(n).set(moved, ranges.get(n).value(point[n]));
        }
        return moved;
    }
}
