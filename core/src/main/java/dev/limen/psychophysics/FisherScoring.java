package dev.limen.psychophysics;

import java.util.Comparator;
import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;

/** Maximum likelihood within bounds, by Fisher's scoring with Marquardt's damping. Equal bounds fix a parameter. */
final class FisherScoring {
    /** The search stops at a change of deviance below this: FINE for a reported fit, and COARSE for a resample. */
    static final double FINE = 1e-11;

    static final double COARSE = 1e-4;

    private static final int MOST_STEPS = 200;
    private static final double STEEPEST = 1e6;

    /** Some parameters, and the likelihood there. */
    static final class Evaluated {
        final double[] parameters;
        final double deviance;
        private final double[] score;
        private final double[][] information;

        Evaluated(Likelihood likelihood, double[] parameters) {
            this.parameters = parameters;
            score = new double[parameters.length];
            information = new double[parameters.length][parameters.length];
            deviance = likelihood.deviance(parameters, score, information);
        }
    }

    private final double[] lower;
    private final double[] upper;

    /** {@code range} is the span of the levels, by which the likelihood measures a slope. */
    FisherScoring(PsychometricModel model, double range) {
        double slope = range / model.converted(model.scale().orElse(Double.NaN));
        boolean free = model.scale().isEmpty();
        lower = new double[] {model.guess().orElse(0), model.lapse().orElse(0), -STEEPEST, free ? -STEEPEST : slope};
        upper = new double[] {
            model.guess().orElse(PsychometricModel.MOST_GUESS),
            model.lapse().orElse(PsychometricModel.MOST_LAPSE),
            STEEPEST,
            free ? STEEPEST : slope
        };
    }

    /** The best of the maxima that are reached from the likeliest start of each kind. */
    Evaluated best(Likelihood likelihood, List<List<double[]>> kindsOfStart) {
        Comparator<Evaluated> likelier = Comparator.comparingDouble(point -> point.deviance);
        return kindsOfStart.stream()
                .map(starts -> starts.stream()
                        .map(start -> new Evaluated(likelihood, moved(start, new double[start.length])))
                        .min(likelier)
                        .orElseThrow())
                .map(start -> from(likelihood, start.parameters, COARSE))
                .min(likelier)
                .orElseThrow();
    }

    Evaluated from(Likelihood likelihood, double[] start, double tolerance) {
        Evaluated point = new Evaluated(likelihood, moved(start, new double[start.length]));
        double damping = 1e-4;
        for (int n = 0; n < MOST_STEPS && damping < 1e8; n++) {
            double[] step = step(point, damping);
            double promised = 0;
            for (int i = 0; i < step.length; i++) {
                promised += step[i] * point.score[i];
            }
            // The second condition allows for the rounding error of a long sum.
            if (promised < tolerance || promised < 1e-14 * point.deviance) {
                break;
            }
            Evaluated next = new Evaluated(likelihood, moved(point.parameters, step));
            // A step that gains far less than predicted has overshot, so damp the next one more.
            damping = point.deviance - next.deviance > promised / 4
                    ? Math.max(1e-9, damping / 5)
                    : Math.max(0.01, damping * 5);
            point = next.deviance < point.deviance ? next : point;
        }
        return point;
    }

    /** A parameter at its bound stays there if the gradient points outwards. */
    private double[] step(Evaluated point, double damping) {
        int size = lower.length;
        double[][] matrix = new double[size][size];
        double[] score = new double[size];
        boolean[] free = new boolean[size];
        for (int i = 0; i < size; i++) {
            free[i] = point.score[i] > 0 ? point.parameters[i] < upper[i] : point.parameters[i] > lower[i];
            score[i] = free[i] ? point.score[i] : 0;
            matrix[i][i] = point.information[i][i] * (1 + damping) + damping * 1e-3 + 1e-12;
            for (int j = 0; j < i; j++) {
                matrix[i][j] = free[i] && free[j] ? point.information[i][j] : 0;
                matrix[j][i] = matrix[i][j];
            }
        }
        return new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false), 0, 0)
                .getSolver()
                .solve(new ArrayRealVector(score, false))
                .toArray();
    }

    private double[] moved(double[] parameters, double[] step) {
        double[] next = new double[parameters.length];
        for (int i = 0; i < next.length; i++) {
            next[i] = Math.max(lower[i], Math.min(upper[i], parameters[i] + step[i]));
        }
        return next;
    }
}
