package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.internal.Checks;
import dev.limen.stats.internal.Variability;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The experiments that a power analysis simulates. Whatever is empty takes its paradigm's default.
 *
 * @param participant the name of the study's observer or model
 * @param people the sizes of group to try; in an auditory study, under each condition
 * @param blocks the numbers of blocks to try for each person, in a visual study
 * @param spread the SD, between people, of the natural log of their noise; their learning and their days vary
 *     in proportion, as {@link Variability} says
 */
public record PowerPlan(
        Optional<String> participant,
        List<Integer> people,
        List<Integer> blocks,
        OptionalInt experiments,
        double spread) {
    static final int MAX_PEOPLE = 1000;
    private static final int MAX_SIZES = 100;

    public PowerPlan {
        people = sizes(parameter("people"), people, MAX_PEOPLE);
        blocks = sizes(parameter("blocks"), blocks, Integer.MAX_VALUE);
        experiments.ifPresent(count -> Checks.count(parameter("experiments"), count, 1, 100_000));
        Checks.between(parameter("spread"), spread, 0, 1);
    }

    /** Every default. */
    public static PowerPlan usual() {
        return new PowerPlan(Optional.empty(), List.of(), List.of(), OptionalInt.empty(), Variability.USUAL.level());
    }

    private static List<Integer> sizes(String name, List<Integer> sizes, int most) {
        Checks.count("the number of values of " + name, sizes.size(), 0, MAX_SIZES);
        sizes.forEach(size -> Checks.count(name, size, 1, most));
        return sizes.stream().distinct().sorted().toList();
    }
}
