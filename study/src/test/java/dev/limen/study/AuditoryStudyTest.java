package dev.limen.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Schedule.Day;
import dev.limen.hearing.Schedule.Session;
import dev.limen.hearing.Task;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.sound.Pips;
import dev.limen.psychophysics.Staircase;
import dev.limen.study.files.Inputs;
import dev.limen.study.jobs.Trained;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditoryStudyTest {
    private static final String STUDY = """
            paradigm = "auditory"
            [[conditions]]
            task = "interval"
            trials_per_day = 360
            """;

    @TempDir
    private Path folder;

    private AuditoryStudy read(String text, String... overrides) throws IOException {
        return StudySource.read(Files.writeString(folder.resolve("s.toml"), text), List.of(overrides), new Inputs())
                .auditory();
    }

    @Test
    void theDefaultsAreThePapers() throws IOException {
        AuditoryStudy study = read(STUDY);
        assertThat(study.conditions())
                .hasSize(1)
                .containsEntry("interval-360", Schedule.of(Discrimination.of(Task.INTERVAL), 360, 6));
        assertThat(study.subjects()).isEqualTo(30);
        assertThat(study.models().keySet()).containsExactly("daily", "decay");
        assertThat(read(STUDY, "models.decay.decay=0.5").models().get("decay").decay())
                .isEqualTo(0.5);
        assertThat(read(STUDY + "[[models]]\nname = 'ideal'")
                        .models()
                        .get("ideal")
                        .learning())
                .isEqualTo(AuditoryModel.Learning.EVERY_TRIAL);
    }

    @Test
    void readsAScheduleOfItsOwn() throws IOException {
        String text = STUDY.replace("360", "[100, 0]") + """
                name = "mixed"
                then = { task = "frequency", trials_per_day = 50 }
                nap_after = 120
                test = { trials = 70, frequency_hz = 4000 }
                """;
        Discrimination interval = Discrimination.of(Task.INTERVAL);
        Session second = new Session(Discrimination.of(Task.FREQUENCY), 50);
        Session test = new Session(
                new Discrimination(
                        new PipFamily(Task.INTERVAL, new Pips(4000, 100, 15), false),
                        interval.track(),
                        TrialForm.USUAL),
                70);
        assertThat(read(text, "design.days=2").conditions().get("mixed").days())
                .containsExactly(
                        new Day(List.of(new Session(interval, 100), second), List.of(120)),
                        new Day(List.of(second), List.of(120)),
                        Day.of(test));
    }

    @Test
    void readsATrackOfItsOwn() throws IOException {
        String text = STUDY
                + "[stimuli]\ninterval_ms = 50\n[track]\nscale = 'geometric'\ndown = 2\nreversals = 12\n[track.interval]\nsteps = [2, 2, 1.2]";
        Staircase rule = (Staircase)
                read(text).conditions().get("interval-360").familiar().get(0).track();
        assertThat(rule.levels().start()).isEqualTo(5);
        assertThat(rule.levels().steps()).containsExactly(2.0, 2.0, 1.2);
        assertThat(List.of(rule.down(), rule.reversals(), rule.trials())).containsExactly(2, 12, Staircase.NO_LIMIT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[models]];name = "a";decay = 1.5            | line 7: models.decay: decay must be from 0 to 1
            [[models]];name = "a";decay = -0.1           | line 7: models.decay: decay must be from 0 to 1
            [[models]];name = "ideal";decay = 0.1        | the ideal model forgets nothing
            [[models]];name = "a";n_t = 3.7              | models.n_t: must be a whole number
            [[models]];name = "a";sigma = 1              | models.sigma: unknown key
            [[models]];name = "a";free = ["L"]           | models.free
            [[conditions]];task = "pitch"                | line 6: conditions.task: must be "interval" or "frequency"
            [[conditions]];task="interval";trials_per_day=360 | two conditions are named interval-360
            [[conditions]];task="interval";trials_per_day=[1] | the list has 1 entries, but design.days is 6
            nap_after = 360                              | this nap never comes
            then = {task="interval", trials_per_day=1}   | use nap_after
            test = {frequency_hz = 20000}                | conditions.test: the pips' frequency must be from
            [stimuli];interval_ms = 5000                 | interval in ms must be from 10 to 1000
            [track.interval];steps = [10, 0]             | track.interval.steps
            [front_end];interval_bins = 5000             | front_end.interval_bins
            [design];subjects = 100000;days = 1000       | use fewer subjects
            """)
    void namesThePlaceAndTheRemedy(String lines, String message) {
        assertThatThrownBy(() -> read(STUDY + lines.replace(';', '\n')))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("s.toml")
                .hasMessageContaining(message);
    }

    @Test
    void aMisspeltKeyOfTheExperimentIsRefusedWithoutServing() {
        assertThatThrownBy(() -> read(STUDY, "experiment.break_evry=9")).hasMessageContaining("unknown key");
    }

    @Test
    void listenersWhoGuessGiveBounds() throws IOException {
        Trained trained =
                Trained.of(read(STUDY, "design={ days = 1, subjects = 3 }", "models.daily.n_t=0"), Workers.of(1));
        assertThat(trained.runs())
                .extracting(run -> run.curve().get(0).bounds())
                .containsExactly(3, 0);
        assertThat(trained.tables().get(1).rows().get(0))
                .contains("at least")
                .last()
                .asString()
                .startsWith("near chance");
        assertThat(trained.notes()).anyMatch(note -> note.contains("only a bound") && note.contains("3 of 6"));
    }
}
