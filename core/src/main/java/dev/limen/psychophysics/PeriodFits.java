package dev.limen.psychophysics;

import static dev.limen.psychophysics.FunctionFamily.GUESS;
import static dev.limen.psychophysics.FunctionFamily.LAPSE;
import static dev.limen.psychophysics.FunctionFamily.POSITION;
import static dev.limen.psychophysics.FunctionFamily.SHAPE;

import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * A psychometric function for each of a person's periods. They have one shape and one pair of rates, and each has its
 * own position.
 *
 * @param medians each period's function, at the medians of its parameters
 * @param offsets draws of what must be added to a position to give the threshold, in no order
 * @param shape its median
 * @param logPeak the log likelihood of the best such functions
 */
record PeriodFits(
        FunctionFamily family,
        Periods periods,
        List<Marginal> positions,
        List<FittedFunction> medians,
        List<Double> offsets,
        double shape,
        double logPeak) {
    /** Few draws are enough, since the offset is a small part of a threshold's uncertainty. */
    private static final int OFFSETS = 200;

    /** With {@code ownShapes}, only the rates are shared. */
    static PeriodFits of(FunctionFamily family, Periods periods, boolean ownShapes, SplittableRandom random) {
        List<GridPosterior> posteriors = FunctionFamily.posteriors(
                Collections.nCopies(periods.all().size(), family),
                periods.responses(),
                ownShapes ? Set.of(LAPSE, GUESS) : Set.of(SHAPE, LAPSE, GUESS),
                false);
        GridPosterior first = posteriors.get(0);
        List<Marginal> positions =
                posteriors.stream().map(period -> period.marginal(POSITION)).toList();
        double lapse = first.marginal(LAPSE).median();
        double guess = first.marginal(GUESS).median();
        List<FittedFunction> medians = new ArrayList<>();
        for (int n = 0; n < posteriors.size(); n++) {
            double shape = posteriors.get(n).marginal(SHAPE).median();
            medians.add(family.curve(new double[] {positions.get(n).median(), shape, lapse, guess}));
        }
        List<Double> offsets = new ArrayList<>();
        first.draws(OFFSETS, random)
                .forEach(draw -> offsets.add(random.nextInt(offsets.size() + 1), family.offset(draw)));
        return new PeriodFits(
                family,
                periods,
                positions,
                medians,
                offsets,
                first.marginal(SHAPE).median(),
                first.logPeak());
    }

    /** The fits of some successive periods, the first of which is number {@code from} here. */
    PeriodFits part(int from, Periods some) {
        int to = from + some.all().size();
        return new PeriodFits(
                family, some, positions.subList(from, to), medians.subList(from, to), offsets, shape, logPeak);
    }

    double usualDaySd() {
        return family.usualDaySd(shape);
    }

    /** The threshold at a position, in the level's units, under one draw of the offset. */
    double threshold(double position, int draw) {
        return family.level(position + offsets.get(draw % OFFSETS));
    }

    /** The deviance from the proportion at each distinct level in each period. */
    double deviance() {
        double sum = 0;
        for (int n = 0; n < medians.size(); n++) {
            Likelihood likelihood = new Likelihood(
                    family.model.sigmoid(),
                    family.levels.middle(),
                    1,
                    periods.all().get(n).responses().cells());
            sum += new FisherScoring.Evaluated(likelihood, likelihood.parameters(medians.get(n))).deviance;
        }
        return sum;
    }
}
