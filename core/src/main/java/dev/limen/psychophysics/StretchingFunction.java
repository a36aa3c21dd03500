package dev.limen.psychophysics;

import static dev.limen.psychophysics.Likelihood.GUESS;
import static dev.limen.psychophysics.Likelihood.LAPSE;

import dev.limen.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/** The formula of a {@link LearningCurve}, in units that suit some responses, and the bounds of its parameters. */
final class StretchingFunction {
    /** The longest time constant, as a share of the whole time. */
    static final double SLOWEST = 5;

    private static final double LN_10 = FastMath.log(10);

    // The first three are logarithms. Thresholds at the two ends are far better determined than an asymptote.
    private static final int FIRST = 2;
    private static final int LAST = 3;
    private static final int CONSTANT = 4;

    /** The slope, or where the function stretches about its location, that. */
    private static final int SHAPE = 5;

    final boolean aboutLocation;
    final double start;
    final double span;

    private final PsychometricModel model;

    /** The level that the formula takes as 0: with no level to stretch about, the middle of those tested. */
    private final double origin;

    /** The furthest that a level lies from the origin, which is the unit of the parameters. */
    private final double unit;

    /** The finest that the levels measure: the smallest but for 0, or for a difference limen the least step. */
    final double finest;

    StretchingFunction(PsychometricModel model, Responses responses) {
        this.model = model;
        aboutLocation = !model.isLogarithmic() && model.guess().orElse(0) == 0;
        if (aboutLocation && model.pc().isPresent()) {
            throw new InvalidInputException("without a guess rate, a learning curve follows the difference limen;"
                    + " leave out the threshold's proportion, or give the number of alternatives");
        }
        List<Responses.Cell> cells = responses.cells();
        start = cells.get(0).time();
        span = cells.get(cells.size() - 1).time() - start;
        double[] levels =
                cells.stream().mapToDouble(Responses.Cell::level).sorted().toArray();
        double least = levels[0];
        double most = levels[levels.length - 1];
        origin = aboutLocation ? (least + most) / 2 : 0;
        unit = Math.max(1e-100, Math.max(most - origin, origin - least));
        finest = IntStream.range(aboutLocation ? 1 : 0, levels.length)
                .mapToDouble(n -> aboutLocation ? levels[n] - levels[n - 1] : Math.abs(levels[n]))
                .filter(size -> size > 0)
                .min()
                .orElse(unit);
    }

    /** A level as the formula takes it. */
    double axis(double level) {
        return model.axis((level - origin) / unit);
    }

    /** {@code fastest} is the shortest time constant, as a share of the whole time. */
    Scoring scoring(double fastest) {
        return new Scoring(
                model,
                new double[] {-14, -14, FastMath.log(fastest), aboutLocation ? -10 : 0.05},
                new double[] {3, 3, FastMath.log(SLOWEST), aboutLocation ? 10 : 50});
    }

    List<double[]> starts(Responses pooled, double fastest) {
        double middle =
                pooled.cells().stream().mapToDouble(Responses.Cell::level).sum()
                        / pooled.cells().size();
        List<double[]> starts = new ArrayList<>();
        for (double last = -9; last <= 0; last += 0.75) {
            for (double constant : new double[] {Math.min(-3, FastMath.log(fastest) + 2), -1.5, 0}) {
                for (double fall : new double[] {0, 1}) {
                    starts.add(Scoring.parameters(0.02, 0.02, last + fall, last, constant, aboutLocation ? middle : 2));
                }
            }
        }
        return starts;
    }

    /** The time constant, as a share of the whole time. */
    static double constant(double[] parameters) {
        return FastMath.exp(parameters[CONSTANT]);
    }

    Likelihood.Argument argument(double[] parameters) {
        return new Curve(parameters);
    }

    /** The formula with its first threshold at every time. */
    Likelihood.Argument steadyArgument(double[] parameters) {
        Curve curve = new Curve(parameters);
        return (x, time, derivatives) -> curve.at(x, start, derivatives);
    }

    /** The parameters under which {@link #argument} gives what {@link #steadyArgument} gives under these. */
    static double[] steady(double[] parameters) {
        double[] steady = parameters.clone();
        steady[LAST] = steady[FIRST];
        return steady;
    }

    /** No level tells a stretch far below them all from none, so there it is 0, and no limit comes from a bound. */
    double threshold(double time, double[] parameters) {
        double stretch = unit * new Curve(parameters).stretch(time, new double[parameters.length]);
        if (stretch < Math.max(finest / 20, 1e-5 * unit)) {
            return 0;
        }
        if (aboutLocation) {
            return stretch * (model.sigmoid().inverse(0.75) - model.sigmoid().inverse(0.5));
        }
        double above = model.criterion(parameters[GUESS], parameters[LAPSE]) / parameters[SHAPE];
        return stretch * (model.isLogarithmic() ? FastMath.exp(above) : 1 + above);
    }

    /** A difference limen is no level, so it may well be smaller than any. */
    boolean isOutsideLevels(double threshold) {
        return threshold > unit || (!aboutLocation && threshold < finest);
    }

    /** The formula under one set of parameters. */
    private final class Curve implements Likelihood.Argument {
        private final double first;
        private final double last;
        private final double rate;
        private final double end;
        private final double shape;

        Curve(double[] parameters) {
            first = FastMath.exp(parameters[FIRST]);
            last = FastMath.exp(parameters[LAST]);
            rate = FastMath.exp(-parameters[CONSTANT]);
            end = FastMath.exp(-rate);
            shape = parameters[SHAPE];
        }

        @Override
        public double at(double x, double time, double[] derivatives) {
            double stretch = stretch(time, derivatives);
            double z;
            double byStretch;
            if (aboutLocation) {
                z = (x - shape) / stretch;
                byStretch = -z / stretch;
                derivatives[SHAPE] = -1 / stretch;
            } else {
                derivatives[SHAPE] = model.isLogarithmic() ? x * LN_10 - FastMath.log(stretch) : x / stretch - 1;
                z = shape * derivatives[SHAPE];
                byStretch = -shape / stretch * (model.isLogarithmic() ? 1 : x / stretch);
            }
            for (int n = FIRST; n <= CONSTANT; n++) {
                derivatives[n] *= byStretch;
            }
            return z;
        }

        /** The exponential through the first and last values, and its derivatives. */
        double stretch(double time, double[] derivatives) {
            double share = span > 0 ? (time - start) / span : 0;
            double now = FastMath.exp(-rate * share);
            double left = (now - end) / (1 - end);
            derivatives[FIRST] = first * left;
            derivatives[LAST] = last * (1 - left);
            derivatives[CONSTANT] = (first - last) * rate * (share * now - end * (1 - left)) / (1 - end);
            return last + (first - last) * left;
        }
    }
}
