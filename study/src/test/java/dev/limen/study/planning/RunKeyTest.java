package dev.limen.study.planning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.study.files.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a sweep must not assume about studies and tables that it has never met. */
class RunKeyTest {
    private static List<Object> key(String section, Object value) {
        return RunKey.of(Map.of(section, value), Map.of("observers", "mine"));
    }

    private static List<Object> observers(int mine, int other) {
        return key("observers", List.of(Map.of("name", "mine", "gain", mine), Map.of("name", "other", "gain", other)));
    }

    @Test
    void onlyKeysKnownNotToMatterAreLeftOut() {
        assertThat(key("noise", Map.of("exponent", 1))).isNotEqualTo(key("noise", Map.of("exponent", 2)));
        assertThat(key("display", Map.of("duration_s", 1))).isEqualTo(key("display", Map.of("duration_s", 2)));
        assertThat(observers(1, 1)).isEqualTo(observers(1, 2)).isNotEqualTo(observers(2, 1));
    }

    @Test
    void aThresholdColumnDoesNotMakeAStudyAuditory() {
        Table.Builder table = Table.named(
                "performance",
                "observer",
                "contrast",
                "mask",
                "feature",
                "trial",
                "pc",
                "se",
                "threshold",
                "noise_sd",
                "stimuli");
        table.row("ideal", 0.1, "none", "all", 1, 0.75, 0.01, 9.0, 20.0, "main");
        assertThat(SweepCurve.of(SweepCurve.Measured.SCORE, List.of(table.build())))
                .singleElement()
                .satisfies(outcome -> assertThat(outcome.first().value()).isEqualTo(0.75));
    }
}
