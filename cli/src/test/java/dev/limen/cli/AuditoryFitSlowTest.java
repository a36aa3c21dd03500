package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Checkpoint;
import dev.limen.Workers;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.trials.DailyThresholds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditoryFitSlowTest {
    private static final String STUDY = """
            paradigm = "auditory"
            front_end.interval_bins = 16
            design = { days = 3, subjects = 12 }
            fit.listeners = 100
            conditions = [
              { task = "interval", trials_per_day = 120, fit_days = [1, 3] },
              { task = "interval", trials_per_day = 240 },
            ]
            [[models]]
            name = "daily"
            sigma_t = 0.15
            n_t = 60
            free = ["sigma_t", "n_f"]
            """;

    @TempDir
    static Path folder;

    static Path study;
    static Path people;

    @BeforeAll
    static void simulate() throws IOException {
        study = Files.writeString(folder.resolve("study.toml"), STUDY);
        Run.ok("simulate", study, "--no-report", "--out", folder.resolve("people"));
        people = folder.resolve("people/subjects.csv");
    }

    @Test
    void recoversTheNoiseFromAPoorStartAndScoresTheDaysLeftOut() throws IOException {
        Path out = folder.resolve("fit");
        Run run = Run.ok("fit", study, people, "--set=models.daily.sigma_t=1.2", "--out", out);
        assertThat(run.out()).contains("n_f stayed as in the study", "not people");
        assertThat(Run.number(out.resolve("parameters.csv"), "value")).isCloseTo(0.15, withinPercentage(12));

        double mean = Run.number(out.resolve("observed.csv"), "threshold", "fitted", "0");
        double squares = Run.rows(out.resolve("subjects.csv"), "trials_per_day", "120", "day", "2").stream()
                .filter(row -> !row.get("threshold").isEmpty())
                .mapToDouble(row -> Math.pow(Double.parseDouble(row.get("threshold")) - mean, 2))
                .average()
                .orElseThrow();
        assertThat(Run.number(out.resolve("errors.csv"), "mse", "days", "not_fitted"))
                .isCloseTo(squares, withinPercentage(1e-4));
        assertThat(Run.rows(out.resolve("anova.csv")))
                .extracting(row -> row.get("effect"))
                .containsExactly("condition", "day", "condition:day");
        assertThat(Run.rows(out.resolve("tukey.csv"))).hasSize(1);
        assertThat(out.resolve("figures/profile-sigma_t.svg")).exists();
        assertThat(out.resolve(".limen-progress")).doesNotExist();
    }

    @Test
    void aStoppedFitResumesWithOnlyWhatIsMissing() {
        AuditoryStudy read = AuditoryStudy.read(study);
        DailyThresholds data = DailyThresholds.read(read, List.of(people), new Inputs());
        Path out = folder.resolve("stopped");
        AtomicInteger whole = new AtomicInteger();
        List<Table> expected = AuditoryFit.of(read, data, Workers.of(2), counting(Checkpoint.NONE, whole, -1))
                .tables();
        Checkpoint stopping = counting(new Journal(out), new AtomicInteger(), 31);
        assertThatThrownBy(() -> AuditoryFit.of(read, data, Workers.of(1), stopping))
                .isInstanceOf(CancellationException.class);
        AtomicInteger rest = new AtomicInteger();
        List<Table> resumed = AuditoryFit.of(read, data, Workers.of(2), counting(new Journal(out), rest, -1))
                .tables();
        assertThat(rest).hasValue(whole.get() - 30);
        assertThat(resumed).isEqualTo(expected);
    }

    private static Checkpoint counting(Checkpoint checkpoint, AtomicInteger computed, int stopAt) {
        return (description, step) -> checkpoint.recall(description, () -> {
            if (computed.incrementAndGet() == stopAt) {
                throw new CancellationException();
            }
            return step.get();
        });
    }

    @Test
    void aModelWithNothingFreeIsOnlyScored() throws IOException {
        Path out = folder.resolve("fixed");
        Run.ok("fit", study, people, "--set=models.daily.free=[]", "--no-report", "--out", out);
        assertThat(Run.rows(out.resolve("parameters.csv"))).isEmpty();
        // Five means, and the model is the true one.
        assertThat(Run.number(out.resolve("comparison.csv"), "deviance")).isLessThan(20);
    }

    @Test
    void refusesWhatCannotBeFitted() throws IOException {
        String header = "task,trials_per_day,n,day,threshold\n";
        Run.of("fit", study, Files.writeString(folder.resolve("a.csv"), header + "interval,600,6,1,20\n"))
                .assertRefused("interval-600", "interval-120");
        Run.of("fit", study, Files.writeString(folder.resolve("b.csv"), header + "interval,120,6,2,20\n"))
                .assertRefused("fit_days");
        Run.of("fit", study, people, "--set=models.daily.bounds.sigma_t=[1,0.5]")
                .assertRefused("bounds.sigma_t", "must be below");
        Run.of("fit", study, people, "--set=models.daily.learns=every_trial", "--set=models.daily.free=decay")
                .assertRefused("forgets nothing");
        Run.of("reproduce", "auditory", "--set=design.days=2", "--out", folder.resolve("none"))
                .assertRefused("paper's design");
    }

    @Test
    void reproducesThePaperInSmall() throws IOException {
        Path out = folder.resolve("paper");
        Run run = Run.ok(
                "reproduce",
                "auditory",
                "--set=front_end.interval_bins=16",
                "--set=fit.listeners=100",
                "--set=design.subjects=4",
                "--out",
                out);
        assertThat(run.out()).contains("second-hand", "assumed to be 30%");
        Path claims = out.resolve("claims.csv");
        assertThat(Run.rows(claims, "verdict", "untestable")).hasSize(3);
        assertThat(Run.rows(
                        claims,
                        "claim",
                        "Both models wrongly learn with 360 frequency trials a day",
                        "verdict",
                        "holds"))
                .hasSize(1);
        assertThat(Run.rows(out.resolve("parameters.csv"), "parameter", "decay", "value", ""))
                .singleElement()
                .satisfies(row -> assertThat(row.get("note")).startsWith("not determined"));
        assertThat(Run.number(
                        out.resolve("table1.csv"),
                        "paper_mse_days_1_to_6",
                        "model",
                        "decay",
                        "condition",
                        "interval-900"))
                .isEqualTo(2.03);
    }
}
