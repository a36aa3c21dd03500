package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show of {@code limen serve}. */
class ServeSlowTest {
    @TempDir
    Path folder;

    private Process serve(Path temporary) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        Run.EXAMPLES.resolve("auditory/study.toml").toString(),
                        "--db=" + folder.resolve("lab.db"),
                        "--subject=simulated",
                        "--port=0")
                .start();
    }

    @Test
    void aLinkOutlastsAKillAndAStopLeavesOneFile() throws IOException, InterruptedException {
        Process killed = serve(folder);
        String link = killed.inputReader(StandardCharsets.UTF_8).readLine();
        killed.destroyForcibly().waitFor();
        assertThat(folder.resolve("lab.db-wal")).isEmptyFile();

        Process stopped = serve(folder);
        String again = stopped.inputReader(StandardCharsets.UTF_8).readLine();
        stopped.destroy();
        stopped.waitFor();
        assertThat(again).startsWith("http://").isEqualTo(link);
        assertThat(folder).isDirectoryNotContaining("glob:**/lab.db-*");
    }

    @Test
    void anUnusableTemporaryFolderIsNamed() throws IOException, InterruptedException {
        Path missing = folder.resolve("missing");
        Process process = serve(missing);
        assertThat(new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("the temporary folder " + missing);
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
