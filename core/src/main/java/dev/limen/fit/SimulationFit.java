package dev.limen.fit;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Maximum likelihood for a model that can only be simulated. SNOBFIT searches each part. It uses one small group of
 * subjects, whose sampling error would stay in the estimate, so new subjects are then simulated around the best fit,
 * and the likelihood is maximised and profiled on an {@link Emulator} of all the simulations.
 *
 * @param best a point of the unit cube
 * @param profiles one for each coordinate; they allow for the emulator's error and for the dispersion
 * @param deviance of the best fit, by the data's errors alone
 * @param dispersion the deviance for each degree of freedom, if above 1: the factor by which the misfit exceeds what
 *     the data's errors explain
 */
public record SimulationFit(List<Double> best, List<Profile> profiles, double deviance, double dispersion) {
    private static final Simplex MINIMISER = new Simplex(0.05, 1e-4, 400);
    /** An emulator knows its own error only once it has been tuned to points near the best fit. */
    private static final int FIRST_TUNED_ROUND = 1;
    /** A point is not simulated if the emulator's error there is under this share of the data's, and so adds 3% to it. */
    private static final double PRECISE = 0.25;

    private static final int STARTS = 8;
    private static final int PROFILE_STARTS = 100;

    /** Parts are searched in order, each from the last one's best point. */
    public static SimulationFit of(List<FitBlock> parts, double[] start, Budget budget, long seed, Workers workers) {
        List<List<Evaluation>> evaluations = new ArrayList<>();
        double[] best = start;
        for (FitBlock part : parts) {
            Search search = new Search(part, best, budget, seed, workers);
            best = search.best();
            evaluations.add(new ArrayList<>(search.evaluations()));
        }
        List<double[]> known = new ArrayList<>();
        for (int p = 0; p < parts.size(); p++) {
            for (Evaluation evaluation : evaluations.get(p)) {
                double[] point = best.clone();
                parts.get(p).searched().forEach(n -> point[n] = evaluation.point[n]);
                known.add(point);
            }
        }
        List<Emulator> emulators = workers.map(
                parts.size(),
                p -> Emulator.of(complete(evaluations.get(p)), parts.get(p).inputs())
                        .tuned());
        for (int round = 0; round < Budget.ROUNDS; round++) {
            ToDoubleFunction<double[]> deviance = deviance(parts, emulators, best);
            best = minimum(deviance, known, 2, workers);
            known.add(best);
            DesignSampler design = new DesignSampler(deviance, List.copyOf(known));
            int first = round * budget.roundPoints();
            List<double[]> points = workers.map(
                    budget.roundPoints(), n -> design.point(first + n, Seeds.stream(seed, "design", first + n)));
            known.addAll(points);
            List<Emulator> earlier = emulators;
            boolean trusted = round > FIRST_TUNED_ROUND;
            List<Optional<Evaluation>> results = workers.map(points.size() * parts.size(), n -> {
                FitBlock part = parts.get(n % parts.size());
                double[] point = points.get(n / parts.size());
                if (trusted
                        && part.data().errorShare(earlier.get(n % parts.size()).relativeErrors(point)) < PRECISE) {
                    return Optional.empty();
                }
                return Optional.of(
                        new Evaluation(part, point, Search.PANEL + 1 + first + n / parts.size(), budget.roundPanel()));
            });
            for (int n = 0; n < results.size(); n++) {
                results.get(n).ifPresent(evaluations.get(n % parts.size())::add);
            }
            boolean tune = round == FIRST_TUNED_ROUND || round == Budget.ROUNDS - 1;
            emulators = workers.map(parts.size(), p -> {
                Emulator next = earlier.get(p).through(complete(evaluations.get(p)));
                return tune ? next.tuned() : next;
            });
        }
        return profiled(parts, emulators, minimum(deviance(parts, emulators, best), known, 2, workers), known, workers);
    }

    private static SimulationFit profiled(
            List<FitBlock> parts, List<Emulator> emulators, double[] near, List<double[]> known, Workers workers) {
        ToDoubleFunction<double[]> deviance = deviance(parts, emulators, near);
        double[] best = minimum(deviance, known, STARTS, workers);
        int df = parts.stream().mapToInt(part -> part.data().means().size()).sum() - best.length;
        double dispersion = df > 0 ? Math.max(1, deviance.applyAsDouble(best) / df) : 1;
        List<double[]> starts = IntStream.range(0, known.size())
                .filter(n -> n % (known.size() / PROFILE_STARTS + 1) == 0)
                .mapToObj(known::get)
                .toList();
        return new SimulationFit(
                Arrays.stream(best).boxed().toList(),
                workers.map(
                        best.length,
                        n -> Profile.of(point -> deviance.applyAsDouble(point) / dispersion, best, n, starts)),
                IntStream.range(0, parts.size())
                        .mapToDouble(p ->
                                parts.get(p).data().deviance(emulators.get(p).means(best)))
                        .sum(),
                dispersion);
    }

    private static List<Evaluation> complete(List<Evaluation> evaluations) {
        List<Evaluation> complete =
                evaluations.stream().filter(Evaluation::isComplete).toList();
        if (2 * complete.size() < Budget.SEARCH_BATCH) {
            throw new InvalidInputException("at most parameter values, the model gives no value for some of the data;"
                    + " narrow the bounds, or leave out the days with very few trials");
        }
        return complete;
    }

    /** The emulated deviance, with the data's errors widened by the emulators' own near the best fit. */
    private static ToDoubleFunction<double[]> deviance(List<FitBlock> parts, List<Emulator> emulators, double[] near) {
        List<Observations> data = IntStream.range(0, parts.size())
                .mapToObj(p -> parts.get(p).data().widened(emulators.get(p).relativeErrors(near)))
                .toList();
        return point -> {
            double sum = 0;
            for (int p = 0; p < data.size(); p++) {
                sum += data.get(p).deviance(emulators.get(p).means(point));
            }
            return sum;
        };
    }

    /** The lowest of several local minima. The searches start from good known points of different ranks. */
    private static double[] minimum(
            ToDoubleFunction<double[]> deviance, List<double[]> known, int starts, Workers workers) {
        List<double[]> ranked = Simplex.ranked(deviance, known);
        List<double[]> minima = workers.map(
                starts,
                n -> MINIMISER.minimise(deviance, ranked.get(n * ranked.size() / (2 * starts)), Simplex.NONE_HELD));
        return Simplex.ranked(deviance, minima).get(0);
    }
}
