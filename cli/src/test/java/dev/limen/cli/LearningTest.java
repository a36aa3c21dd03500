package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data of Bang, Shekhar and Rahnev (2019), against the authors' thresholds and R 4.6.1. */
class LearningTest {
    private static final Path BLOCKS = Run.EXAMPLES.resolve("learning/bang2019_7day_blocks.csv");
    private static final Path TRIALS = Run.EXAMPLES.resolve("learning/bang2019_7day_trials.csv");

    @TempDir
    private Path folder;

    private void learn(Path data, String options) {
        List<Object> words = new ArrayList<>(List.of("learning", data, "--over=day", "--no-report", "--out", folder));
        words.addAll(List.of(options.split(" ")));
        Run.ok(words.toArray());
    }

    private void assertRow(String table, String columns, List<Double> expected, String... row) throws IOException {
        List<String> names = List.of(columns.split(" "));
        for (int n = 0; n < names.size(); n++) {
            assertThat(Run.number(folder.resolve(table + ".csv"), names.get(n), row))
                    .as("%s of %s", names.get(n), table)
                    .isCloseTo(expected.get(n), within(2e-5 * Math.abs(expected.get(n))));
        }
    }

    @Test
    void theResultsGoBesideTheDataByDefault() throws IOException {
        Path data = Files.copy(BLOCKS, folder.resolve("bang.csv"));
        Run.ok("learning", data, "--over=day", "--threshold=threshold", "--by=condition", "--no-report");
        assertThat(folder.resolve("bang-results/learning/change.csv")).isNotEmptyFile();
    }

    @Test
    void theTrialsGiveTheAuthorsBlocksAndMeans() throws IOException {
        learn(
                TRIALS,
                "--by=condition --level=signal --response=correct --track=block --reversals=6 --average=geometric");

        Map<List<String>, Double> theirs = Run.rows(BLOCKS).stream()
                .collect(Collectors.toMap(
                        row -> List.of(row.get("subject"), row.get("day"), row.get("block")),
                        row -> Double.parseDouble(row.get("threshold"))));
        // The trials' levels were saved to five decimal places.
        assertThat(Run.rows(folder.resolve("blocks.csv")))
                .hasSize(1008)
                .allSatisfy(row -> assertThat(Double.parseDouble(row.get("threshold")))
                        .isCloseTo(
                                theirs.get(List.of(row.get("subject"), row.get("time"), row.get("staircase"))),
                                within(6e-6)));
        double[][] means = {{.0829, .0603}, {.0795, .0713}, {.0845, .0707}};
        for (int n = 0; n < 6; n++) {
            assertThat(Run.number(
                            folder.resolve("curves.csv"),
                            "mean",
                            "condition",
                            "" + (1 + n / 2),
                            "time",
                            n % 2 == 0 ? "1" : "7"))
                    .isCloseTo(means[n / 2][n % 2], within(5e-5));
        }
    }

    @Test
    void transferAndGainsAgreeWithR() throws IOException {
        learn(BLOCKS, "--by=condition --threshold=threshold");

        // t.test; and the ratios at which the paired t.test of untrained - ratio * trained has p = 0.05.
        assertRow(
                "differences",
                "difference lower upper p specificity specificity_lower specificity_upper",
                List.of(.01441083333, .00446874348, .02435292318, .00860227605, .636464097, .239234904, 1.251514269),
                "level",
                "2",
                "versus",
                "1");
        // lm through each day's blocks, and t.test of the people's means.
        assertRow("gains", "change lower upper", List.of(.0103705689, .0034190837, .0173220541), "when", "within");
        assertRow(
                "gains", "change lower upper", List.of(-.0135177696, -.0196251661, -.0074103731), "when", "overnight");
        assertThat(Run.rows(folder.resolve("change.csv")))
                .extracting(row -> row.get("verdict"))
                .containsExactly("learned", "no clear change", "learned");
    }

    @Test
    void theMixedAnovaAgreesWithRWhereNumbersRepeatAcrossGroups() throws IOException {
        // The people are split into two groups for this test alone, and numbered from 1 in each.
        Path data = Files.write(
                folder.resolve("groups.txt"),
                Run.rows(BLOCKS).stream()
                        .map(row -> {
                            int subject = Integer.parseInt(row.get("subject"));
                            return String.join(
                                    ",",
                                    "" + subject % 2,
                                    "" + (subject + 1) / 2,
                                    row.get("day"),
                                    row.get("condition"),
                                    row.get("threshold"));
                        })
                        .collect(Collectors.toCollection(
                                () -> new ArrayList<>(List.of("group,subject,day,condition,threshold")))));
        Run.of("learning", data, "--over=day", "--by=condition", "--threshold=threshold", "--out", folder)
                .assertRefused("--between group");
        learn(data, "--between=group --by=condition --threshold=threshold");

        // aov(threshold ~ group * condition * day + Error(subject / (condition * day)))
        Map<String, List<Double>> effects = Map.of(
                "group", List.of(1.0, 10.0, .46444),
                "condition", List.of(2.0, 20.0, 1.51901),
                "group:condition", List.of(2.0, 20.0, 2.11512),
                "day", List.of(1.0, 10.0, 9.45751),
                "group:day", List.of(1.0, 10.0, 1.81936),
                "condition:day", List.of(2.0, 20.0, 4.69041),
                "group:condition:day", List.of(2.0, 20.0, .40666));
        for (Map.Entry<String, List<Double>> effect : effects.entrySet()) {
            assertRow("anova", "df error_df f", effect.getValue(), "condition", "", "effect", effect.getKey());
        }
    }

    @Test
    void theMeansAllowForMissingPeopleAsRsLinearModelDoes() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(BLOCKS));
        lines.removeIf(line -> line.matches("([123],[567]|8,1),.*"));
        learn(Files.write(folder.resolve("gaps.txt"), lines), "--where=condition=1 --threshold=threshold");

        // The mean over everyone of the predictions of lm(threshold ~ subject + day).
        assertRow("curves", "mean people", List.of(.0838898112, 11.0), "time", "1");
        assertRow("curves", "mean people", List.of(.0704923403, 12.0), "time", "3");
        assertRow("curves", "mean people", List.of(.0532451066, 9.0), "time", "7");
        assertRow("change", "people", List.of(8.0));
    }
}
