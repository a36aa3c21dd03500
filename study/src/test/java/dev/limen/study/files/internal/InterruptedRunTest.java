package dev.limen.study.files.internal;

import static dev.limen.study.files.internal.OutputFolderTest.contents;
import static dev.limen.study.files.internal.OutputFolderTest.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.study.files.Content;
import dev.limen.study.files.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each state in which a kill can leave a folder, and runs that overlap. */
class InterruptedRunTest {
    private static final String[] NEW_FILES = {"figures/a.png", "b.csv", "a.csv"};

    /** A staged run's steps, in their order. The one with a minus removes a file that the run no longer writes. */
    private static final List<String> STEPS = List.of("figures/a.png", "b.csv", "a.csv", "-stale.csv", "run.json");

    @TempDir
    private Path root;

    private Path withOldResults(String name) {
        Path folder = root.resolve(name);
        write(folder, "export", "people", "trials.csv");
        write(folder, "simulate", "old", "a.csv", "stale.csv", "figures/a.png");
        return folder;
    }

    private Path whole(String name) {
        Path folder = withOldResults(name);
        write(folder, "simulate", "new", NEW_FILES);
        return folder;
    }

    private Path killedAfter(int steps) throws IOException {
        Path folder = withOldResults("killed" + steps);
        Path ready = Files.move(whole("staged" + steps), folder.resolve(".limen-ready"));
        Files.delete(ready.resolve("trials.csv"));
        Files.createFile(folder.resolve(".limen-lock"));
        for (String step : STEPS.subList(0, steps)) {
            if (step.startsWith("-")) {
                Files.delete(folder.resolve(step.substring(1)));
            } else {
                Files.move(ready.resolve(step), folder.resolve(step), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        return folder;
    }

    @Test
    void aRunOfAnyCommandFinishesOneThatWasKilledWhileMovingItsFiles() throws IOException {
        Path whole = whole("whole");
        write(whole, "threshold", "other", "c.csv");
        for (int steps = 0; steps <= STEPS.size(); steps++) {
            Path killed = killedAfter(steps);
            write(killed, "threshold", "other", "c.csv");
            assertThat(contents(killed)).isEqualTo(contents(whole));
        }
    }

    @Test
    void theRepairSparesWhatTheUserHasChangedSinceTheKill() throws IOException {
        Path killed = killedAfter(1);
        for (String name : List.of("a.csv", "b.csv", "stale.csv")) {
            Files.writeString(killed.resolve(name), "mine");
        }
        assertThatThrownBy(() -> write(killed, "simulate", "new", NEW_FILES)).hasMessageContaining("changed since");
        assertThat(contents(killed))
                .containsAllEntriesOf(Map.of("a.csv", "mine", "b.csv", "mine", "stale.csv", "mine"))
                .doesNotContainKeys(".limen-ready", ".limen-lock");
    }

    @Test
    void halfWrittenFilesAreDroppedAndAnotherRunsProgressIsKept() throws IOException {
        Path killed = withOldResults("killed");
        Files.writeString(
                Files.createDirectories(killed.resolve(".limen-partial")).resolve("a.csv"), "ne");
        Files.createFile(killed.resolve(".limen-lock"));
        new Journal(killed).put("step", new byte[1]);
        write(killed, "threshold", "other", "c.csv");
        assertThat(new Journal(killed).has("step")).isTrue();
        new Journal(killed).discard();

        Path untouched = withOldResults("untouched");
        write(untouched, "threshold", "other", "c.csv");
        assertThat(contents(killed)).isEqualTo(contents(untouched));
    }

    @Test
    void aNewStudyThatWasKilledIsCompleted() throws IOException {
        Files.writeString(Files.createDirectory(root.resolve(".limen-ready")).resolve("study.toml"), "study");
        Files.writeString(root.resolve("run.json"), "another program's");
        try (OutputFolder folder = new OutputFolder(root, () -> {})) {
            folder.add(Map.of());
        }
        assertThat(contents(root)).isEqualTo(Map.of("study.toml", "study", "run.json", "another program's"));
    }

    @Test
    void aFailureWhileWritingLeavesNothing() {
        try (OutputFolder folder = new OutputFolder(root.resolve("new/deeper"), () -> {})) {
            Content failing = stream -> {
                throw new IOException("the disk is full");
            };
            assertThatThrownBy(() -> folder.add(Map.of("a.csv", failing))).hasMessageContaining("disk is full");
        }
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aSecondRunWaitsAndBothAreRecorded() throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(1);
        CompletableFuture<Void> second;
        try (OutputFolder first = new OutputFolder(root, () -> {})) {
            first.journal().put("step", new byte[] {7});
            second = CompletableFuture.runAsync(() -> writeSecond(waiting::countDown));
            waiting.await();
            assertThat(first.journal().get("step")).containsExactly(7);
            first.write(OutputFolderTest.run("sweep"), Map.of("a.csv", Content.of(new byte[1])), List.of());
        }
        second.join();
        assertThat(RunLog.in(root).author("a.csv")).hasValue("sweep");
        assertThat(RunLog.in(root).author("b.csv")).hasValue("power");
        assertThat(root.toFile().list()).containsOnly("a.csv", "b.csv", "run.json");
    }

    @Test
    void aRunWaitsForAnotherProcessUntilThatIsKilled() throws IOException {
        Process holder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Holder.class.getName(),
                        root.toString())
                .start();
        try {
            assertThat(holder.getInputStream().read()).isEqualTo('!');
            CountDownLatch waiting = new CountDownLatch(1);
            writeSecond(() -> {
                waiting.countDown();
                holder.destroyForcibly();
            });
            assertThat(waiting.getCount()).isZero();
            assertThat(root.toFile().list()).containsOnly("b.csv", "run.json", ".limen-progress");
        } finally {
            holder.destroyForcibly();
        }
    }

    private void writeSecond(Runnable waiting) {
        try (OutputFolder folder = new OutputFolder(root, waiting)) {
            folder.write(OutputFolderTest.run("power"), Map.of("b.csv", Content.of(new byte[1])), List.of());
        }
    }

    /** A process that is in the middle of a sweep. */
    static final class Holder {
        private Holder() {}

        public static void main(String[] args) throws IOException {
            try (OutputFolder folder = new OutputFolder(Path.of(args[0]), () -> {})) {
                folder.journal().put("step", new byte[1]);
                System.out.println('!');
                System.in.readAllBytes();
            }
        }
    }
}
