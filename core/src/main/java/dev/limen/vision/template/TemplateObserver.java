package dev.limen.vision.template;

import dev.limen.InvalidInputException;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.VisualTask;
import dev.limen.vision.engine.Geometry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/**
 * A template matcher that adds just the white internal noise that brings its d' down to the template model's. Where the
 * model's d' is above the matcher's own, it adds none.
 *
 * @param lapse the share of trials that are answered at random
 * @param factors by session, with the last one kept; a mechanism that is missing stays at 1
 * @param session from 1
 */
public record TemplateObserver(
        double beta,
        double gamma,
        double additive,
        double multiplicative,
        double lapse,
        Map<Mechanism, List<Double>> factors,
        int session)
        implements Observer {
    /** Stands in for a contrast of 0, at which the internal noise that is needed has only a limit. */
    private static final double FAINTEST = 1e-9;

    @Override
    public TemplateObserver inSession(int number) {
        return new TemplateObserver(beta, gamma, additive, multiplicative, lapse, factors, number);
    }

    /** This observer with every threshold multiplied by a factor. */
    public TemplateObserver scaled(double factor) {
        return new TemplateObserver(beta / factor, gamma, additive, multiplicative, lapse, factors, session);
    }

    /** The factors that are not the same in all of some sessions. */
    public static Set<Mechanism> changes(List<TemplateObserver> sessions) {
        return Stream.of(Mechanism.values())
                .filter(each -> sessions.stream()
                                .map(one -> one.factor(each))
                                .distinct()
                                .count()
                        > 1)
                .collect(Collectors.toSet());
    }

    private double factor(Mechanism mechanism) {
        List<Double> values = factors.getOrDefault(mechanism, List.of(1.0));
        return values.get(Math.min(session, values.size()) - 1);
    }

    private double dPrime(double contrast, double noise) {
        double signal = FastMath.pow(beta * contrast, 2 * gamma);
        double external = FastMath.pow(factor(Mechanism.EXTERNAL) * noise, 2 * gamma);
        double induced = FastMath.pow(factor(Mechanism.MULTIPLICATIVE) * multiplicative, 2) * (signal + external);
        return Math.sqrt(signal / (external + induced + FastMath.pow(factor(Mechanism.ADDITIVE) * additive, 2)));
    }

    @Override
    public Strategy prepare(VisualTask task) {
        Hypotheses all = task.hypotheses();
        if (!(task instanceof LearningTask shown)
                || all.size() != all.responses()
                || shown.templates().background() == 0) {
            throw new InvalidInputException(
                    "a template_model observer has one template for each answer, on a background"
                            + " above 0; use it in a study with no features or exemplars, and with one signal to detect");
        }
        List<float[]> channels = all.signals();
        int size = channels.size();
        double[][] gram = new double[size][size];
        double[][] covariance = new double[size][size];
        for (int a = 0; a < size; a++) {
            float[] own = channels.get(a);
            double[] passed = task.noise().covarianceTimes(own, all.width());
            Arrays.setAll(gram[a], b -> dot(channels.get(b), pixel -> own[pixel]));
            Arrays.setAll(covariance[a], b -> dot(channels.get(b), pixel -> passed[pixel]));
        }
        double distance = meanSquaredDifference(gram);
        double external = meanSquaredDifference(covariance) / distance;
        // Between two alternatives, the difference of the matches has twice the variance of one.
        double energy = ResponseLink.of(shown.templates()).isYesOrNo() ? distance : distance / 2;
        double noise = shown.noiseSd() / shown.templates().background();
        double[] energies = all.energies();
        double[][] loadings = new double[size][size];
        int rank = Geometry.factorise(gram, Geometry.NEGLIGIBLE * distance, loadings).length;
        return Strategy.of(channels, (context, random) -> (seen, given) -> {
            if (random.nextDouble() < lapse || !(distance > 0)) {
                return random.nextInt(size);
            }
            double contrast = Math.max(FAINTEST, given);
            double variance = Math.max(external, energy * FastMath.pow(contrast / dPrime(contrast, noise), 2));
            double[] scores = new double[size];
            Arrays.setAll(
                    scores,
                    k -> seen[k]
                            - contrast * energies[k] / 2
                            + variance / contrast * FastMath.log(all.prior(k) / all.prior(0)));
            for (int d = 0; d < rank; d++) {
                double deviate = Normal.draw(random, Math.sqrt(variance - external));
                for (int k = 0; k < size; k++) {
                    scores[k] += deviate * loadings[k][d];
                }
            }
            return all.best(k -> true, k -> scores[k]);
        });
    }

    private static double dot(float[] channel, IntToDoubleFunction image) {
        double sum = 0;
        for (int pixel = 0; pixel < channel.length; pixel++) {
            sum += channel[pixel] * image.applyAsDouble(pixel);
        }
        return sum;
    }

    /** Over the pairs of some vectors, from their inner products. */
    private static double meanSquaredDifference(double[][] products) {
        double sum = 0;
        for (int a = 0; a < products.length; a++) {
            for (int b = 0; b < a; b++) {
                sum += products[a][a] + products[b][b] - 2 * products[a][b];
            }
        }
        return 2 * sum / products.length / (products.length - 1);
    }
}
