package dev.limen.psychophysics;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Which way a function moves with learning. A table does not say whether its levels are decibels or contrasts, so each
 * way that could apply is fitted, and the usual one is kept unless another fits clearly better.
 *
 * @param fits for each group, under the chosen movement; empty for a group with only one level
 */
record MovementChoice(Movement movement, List<Optional<PeriodFits>> fits) {
    /**
     * The log likelihood by which the less usual of a shift and a stretch must win. Below this, the two differ little.
     */
    private static final double OVER_USUAL = 1;

    /** The log likelihood by which either must beat a limen, plus 1 for each period. A limen is a different measure. */
    private static final double OVER_LIMEN = 5;

    /** In a larger study, the movement is chosen on evenly spaced groups that have about so many periods. */
    private static final int ENOUGH_PERIODS = 600;

    /** Fits every group under the best movement that could apply, or under the one that is asked for. */
    static MovementChoice of(
            PsychometricModel model,
            NamedGroups groups,
            List<Periods> periods,
            Optional<Movement> asked,
            Workers workers) {
        int count = periods.size();
        List<TestedLevels> levels =
                workers.map(count, n -> TestedLevels.of(model, periods.get(n).responses()));
        List<Movement> candidates = candidates(model, levels, asked);
        boolean ownShapes = asked.equals(Optional.of(Movement.LIMEN));
        BiFunction<Movement, Integer, Optional<PeriodFits>> fit = (way, n) -> {
            FunctionFamily family = new FunctionFamily(model, way, levels.get(n));
            workers.progress().advance(1);
            return family.hasScale()
                    ? Optional.of(PeriodFits.of(family, periods.get(n), ownShapes, groups.random(n, 0)))
                    : Optional.empty();
        };
        int stride = 1 + periods.stream().mapToInt(own -> own.all().size()).sum() / ENOUGH_PERIODS;
        int tried = (count + stride - 1) / stride;
        workers.progress().expect(count + (long) tried * (candidates.size() - 1));
        List<Optional<PeriodFits>> fits = workers.map(
                tried * candidates.size(), task -> fit.apply(candidates.get(task / tried), task % tried * stride));
        Map<Movement, List<PeriodFits>> byMovement = new EnumMap<>(Movement.class);
        for (int k = 0; k < candidates.size(); k++) {
            byMovement.put(
                    candidates.get(k),
                    fits.subList(k * tried, (k + 1) * tried).stream()
                            .flatMap(Optional::stream)
                            .toList());
        }
        Movement best = best(byMovement);
        int from = candidates.indexOf(best) * tried;
        return new MovementChoice(
                best, workers.map(count, n -> n % stride == 0 ? fits.get(from + n / stride) : fit.apply(best, n)));
    }

    /** The ways that could apply to some levels, the usual one first. */
    private static List<Movement> candidates(
            PsychometricModel model, List<TestedLevels> levels, Optional<Movement> asked) {
        boolean canOnlyShift = model.isLogarithmic() || model.scale().isPresent();
        List<Movement> possible = new ArrayList<>();
        boolean isYesNo = model.guess().orElse(0) == 0;
        if (!canOnlyShift && model.pc().isEmpty() && (isYesNo || asked.isPresent())) {
            possible.add(Movement.LIMEN);
        }
        if (!canOnlyShift && levels.stream().allMatch(own -> own.least() >= 0)) {
            possible.add(Movement.STRETCH);
        }
        possible.add(Movement.SHIFT);
        if (asked.isPresent() && !possible.contains(asked.get())) {
            throw new InvalidInputException(
                    canOnlyShift
                            ? "a function with a log axis or a known scale can only shift"
                            : asked.get() == Movement.LIMEN
                                    ? "a difference limen has no proportion to set; leave that out"
                                    : "a function cannot stretch about 0 where levels are below 0; let it shift");
        }
        return asked.map(List::of).orElse(possible);
    }

    /** The best movement, from each candidate's fits to the groups that could be fitted. */
    private static Movement best(Map<Movement, List<PeriodFits>> fits) {
        if (fits.size() == 1) {
            return fits.keySet().iterator().next();
        }
        Movement level = Movement.SHIFT;
        List<PeriodFits> stretched = fits.get(Movement.STRETCH);
        if (stretched != null) {
            // A function that is narrow compared with its distance from 0 is rare in contrast, and usual in dB SPL.
            long ordinary = stretched.stream()
                    .filter(own -> own.family().isOrdinary(Math.min(0, own.shape())))
                    .count();
            double lead = 2 * ordinary >= stretched.size() ? OVER_USUAL : -OVER_USUAL;
            level = logPeak(fits, Movement.STRETCH) + lead > logPeak(fits, Movement.SHIFT) ? Movement.STRETCH : level;
        }
        List<PeriodFits> limens = fits.get(Movement.LIMEN);
        if (limens == null) {
            return level;
        }
        int periods = limens.stream().mapToInt(own -> own.positions().size()).sum();
        return logPeak(fits, level) > logPeak(fits, Movement.LIMEN) + OVER_LIMEN + periods ? level : Movement.LIMEN;
    }

    private static double logPeak(Map<Movement, List<PeriodFits>> fits, Movement movement) {
        return fits.getOrDefault(movement, List.of()).stream()
                .mapToDouble(PeriodFits::logPeak)
                .sum();
    }
}
