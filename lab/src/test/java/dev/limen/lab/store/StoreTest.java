package dev.limen.lab.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.TinyStudies;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.export.Exported;
import dev.limen.lab.export.Recording;
import dev.limen.study.starters.Starter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    @TempDir
    Path folder;

    private Lab open(StoredStudy study) {
        return Lab.open(study, folder.resolve("a b?c=#1%.db"), Clock.systemUTC());
    }

    @Test
    void aStudyMayChangeUntilTheFirstTrialAndThenOnlyWhereNobodySees() throws IOException {
        try (Lab lab = open(TinyStudies.write(folder, TinyStudies.OPL, "stimuli.noise_sd=10"))) {
            lab.add("simulated", "");
        }
        try (Lab lab = open(TinyStudies.write(folder, TinyStudies.OPL))) {
            TinyStudies.answer(lab, lab.runs().get(0));
        }
        open(TinyStudies.write(
                        folder,
                        "# A remark.\n" + TinyStudies.OPL,
                        "stimuli.noise_sd=20.0",
                        "design.blocks=99",
                        "observers.ideal.internal_noise_sd=3"))
                .close();
        assertThatThrownBy(() -> open(TinyStudies.write(folder, TinyStudies.OPL, "stimuli.noise_sd=21")))
                .hasMessageContaining("stimuli.noise_sd has changed");
        TinyStudies.write(folder, TinyStudies.OPL);
        Files.write(folder.resolve("t/top_A.png"), Files.readAllBytes(folder.resolve("t/top_B.png")));
        StoredStudy repainted = StoredStudy.read(folder.resolve("study.toml"), List.of(), Workers.of(1));
        assertThatThrownBy(() -> open(repainted)).hasMessageContaining("top_A.png has changed");
    }

    @Test
    void aTemplateLearnerMayBeAddedUnlessItChangesTheSessions() {
        Path study = Starter.IDENTIFICATION.write(folder.resolve("letters"));
        Function<List<String>, StoredStudy> with = more -> StoredStudy.read(
                study,
                Stream.concat(Stream.of("experiment={phases=[{name='a', sessions=2}]}"), more.stream())
                        .toList(),
                Workers.of(1));
        try (Lab lab = open(with.apply(List.of()))) {
            TinyStudies.answer(lab, lab.add("simulated", ""));
        }
        String learner = "observers=[{name='novice', type='template_learner'}]";
        open(with.apply(List.of(learner, "design.learners=50"))).close();
        assertThatThrownBy(() -> open(with.apply(List.of(learner, "design.trials_per_session=100"))))
                .hasMessageContaining("trials in a session has changed");
    }

    @Test
    void aFullDiskLosesNothingAndTheRunGoesOnOnceThereIsRoom() {
        try (Lab lab = open(TinyStudies.write(folder, TinyStudies.AUDITORY))) {
            Run run = lab.add("simulated", "");
            Database database = lab.store().database();
            database.number("PRAGMA max_page_count = 1");
            assertThatThrownBy(() -> {
                        for (int n = 0; n < 70; n++) {
                            TinyStudies.answer(lab, run);
                        }
                    })
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("the disk is full");
            int saved = run.state().answered();
            assertThat(lab.store().trials(run.participant())).hasSize(saved);
            database.number("PRAGMA max_page_count = 1000");
            assertThat(TinyStudies.answer(lab, run).trial().number()).isEqualTo(saved + 1);
        }
    }

    @Test
    void aSecondServerIsRefusedButAReaderIsNot() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.OPL);
        try (Lab lab = open(study)) {
            Run run = lab.add("'); DROP TABLE trials; --", "");
            Answered answered = TinyStudies.answer(lab, run);
            assertThatThrownBy(() -> open(study)).hasMessageContaining("another limen serve");
            try (Store reader = Store.open(folder.resolve("a b?c=#1%.db"), Workers.of(1))) {
                assertThat(reader.participants()).containsExactly(run.participant());
                assertThat(reader.trials(run.participant())).containsExactly(answered);
            }
        }
    }

    @Test
    void otherFilesAndLaterFormatsAreRefusedAndLeftAsTheyAre() throws IOException {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.OPL);
        Path text = folder.resolve("study.toml");
        assertThatThrownBy(() -> Lab.open(study, text, Clock.systemUTC())).hasMessageContaining("not a database");
        assertThat(text).hasContent(TinyStudies.OPL);

        Path foreign = folder.resolve("foreign.db");
        try (Database database = new Database(foreign)) {
            database.script("CREATE TABLE notes (text)");
        }
        byte[] before = Files.readAllBytes(foreign);
        assertThatThrownBy(() -> Lab.open(study, foreign, Clock.systemUTC())).hasMessageContaining("not a database");
        assertThat(foreign).hasBinaryContent(before);

        try (Lab lab = open(study)) {
            lab.store().database().script("PRAGMA user_version = 99");
        }
        assertThatThrownBy(() -> open(study)).hasMessageContaining("a later version");
    }

    private Path fixture(String name) throws IOException {
        try (InputStream stored = StoreTest.class.getResourceAsStream("/dev/limen/lab/" + name)) {
            Files.copy(stored, folder.resolve(name));
        }
        return folder.resolve(name);
    }

    @Test
    void formatOneIsReadAsItIsAndAMigrationThatIsCutShortLeavesItWhole() throws IOException {
        Path file = fixture("format-1-auditory.db");
        byte[] before = Files.readAllBytes(file);
        Recording recording = Recording.read(file, false, Workers.of(1));
        assertThat(recording.events().values()).containsOnly(List.of());
        assertThat(file).hasBinaryContent(before);

        // The files as a crash would leave them: with a tiny cache, changed pages reach the disk before the commit.
        Path crashed = folder.resolve("crashed.db");
        try (Database database = new Database(file)) {
            database.script("PRAGMA cache_size = 1; BEGIN");
            database.upgrade();
            database.script("INSERT INTO files VALUES ('filler', zeroblob(200000))");
            Files.copy(file, crashed);
            Files.copy(Path.of(file + "-journal"), Path.of(crashed + "-journal"));
        }
        assertThat(Files.size(crashed)).isGreaterThan(before.length);
        assertThat(Recording.read(crashed, false, Workers.of(1)).trials()).isEqualTo(recording.trials());
        assertThat(crashed).hasBinaryContent(before);

        StoredStudy other = TinyStudies.write(folder, TinyStudies.OPL);
        assertThatThrownBy(() -> Lab.open(other, file, Clock.systemUTC())).hasMessageContaining("has changed");
        assertThat(file).hasBinaryContent(before);
        Lab.open(recording.study(), file, Clock.systemUTC()).close();
        assertThat(Recording.read(file, false, Workers.of(1)).trials()).isEqualTo(recording.trials());
    }

    @Test
    void formatTwoHoldsEventsWithdrawalsAndThePort() throws IOException {
        Path file = fixture("format-2-auditory.db");
        try (Store store = Store.open(file, Workers.of(1))) {
            assertThat(store.port()).isEqualTo(8643);
        }
        Exported exported = Exported.of(Recording.read(file, false, Workers.of(1)), false, folder, Workers.of(1));
        assertThat(exported.notes()).contains("Withdrawn, and left out of every table: simulated 2.");
        assertThat(exported.tables())
                .map(table -> new String(table.csv().bytes(), StandardCharsets.UTF_8))
                .noneMatch(text -> text.contains("simulated 2"))
                .anyMatch(text -> text.contains("simulated 1,1,level,-30,2020-01-01T00:00:00Z"));
    }

    /** These files were written once, with a scripted participant, and must never be written again. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "format-1-visual.db",
                "format-1-auditory.db",
                "format-2-visual.db",
                "format-2-auditory.db",
                "format-3-visual.db"
            })
    void everyStoredFormatOpensWholeAndResumes(String name) throws IOException {
        Path file = fixture(name);
        Recording asStored = Recording.read(file, false, Workers.of(1));
        assertThat(Exported.of(asStored, true, folder, Workers.of(1)).notes())
                .noneMatch(note -> note.contains("checksums"));
        try (Store store = Store.open(file, Workers.of(1));
                Lab lab = Lab.open(store.study(), file, Clock.systemUTC())) {
            assertThat(lab.store().database().format()).isEqualTo(3);
            Participant participant = store.participants().get(0);
            assertThat(store.trials(participant))
                    .hasSize(23)
                    .isEqualTo(asStored.trials().get(participant))
                    .allSatisfy(answered -> {
                        if (name.contains("visual")) {
                            assertThat(Answered.checksum(lab.experiment().stimulus(participant, answered.trial(), 0)))
                                    .isEqualTo(answered.checksum());
                        }
                    });
            assertThat(TinyStudies.answer(lab, lab.runs().get(0)).trial().number())
                    .isEqualTo(24);
        }
    }
}
