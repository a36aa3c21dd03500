package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsFolderTest {
    @TempDir
    private Path folder;

    private Path study;
    private Path out;

    @BeforeEach
    void writeStudy() throws IOException {
        out = Files.createDirectory(folder.resolve("out"));
        study = Files.writeString(folder.resolve("study.toml"), """
                paradigm = "auditory"
                front_end.interval_bins = 20
                design = { days = 2, subjects = 2 }
                conditions = [{ task = "interval", trials_per_day = 60 }]
                models = [{ name = "daily", n_t = 60, sigma_t = 0.15 }]
                """);
        Files.writeString(out.resolve("people.csv"), """
                subject,task,trials_per_day,day,threshold
                a,interval,60,1,30
                a,interval,60,2,20
                b,interval,60,1,28
                b,interval,60,2,21
                """);
    }

    private Run analyze(Path data) {
        return Run.of("analyze", study, data, "--out", out, "--no-report");
    }

    @Test
    void aClashIsRefusedBeforeTheJobStarts() throws IOException {
        assertThat(analyze(out.resolve("people.csv")).err()).isEmpty();
        // Each job would itself refuse, with another message, if it began.
        Run.of("fit", study, folder.resolve("absent.csv"), "--out", out).assertRefused("curves.csv", "limen analyze");
        Path other = Files.createDirectory(folder.resolve("other"));
        Files.writeString(other.resolve("trials.csv"), "people");
        Run.of("simulate", study, "--participants=-1", "--out", other).assertRefused("trials.csv", "did not write");
    }

    @Test
    void aCommandDoesNotReplaceTheTableThatItReads() throws IOException {
        assertThat(analyze(out.resolve("people.csv")).err()).isEmpty();
        analyze(out.resolve("subjects.csv")).assertRefused("subjects.csv", "reads the file");
    }

    @Test
    void resultsInAFolderOfDataAreNotReadAsDataByARerun() throws IOException {
        assertThat(analyze(out).err()).isEmpty();
        String first = Files.readString(out.resolve("subjects.csv"));
        assertThat(analyze(out).err()).isEmpty();
        assertThat(out.resolve("subjects.csv")).hasContent(first);
    }
}
