package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs in the Java guide. */
class GuideTest {
    @TempDir
    private Path folder;

    @Test
    void theCommandsRun() throws Exception {
        Files.writeString(
                folder.resolve("Commands.java"),
                Page.named("guides/java.md").code("java").get(0));
        Run run = Run.forked(folder, List.of("--add-modules=jdk.incubator.vector", "Commands.java"));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).startsWith("simulated-ideal-1: ");
        assertThat(Double.parseDouble(run.out().substring(run.out().indexOf(' '))))
                .isCloseTo(1, within(0.4));
    }

    @Test
    void theExampleRuns() throws Exception {
        run(Page.named("guides/java.md").code("java").get(1));
    }

    @Test
    void theReleasedExampleRunsUnchanged() throws Exception {
        try (var program = GuideTest.class.getResourceAsStream("Example-0.1.0.java.txt")) {
            assertThat(run(new String(program.readAllBytes(), StandardCharsets.UTF_8)))
                    .containsEntry("rows", 20.0)
                    .containsEntry("files", 16.0)
                    .containsEntry("rows of the sweep", 40.0);
        }
    }

    private Map<String, Double> run(String example) throws Exception {
        Files.writeString(folder.resolve("Example.java"), example);
        Run run = Run.forked(folder, List.of("--add-modules=jdk.incubator.vector", "Example.java"));
        assertThat(run.status()).as(run.err()).isZero();
        Map<String, Double> printed = run.out()
                .lines()
                .map(line -> line.split(": ", -1))
                .collect(Collectors.toMap(parts -> parts[0], parts -> Double.parseDouble(parts[1])));
        assertThat(printed.get("eyes, trial 4")).isCloseTo(0.70, within(0.01));
        assertThat(printed.get("efficiency")).isBetween(0.7, 1.0);
        assertThat(printed.get("prior of eyes")).isCloseTo(0.5, within(0.15));
        assertThat(printed.get("day 6, in ms")).isCloseTo(11.7, within(2.0));
        return printed;
    }
}
