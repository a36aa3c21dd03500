package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What reaches the terminal and the reports. */
class DisplayTest {
    private static final String NAME = "a\033[31m\u009B\u202Eb\007";
    private static final String SHOWN = "a<U+001B>[31m<U+009B><U+202E>b<U+0007>";

    @TempDir
    private Path folder;

    @Test
    void controlCharactersAreNamedInSummariesAndErrors() throws IOException {
        Path data = Files.writeString(
                folder.resolve("data.csv"), "subject,x,k,n\n" + NAME + ",1,6,10\n" + NAME + ",2,9,10\n");
        Run run = Run.ok(
                "psychometric",
                data,
                "--level=x",
                "--correct=k",
                "--total=n",
                "--afc=2",
                "--by=subject",
                "--no-report");
        assertThat(run.out()).contains(SHOWN).doesNotContain("\033");
        Run.of("psychometric", data, "--level=" + NAME, "--correct=k", "--total=n", "--afc=2")
                .assertRefused(SHOWN);
        Run.of("psychometric", data, "--level=x", "--afc=" + NAME).assertRefused(SHOWN);
    }

    @Test
    void anArgumentThatWasNotDecodedIsRefused() {
        Run.of("psychometric", "data.csv", "--where", "subject!=Zo\uFFFD\uFFFD").assertRefused("subject!=Zo", "UTF-8");
    }

    @Test
    void anUnknownCommandGetsTheNearest() {
        Run.of("analyse", "study.toml").assertRefused("no command analyse; did you mean analyze?");
        Run.of("Simulat", "--help").assertRefused("did you mean simulate?");
        Run.of("zzz").assertRefused("no command zzz. The commands are new, simulate,", "serve, export");
    }

    @Test
    void aFewLongBlocksArePooledAndTheReportSaysWhatItLeavesOut() throws IOException {
        Path study = Run.EXAMPLES.resolve("bars/study.toml");
        String few = "--set=design.blocks=100";
        String length = "--set=design.trials_per_block=24";
        Run.ok("simulate", study, few, length, "--participants=1", "--blocks-each=2", "--no-report", "--out", folder);
        Path out = folder.resolve("out");
        Run.ok(
                "analyze",
                study,
                folder.resolve("trials.csv"),
                few,
                length,
                "--where=subject=simulated-ideal-1",
                "--out",
                out);
        assertThat(out.resolve("report.html")).content().contains("too few to draw the efficiency", "only the pool");
        // 48 trials make six markers, and the key has one.
        assertThat(Files.readString(out.resolve("figures/scores.svg")).split("<path [^>]*stroke=\"none\"", -1))
                .hasSize(1 + 6 + 1);
    }
}
