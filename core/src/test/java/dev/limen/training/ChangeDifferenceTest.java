package dev.limen.training;

import static dev.limen.stats.Bounded.measured;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.Bounded;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChangeDifferenceTest {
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
        ChangeDifference found =
                ChangeDifference.betweenGroups(GroupScores.of(group(-2, -5, 1)), GroupScores.of(longer));

        assertThat(found.times()).containsExactly(1.0, 4.0);
        assertThat(found.first()).hasSize(3);
        assertThat(found.second()).hasSize(4);
        // SciPy 1.17.1: ttest_ind(equal_var=False).confidence_interval()
        assertThat(found.test().measure().value()).hasValueCloseTo(-6.625, within(1e-12));
        assertThat(found.test().measure().lower()).hasValueCloseTo(-12.61190942, within(1e-7));
        assertThat(found.test().measure().upper()).hasValueCloseTo(-0.63809058, within(1e-7));
    }

    @Test
    void groupsWithOneDayInCommonHaveNone() {
        assertThat(ChangeDifference.betweenGroups(
                                GroupScores.of(group(-2, -5)),
                                GroupScores.of(Map.of("a", Map.of(1, measured(3), 3, measured(2)))))
                        .test()
                        .measure()
                        .note())
                .contains("two sessions");
    }
}
