package dev.limen.hearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.hearing.AuditoryModel.Learning;
import dev.limen.hearing.AuditoryModel.Prior;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fast learners' decisions against {@link PlainPosterior}'s, on the same noisy features. */
class LearnerTest {
    private static final int DAYS = 4;

    /** Two bumps, which both move with the level. */
    private static Features features(int d) {
        return new Features(
                d / 2,
                (delta, rove) -> IntStream.range(0, d)
                        .mapToDouble(n -> Math.exp(-Math.pow((n % (d / 2) - d / 5.0 - delta / 20) / (d / 20.0), 2)))
                        .toArray());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "daily, 37, OVERNIGHT, 0.3, 0, 0.1, 500",
        "decay, 50, OVERNIGHT, 0.3, 0.02, 0.1, 500",
        "all but the last trial forgotten, 18, OVERNIGHT, 0.1, 1, 0.1, 500",
        "the paper's size, 228, OVERNIGHT, 0.3, 0.004, 0.1, 250",
        "the least noise and prior that single precision takes, 228, OVERNIGHT, 0.09, 0, 0.041, 150",
        "the most noise that it takes, 100, OVERNIGHT, 1.2, 0, 0.1, 60",
        "a long day in it, 30, OVERNIGHT, 0.09, 0, 0.041, 20000",
        "fewer examples than features and a faint prior, 150, OVERNIGHT, 3, 0, 0.0001, 50",
        "almost no noise and a faint prior, 60, OVERNIGHT, 0.0001, 0, 0.0001, 500",
        "no noise, 60, OVERNIGHT, 0, 0.01, 0.1, 500",
        "ideal, 21, EVERY_TRIAL, 0.3, 0, 0.1, 500",
        "ideal with a faint prior, 45, EVERY_TRIAL, 1, 0, 0.0001, 250"
    })
    void agreesWithThePlainEquations(
            String name, int d, Learning learning, double sigma, double decay, double scatter, int trials) {
        AuditoryModel model = new AuditoryModel(learning, sigma, sigma / 3, 0, 0, decay, new Prior(scatter, 1.5));
        Features features = features(d);
        SplittableRandom random = new SplittableRandom(d);
        Noise noise = new Noise(features, model, random.split());
        Learner fast = new OvernightLearner(features.size(), model, random.split()).as(model);
        PlainPosterior s = new PlainPosterior(d, model.prior());
        PlainPosterior c = new PlainPosterior(d, model.prior());
        int agreed = 0;
        int compared = 0;
        for (int trial = 1; trial <= DAYS * trials; trial++) {
            noise.nextTrial(2);
            Features.Level level = features.at(random.nextInt(1, 40), 0);
            RealVector standard = heard(noise, 0, features.at(0, 0), d);
            RealVector comparison = heard(noise, 1, level, d);
            double evidence = (s.logDensity(standard) - c.logDensity(standard))
                    + (c.logDensity(comparison) - s.logDensity(comparison));
            boolean answer = fast.answer(noise, features.at(0, 0), level);
            // Two untrained posteriors tie, and the answer is a guess.
            compared += evidence == 0 ? 0 : 1;
            agreed += evidence != 0 && answer == (evidence > 0) ? 1 : 0;
            fast.learn(noise, features.at(0, 0), level);
            s.add(standard, decay);
            c.add(comparison, decay);
            if (trial % trials == 0 || learning == Learning.EVERY_TRIAL) {
                fast.sleep();
                s.sleep();
                c.sleep();
            }
        }
        assertThat(compared).isGreaterThanOrEqualTo((DAYS - 1) * trials);
        assertThat((double) agreed / compared).isGreaterThanOrEqualTo(0.999);
    }

    private static RealVector heard(Noise noise, int stimulus, Features.Level level, int d) {
        double[] values = new double[level.values.length];
        noise.hear(stimulus, level, values);
        return new ArrayRealVector(Arrays.copyOf(values, d));
    }
}
