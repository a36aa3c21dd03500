package dev.limen.psychophysics;

import java.util.List;

/**
 * A summary of some groups of responses, which sets the priors. Levels are on the model's axis, and a blank stimulus is
 * left out.
 *
 * @param leastAboveZero infinite if no level is above 0
 * @param proportion of all responses that are right, or "yes"
 * @param direction 1 if responses rise with the level, and -1 if they fall
 */
record TestedLevels(double least, double most, double leastAboveZero, double proportion, int direction) {
    /** Most functions rise, so responses must fall by this many standard errors to be taken as falling. */
    private static final double FALLING = -1.5;

    static TestedLevels of(PsychometricModel model, List<Responses> groups) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        double leastAboveZero = Double.POSITIVE_INFINITY;
        double yes = 0;
        double total = 0;
        for (Responses group : groups) {
            for (Responses.Cell cell : group.cells()) {
                if (!model.isLogarithmic() || cell.level() != PsychometricModel.BLANK) {
                    least = Math.min(least, cell.level());
                    most = Math.max(most, cell.level());
                    leastAboveZero = cell.level() > 0 ? Math.min(leastAboveZero, cell.level()) : leastAboveZero;
                    yes += (double) cell.yes();
                    total += (double) cell.total();
                }
            }
        }
        if (total == 0) {
            return new TestedLevels(0, 0, leastAboveZero, 0.5, 1);
        }
        boolean falls = model.scale().isPresent() ? model.scale().getAsDouble() < 0 : trend(groups, least) < FALLING;
        return new TestedLevels(least, most, leastAboveZero, yes / total, falls ? -1 : 1);
    }

    /** The z of the test for a trend in proportions, within groups. A blank counts as the lowest level. */
    private static double trend(List<Responses> groups, double least) {
        double covariance = 0;
        double variance = 0;
        for (Responses group : groups) {
            double total = (double) group.total();
            double p = (double) group.yes() / total;
            double sum = 0;
            double squares = 0;
            for (Responses.Cell cell : group.cells()) {
                double x = Math.max(0, cell.level() - least);
                covariance += x * ((double) cell.yes() - p * (double) cell.total());
                sum += x * (double) cell.total();
                squares += x * x * (double) cell.total();
            }
            variance += p * (1 - p) * (squares - sum * sum / total);
        }
        return variance > 0 ? covariance / Math.sqrt(variance) : 0;
    }

    double range() {
        return most - least;
    }

    double middle() {
        return (least + most) / 2;
    }
}
