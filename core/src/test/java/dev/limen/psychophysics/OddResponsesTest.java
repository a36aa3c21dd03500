package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.Workers;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.stats.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Any responses at all give a result, whose values lie within their limits. */
class OddResponsesTest {
    private static final int SETS = 25;
    private static final Workers ONE = Workers.of(1);

    private static OptionalDouble sometimes(SplittableRandom random, int oneIn, double... values) {
        return random.nextInt(oneIn) == 0
                ? OptionalDouble.of(values[random.nextInt(values.length)])
                : OptionalDouble.empty();
    }

    private static PsychometricModel model(SplittableRandom random) {
        return new PsychometricModel(
                List.of(Sigmoid.values()).get(random.nextInt(4)),
                random.nextInt(5) == 0,
                random.nextInt(4) == 0 ? OptionalDouble.empty() : sometimes(random, 1, 0, 0.25, 0.5),
                sometimes(random, 3, 0, 0.02),
                sometimes(random, 4, 0.6, 0.95),
                100,
                sometimes(random, 6, 2, -0.01));
    }

    /** Few levels, of any size, with blanks, outliers, and answers that are all wrong, all right, or anything. */
    private static Responses responses(SplittableRandom random, boolean signed, int times) {
        double unit = Math.pow(10, random.nextInt(-8, 8));
        int origin = new int[] {0, 0, 1, 1000, signed ? -3 : 0}[random.nextInt(5)];
        int kind = random.nextInt(5);
        List<Cell> cells = new ArrayList<>();
        for (int n = random.nextInt(1, 12); n > 0; n--) {
            int step = random.nextInt(20) == 0 ? 10_000 : random.nextInt(7);
            long total = new long[] {1, 3, 40, 500}[random.nextInt(4)];
            long yes =
                    kind == 0 ? 0 : kind == 1 ? total : kind == 2 ? (step > 3 ? total : 0) : random.nextLong(total + 1);
            cells.add(new Cell(unit * (origin + step), random.nextInt(times), yes, total));
        }
        return Responses.of(cells);
    }

    private static void assertOrdered(int seed, Measure... measures) {
        for (Measure measure : measures) {
            assertThat(List.of(measure.lower(), measure.value(), measure.upper()).stream()
                            .flatMapToDouble(OptionalDouble::stream)
                            .toArray())
                    .as("seed %d: %s", seed, measure)
                    .isSorted();
        }
    }

    @Test
    void functions() {
        for (int seed = 0; seed < SETS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            PsychometricModel model = model(random);
            Map<List<String>, Responses> groups = Map.of(
                    List.of("a"), responses(random, !model.isLogarithmic(), 1),
                    List.of("b"), responses(random, !model.isLogarithmic(), 1));
            Set<PsychometricFit.Shared> shared = seed % 3 == 0
                    ? Set.of(seed % 2 == 0 ? PsychometricFit.Shared.SCALE : PsychometricFit.Shared.LAPSE)
                    : Set.of();
            for (PsychometricFit fit :
                    PsychometricFit.of(model, groups, shared, 1, ONE).values()) {
                assertOrdered(seed, fit.threshold(), fit.location(), fit.scale(), fit.width());
                assertThat(fit.threshold().value().isPresent()
                                || !fit.threshold().note().isEmpty())
                        .as("seed %d gives a threshold or a reason", seed)
                        .isTrue();
            }
        }
    }

    @Test
    void learningCurves() {
        for (int seed = 0; seed < SETS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            PsychometricModel model = model(random);
            LearningCurve curve = LearningCurve.of(model, responses(random, !model.isLogarithmic(), 4), 1, ONE);
            assertOrdered(
                    seed,
                    curve.first(),
                    curve.last(),
                    curve.change(),
                    curve.ratio(),
                    curve.halfLife(),
                    curve.asymptote());
            assertThat(curve.change().value().isPresent() || !curve.remarks().isEmpty())
                    .as("seed %d gives a change or a reason", seed)
                    .isTrue();
        }
    }
}
