package dev.limen.lab.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.TinyStudies;
import dev.limen.lab.export.Exported;
import dev.limen.lab.export.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other programs, and people with a file manager, do to a database that is being served. */
class StorageFaultsTest {
    @TempDir
    Path folder;

    private Path file;
    private Lab lab;
    private Run run;

    @BeforeEach
    void serve() {
        file = folder.resolve("a b?.db");
        lab = Lab.open(TinyStudies.write(folder, TinyStudies.AUDITORY), file, Clock.systemUTC());
        run = lab.add("simulated", "");
        answer();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    private void answer() {
        TinyStudies.answer(lab, run);
    }

    private Path copy() throws IOException {
        return Files.copy(file, Files.createTempDirectory(folder, "").resolve("copy.db"));
    }

    private static int trialsIn(Path database) {
        try (Store store = Store.open(database, Workers.of(1))) {
            return store.trials(store.participants().get(0)).size();
        }
    }

    private List<String> notes(Path database) {
        return Exported.of(Recording.read(database, false, Workers.of(1)), false, folder, Workers.of(1))
                .notes();
    }

    @Test
    void theFileAloneHoldsEachAnswerAndAtRestItIsAlone() throws IOException {
        answer();
        assertThat(Path.of(file + "-wal")).isEmptyFile();
        assertThat(trialsIn(copy())).isEqualTo(2);
        lab.close();
        assertThat(Path.of(file + "-wal")).doesNotExist();
        assertThat(notes(copy())).noneMatch(note -> note.contains("-wal"));
    }

    @Test
    void aReaderHoldsUpNoAnswerAndABackupHasThemAll() throws IOException {
        Path backup = folder.resolve("backup.db");
        try (Database reader = new Database(file)) {
            reader.script("BEGIN");
            assertThat(reader.number("SELECT count(*) FROM trials")).isEqualTo(1);
            answer();
            answer();
            try (InputStream bytes = lab.store().backup()) {
                Files.copy(bytes, backup);
            }
            Path behind = copy();
            assertThat(trialsIn(behind)).isEqualTo(1);
            assertThat(notes(behind)).anyMatch(note -> note.contains("may lack the latest answers"));
            assertThat(notes(file)).noneMatch(note -> note.contains("-wal"));
        }
        lab.store().settle();
        assertThat(trialsIn(copy())).isEqualTo(3);
        assertThat(notes(backup)).noneMatch(note -> note.contains("-wal"));
        assertThat(folder).isDirectoryNotContaining("glob:**.partial");
        try (Lab restored = Lab.open(lab.store().study(), backup, Clock.systemUTC())) {
            assertThat(restored.byToken(run.participant().token()).orElseThrow().state())
                    .isEqualTo(run.state());
        }
    }

    @Test
    void aLockIsNamedAndTheRunGoesOnAfterIt() {
        try (Database writer = new Database(file)) {
            writer.script("BEGIN IMMEDIATE");
            assertThatThrownBy(this::answer).hasMessageContaining("another program has locked");
        }
        answer();
        assertThat(trialsIn(file)).isEqualTo(2);
    }

    @Test
    void noAnswerIsTakenWhileTheFileIsMovedOrReplaced() throws IOException {
        Path older = copy();
        answer();
        Path moved = Files.move(file, folder.resolve("moved.db"));
        assertThatThrownBy(this::answer).hasMessageContaining("moved, deleted or replaced");
        Files.copy(moved, file);
        assertThatThrownBy(this::answer).hasMessageContaining("moved, deleted or replaced");
        Files.move(moved, file, StandardCopyOption.REPLACE_EXISTING);
        answer();
        assertThat(trialsIn(copy())).isEqualTo(3);

        Files.write(file, Files.readAllBytes(older));
        assertThatThrownBy(this::answer).hasMessageContaining("moved, deleted or replaced");
        lab.close();
        assertThat(trialsIn(file)).isEqualTo(1);
    }

    @Test
    void aCopyMadeHalfwayThroughAChangeIsRefused() throws IOException {
        byte[] before = Files.readAllBytes(file);
        while (Files.size(file) == before.length) {
            answer();
        }
        byte[] after = Files.readAllBytes(file);
        Path torn = Files.write(folder.resolve("torn.db"), Arrays.copyOf(after, before.length));
        assertThatThrownBy(() -> trialsIn(torn)).hasMessageContaining("ends in -wal");
    }

    @Test
    void aWindowsServerGoesIntoThePath() {
        assertThat(Database.address(URI.create("file://lab_pc/share/a%20b.db")))
                .isEqualTo("file:////lab_pc/share/a%20b.db");
        assertThat(Database.address(URI.create("file:///C:/a%3F.db"))).isEqualTo("file:///C:/a%3F.db");
    }
}
