package dev.limen.hearing.internal;

import static dev.limen.stats.Bounded.measured;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.Bounded;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScheduleDifferenceTest {
    /** Made-up people, who start apart and change by these amounts from day 1 to day 4. */
    private static Map<String, Map<Integer, Bounded>> group(double... changes) {
        Map<String, Map<Integer, Bounded>> people = new HashMap<>();
        for (double change : changes) {
            double start = 20 + 7 * people.size();
            people.put(
                    "p" + people.size(),
                    new HashMap<>(Map.of(1, measured(start), 2, measured(99), 4, measured(start + change))));
        }
        return people;
    }

    @Test
    void isWelchsIntervalOfTheChangesOverTheDaysThatBothGroupsHave() {
        Map<String, Map<Integer, Bounded>> longer = group(-9, -6, -12, -7.5);
        longer.values().forEach(person -> person.put(6, measured(1)));
        longer.put("left early", Map.of(1, measured(30)));
        ScheduleDifference found = ScheduleDifference.of(group(-2, -5, 1), longer);

        assertThat(found.days()).containsExactly(1, 4);
        assertThat(found.n()).isEqualTo(3);
        assertThat(found.versusN()).isEqualTo(4);
        // SciPy 1.17.1: ttest_ind(equal_var=False).confidence_interval()
        assertThat(found.difference().value()).hasValueCloseTo(-6.625, within(1e-12));
        assertThat(found.difference().lower()).hasValueCloseTo(-12.61190942, within(1e-7));
        assertThat(found.difference().upper()).hasValueCloseTo(-0.63809058, within(1e-7));
    }

    @Test
    void groupsWithOneDayInCommonHaveNone() {
        assertThat(ScheduleDifference.of(group(-2, -5), Map.of("a", Map.of(1, measured(3), 3, measured(2))))
                        .difference()
                        .note())
                .contains("two days");
    }
}
