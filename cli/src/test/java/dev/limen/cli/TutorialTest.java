package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Follows each tutorial as a reader would. Every path in them starts with {@code mine/} or {@code examples/}. */
@Timeout(300) // A server that is never told to stop would hang the suite.
class TutorialTest {
    private static final Pattern PATH = Pattern.compile("`(mine/[^`]*)`");

    @TempDir
    private Path folder;

    @Test
    void imagesLeadToEfficiencyAndTheTruePriors() throws IOException {
        follow(Page.named("tutorials/visual.md"));
        Path fitted = folder.resolve("mine/study-results/fit/parameters.csv");
        assertThat(Run.number(fitted, "value", "parameter", "prior.eyes")).isCloseTo(0.58, within(0.005));
        assertThat(Run.number(fitted, "value", "parameter", "prior.mouth")).isCloseTo(0.31, within(0.005));
        assertCovers(fitted, 0.6, "parameter", "prior.eyes");
        Path efficiency = folder.resolve("mine/study-results/analyze/efficiency.csv");
        assertCovers(efficiency, 1, "subject", "simulated-ideal-1", "feature", "all", "trial", "1");
        assertCovers(folder.resolve("mine/plain-results/analyze/threshold_efficiency.csv"), 0.5);
        assertThat(Run.number(folder.resolve("mine/data/participants.csv"), "planned", "subject", "P01"))
                .isEqualTo(5 * 4);
    }

    @Test
    void schedulesLeadToTheTrueNoise() throws IOException {
        follow(Page.named("tutorials/auditory.md"));
        assertCovers(folder.resolve("mine/study-results/fit/parameters.csv"), 0.25);
    }

    @Test
    void realTrialsLeadToLearningThatCameOvernight() throws IOException {
        follow(Page.named("tutorials/learning.md"));
        Path gains = folder.resolve("mine/fits/gains.csv");
        assertThat(Math.pow(10, Run.number(gains, "change", "when", "within"))).isCloseTo(1.12, within(0.005));
        assertThat(Math.pow(10, Run.number(gains, "change", "when", "overnight")))
                .isCloseTo(0.84, within(0.005));
    }

    @Test
    void staircasesInNoiseLeadToTheTrueMechanism() throws IOException {
        follow(Page.named("tutorials/external-noise.md"));
        assertCovers(
                folder.resolve("mine/fit/ptm.csv"), 0.25, "stimuli", "main", "session", "5", "parameter", "a_additive");
    }

    private static void assertCovers(Path table, double truth, String... row) throws IOException {
        assertThat(truth).isBetween(Run.number(table, "lower", row), Run.number(table, "upper", row));
    }

    private void follow(Page page) throws IOException {
        String printed = "";
        for (Page.Fence fence : page.fences()) {
            switch (fence.language()) {
                case "toml" -> save(fence);
                case "sh" -> {
                    for (List<String> command : fence.commands()) {
                        printed = run(command);
                    }
                }
                default ->
                    assertThat(printed.replaceAll(" +", " "))
                            .as("the output that %s shows", page.file())
                            .containsSubsequence(
                                    fence.code().replaceAll(" +", " ").lines().toList());
            }
        }
        PATH.matcher(page.prose())
                .results()
                .forEach(path -> assertThat(folder.resolve(path.group(1))).exists());
    }

    private void save(Page.Fence fence) throws IOException {
        Matcher name = PATH.matcher(fence.lead());
        assertThat(name.find()).as("a file's name in: %s", fence.lead()).isTrue();
        Files.createDirectories(folder.resolve("mine"));
        Files.writeString(folder.resolve(name.group(1)), fence.code());
    }

    private String run(List<String> command) {
        assertThat(command).startsWith("limen");
        List<String> words = new ArrayList<>(command.subList(1, command.size()));
        words.replaceAll(word -> word.startsWith("mine/") ? folder.resolve(word).toString() : word);
        words.replaceAll(word ->
                word.startsWith("examples/") ? Run.EXAMPLES.resolveSibling(word).toString() : word);
        return words.get(0).equals("serve")
                ? serve(words)
                : Run.ok(words.toArray()).out();
    }

    /** Serves on a free port, and stops where the reader is told of Ctrl-C. */
    private static String serve(List<String> words) {
        words.add("--port=0");
        StringWriter out = new StringWriter();
        PrintWriter stopping = new PrintWriter(out) {
            @Override
            public void write(String line) {
                super.write(line);
                if (line.contains("Ctrl-C")) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        int status = Main.run(stopping, stopping, words.toArray(String[]::new));
        assertThat(Thread.interrupted()).as(out.toString()).isTrue();
        assertThat(status).isZero();
        assertThat(out.toString()).startsWith("http://127.0.0.1:");
        return out.toString();
    }
}
