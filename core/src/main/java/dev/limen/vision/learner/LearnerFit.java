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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The template learner that best matches a person's proportion correct in each session, when it is given that person's
 * contrasts, noise and feedback.
 *
 * @param deviance of the best fit, by the binomial errors of the person's scores
 */
public record LearnerFit(TemplateLearner best, Map<Trait, Measure> traits, double deviance) {
    /** The trials that a fit simulates, unless that would be too few or too many learners. */
    private static final long TRIALS = 20_000_000;

    /** What can be fitted. */
    public enum Trait {
        DIMENSIONS,
        PRIOR_TRIALS,
        DECAY;

        SearchRange range(TemplateSpan span) {
            return switch (this) {
                case DIMENSIONS -> new SearchRange(Math.max(1, span.rank()), Math.max(span.rank() + 1, span.pixels()), true);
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
                    this == DECAY ? new Memory(learner.memory().learning(), value) : learner.memory(),
                    this == DIMENSIONS ? (int) Math.rint(value) : learner.dimensions(),
                    this == PRIOR_TRIALS ? (int) Math.rint(value) : learner.priorTrials());
        }
    }

    /** A person's right answers in a session, out of some trials. */
    public record Marks(int right, int trials) {
        Estimate pc() {
            double p = (right + 1.0) / (trials + 2);
            return new Estimate(Math.max(0.5, right) / trials, Math.sqrt(p * (1 - p) / trials));
        }
    }

    /** The search starts at the learner's own values, and those that are not free stay there. */
    public static LearnerFit of(
            TemplateLearner learner, List<Trait> free, Practice practice, List<Marks> person, long seed, Workers workers) {
        TemplateSpan span = practice.span();
        List<SearchRange> ranges = free.stream().map(trait -> trait.range(span)).toList();
        List<Integer> all = IntStream.range(0, free.size()).boxed().toList();
        long trials = person.stream().mapToLong(Marks::trials).sum();
        Budget budget = new Budget((int) Math.max(2000, Math.min(20_000, TRIALS / trials)));
        workers.progress().expect(budget.spent() * trials);
        Observations data = new Observations(List.of(new Observations.RelatedMeans(person.stream().map(Marks::pc).toList(), 0)));
        FitBlock block = new FitBlock(data, all, all, (point, panel, learners) -> {
            TemplateLearner moved = at(learner, free, ranges, point);
            double[][] scores = new double[person.size()][learners];
            for (int n = 0; n < learners; n++) {
                List<Practice.LessonScore> own = practice.run(moved, Seeds.stream(seed, "fitted learner", panel, n));
                for (int session = 0; session < scores.length; session++) {
                    scores[session][n] = own.get(session).pc();
                }
            }
            workers.progress().advance(learners * trials);
            return scores;
        });
        double[] start = all.stream().mapToDouble(n -> ranges.get(n).position(free.get(n).of(learner, span))).toArray();
        SimulationFit fit = SimulationFit.of(List.of(block), start, budget, seed, workers);
        TemplateLearner best = at(learner, free, ranges, fit.best().stream().mapToDouble(x -> x).toArray());
        Map<Trait, Measure> traits = new EnumMap<>(Trait.class);
        all.forEach(n -> traits.put(free.get(n), ranges.get(n).measure(free.get(n).of(best, span), fit.profiles().get(n))));
        return new LearnerFit(best, traits, fit.deviance());
    }

    private static TemplateLearner at(TemplateLearner learner, List<Trait> free, List<SearchRange> ranges, double[] point) {
        TemplateLearner moved = learner;
        for (int n = 0; n < point.length; n++) {
            moved = free.get(n).set(moved, ranges.get(n).value(point[n]));
        }
        return moved;
    }
}
