package dev.limen.study.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    @Test
    void aFileCutOffAnywhereGivesWholeStepsOrNone() throws IOException {
        double[] first = {0.1, Double.NaN};
        Journal journal = new Journal(folder);
        journal.recall("first", () -> first);
        Path file = folder.resolve(".limen-progress");
        long kept = Files.size(file);
        journal.recall("second", () -> new double[] {2, 3});
        byte[] whole = Files.readAllBytes(file);
        for (int length = (int) kept; length <= whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            Journal resumed = new Journal(folder);
            assertThat(Arrays.equals(resumed.recall("first", () -> new double[0]), first))
                    .isTrue();
            double[] second = resumed.recall("second", () -> new double[] {7});
            assertThat(second).isEqualTo(length == whole.length ? new double[] {2, 3} : new double[] {7});
            assertThat(new Journal(folder).recall("second", () -> new double[0]))
                    .isEqualTo(second);
        }
        journal.discard();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRunThatFinishesRemovesOnlyItsOwnSteps() {
        new Journal(folder).recall("stopped", () -> new double[] {1});
        Journal other = new Journal(folder);
        other.recall("other", () -> new double[] {2});
        other.finish();
        assertThat(new Journal(folder).has("other")).isFalse();
        Journal resumed = new Journal(folder);
        assertThat(resumed.recall("stopped", () -> new double[0])).containsExactly(1);
        resumed.finish();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anotherFileOfItsNameIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve(".limen-progress"), "mine");
        Journal journal = new Journal(folder);
        assertThatThrownBy(() -> journal.recall("step", () -> new double[0])).hasMessageContaining("did not write");
        journal.discard();
        assertThat(file).hasContent("mine");
    }
}
