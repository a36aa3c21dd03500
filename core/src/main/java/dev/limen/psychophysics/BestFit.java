package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.List;

/** The psychometric function of greatest likelihood. */
final class BestFit {
    /** With more levels than this, the search and the test of fit pool neighbours. */
    static final int MOST_LEVELS = 40;

    private static final int CENTRES = 12;

    final Responses pooled;
    final Likelihood rough;
    final FisherScoring scoring;
    final FittedFunction curve;
    final double deviance;

    /** How much lower the deviance is than that of a flat function. */
    final double gain;

    /** Whether at most one level lies on the function's slope, so that any steeper one would fit as well. */
    final boolean isStep;

    /** The responses are on the model's axis. {@code guess} is a function that is known to be near the data. */
    BestFit(PsychometricModel model, Responses responses, TestedLevels levels, FittedFunction guess) {
        pooled = responses.cells().size() <= MOST_LEVELS
                ? responses
                : responses.pooled((int) Math.max(10, Math.min(100, Math.sqrt((double) responses.total()))));
        double range = levels.range() > 0 ? levels.range() : 1;
        rough = new Likelihood(model.sigmoid(), levels.middle(), range, pooled.cells());
        scoring = new FisherScoring(model, range);
        // Pooling would move the peaks of a short run's likelihood, and a short run is quick to search without it.
        Likelihood whole = new Likelihood(model.sigmoid(), levels.middle(), range, responses.cells());
        Likelihood searched = responses.cells().size() <= 4 * MOST_LEVELS ? whole : rough;
        FisherScoring.Evaluated near = scoring.best(searched, starts(model, levels, guess));
        FisherScoring.Evaluated best = scoring.from(whole, near.parameters, FisherScoring.FINE);
        curve = whole.curve(best.parameters);
        deviance = best.deviance;
        isStep = responses.cells().stream()
                        .map(cell -> model.sigmoid().at((cell.level() - curve.location()) / curve.unit()))
                        .filter(rise -> Math.abs(rise - 0.5) < 0.499)
                        .limit(2)
                        .count()
                < 2;
        gain = whole.flatDeviance() - deviance;
    }

    /**
     * The likelihood can have several peaks: a shallow function may explain the same errors as a steep one with many
     * lapses. So each pair of a slope and a lapse rate is a kind of start, with its own search.
     */
    private List<List<double[]>> starts(PsychometricModel model, TestedLevels levels, FittedFunction guess) {
        List<List<double[]>> kinds = new ArrayList<>(List.of(List.of(rough.parameters(guess))));
        if (model.scale().isPresent()) {
            return kinds;
        }
        List<Responses.Cell> cells = pooled.cells();
        for (double steepness : new double[] {3, 10, 30, 100}) {
            for (double lapse : model.lapse().isPresent() ? new double[] {0} : new double[] {0.01, 0.09}) {
                List<double[]> starts = new ArrayList<>();
                for (int n = 0; n <= CENTRES; n++) {
                    double place = (double) n * (cells.size() - 1) / CENTRES;
                    double centre = (cells.get((int) place).level()
                                    + cells.get((int) Math.ceil(place)).level())
                            / 2;
                    for (double rate : model.guess().isPresent() ? new double[] {0} : new double[] {0.02, 0.25, 0.5}) {
                        double unit = Math.signum(guess.unit()) * levels.range() / steepness;
                        starts.add(rough.parameters(
                                new FittedFunction(rate, lapse, Math.max(levels.least(), centre), unit)));
                    }
                }
                kinds.add(starts);
            }
        }
        return kinds;
    }
}
