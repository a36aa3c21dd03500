package dev.limen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.Workers;
import dev.limen.report.SweepReport;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Format;
import dev.limen.report.figures.HeatMap;
import dev.limen.study.StudySource;
import dev.limen.study.Variation;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.planning.Runner;
import dev.limen.study.planning.Swept;
import dev.limen.study.starters.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
    private static final String CONTRASTS = "stimuli.contrast=0.02..0.08:0.02";

    @TempDir
    private Path folder;

    private Path bars;
    private Path auditory;

    @BeforeEach
    void writeStudies() throws IOException {
        bars = Starter.BARS.write(folder.resolve("bars"));
        Files.writeString(bars, Files.readString(bars).replace("1_000_000", "2000") + "[masks]\nleft = [0, 0, 9, 9]\n");
        auditory = Files.writeString(folder.resolve("auditory.toml"), """
                paradigm = "auditory"
                front_end.interval_bins = 20
                design = { days = 2, subjects = 2 }
                conditions = [{ task = "interval", trials_per_day = 60 }, { task = "interval", trials_per_day = 90 }]
                models = [{ name = "daily", n_t = 60 }, { name = "decay", n_t = 60 }]
                """);
    }

    /** Two keys of two values each, as {@code --set} would take them. */
    private void assertCellsEqualSimulate(
            Path study, String table, String key, String a, String b, String other, String c, String d)
            throws IOException {
        Path out = folder.resolve("sweep");
        Run.ok(
                "sweep",
                study,
                "--vary",
                key + "=" + a + "," + b,
                "--vary",
                other + "=" + c + "," + d,
                "--out",
                out,
                "--no-report");
        List<String> expected = new ArrayList<>();
        for (String first : List.of(a, b)) {
            for (String second : List.of(c, d)) {
                Path one = folder.resolve("one");
                Run.ok(
                        "simulate",
                        study,
                        "--set",
                        other + "=" + second,
                        "--set",
                        key + "=" + first,
                        "--out",
                        one,
                        "--no-report");
                List<String> lines = Files.readAllLines(one.resolve(table));
                if (expected.isEmpty()) {
                    expected.add(key + "," + other + "," + lines.get(0));
                }
                lines.stream().skip(1).forEach(line -> expected.add(field(first) + "," + field(second) + "," + line));
            }
        }
        assertThat(Files.readAllLines(out.resolve("sweep.csv"))).isEqualTo(expected);
    }

    private static String field(String value) {
        return value.contains(",") ? '"' + value + '"' : value;
    }

    @Test
    void eachVisualCellEqualsSimulate() throws IOException {
        String table = "performance.csv";
        assertCellsEqualSimulate(
                bars, table, "stimuli.contrast", "0.03", "[0.1,0.03]", "stimuli.remove_mean", "true", "false");
        assertCellsEqualSimulate(bars, table, "masks.left", "[0,0,20,40]", "[0,0,40,40]", "seed", "2", "3");
        assertCellsEqualSimulate(
                bars, table, "observers.ideal.internal_noise_sd", "0", "15", "stimuli.noise_sd", "10", "20");
        assertCellsEqualSimulate(
                bars, table, "design.trials_per_block", "2", "3", "design.feature_known", "true", "false");
    }

    @Test
    void eachAuditoryCellEqualsSimulate() throws IOException {
        String table = "curves.csv";
        assertCellsEqualSimulate(
                auditory,
                table,
                "conditions.interval-60.trials_per_day",
                "60",
                "120",
                "conditions.interval-60.nap_after",
                "20",
                "40");
        assertCellsEqualSimulate(auditory, table, "models.decay.decay", "0", "0.02", "seed", "1", "2");
        assertCellsEqualSimulate(auditory, table, "models.*.sigma_t", "0.2", "0.3", "stimuli.interval_ms", "80", "100");
    }

    /** Sweeps the bars' contrast, and says how many units ran. It stops the run after some number of them. */
    private int run(Path out, int stopAfter) {
        List<Long> ran = new ArrayList<>();
        Runner counting = (work, units, workers, done) -> {
            for (long unit : units) {
                if (ran.size() == stopAfter) {
                    throw new CancellationException();
                }
                ran.add(unit);
                done.accept(unit, work.run(unit, workers));
            }
        };
        Swept.of(StudySource.read(bars), List.of(Variation.of(CONTRASTS)), new Journal(out), counting, Workers.of(1));
        return ran.size();
    }

    @Test
    void aKilledSweepComputesOnlyWhatIsMissingAndGivesTheSameBytes() throws IOException {
        Path whole = folder.resolve("whole");
        Run.ok("sweep", bars, "--vary", CONTRASTS, "--out", whole, "--threads", 1);
        Path out = folder.resolve("killed");
        assertThatThrownBy(() -> run(out, 10)).isInstanceOf(CancellationException.class);
        Path journal = out.resolve(".limen-progress");
        byte[] kept = Files.readAllBytes(journal);
        Files.write(journal, Arrays.copyOf(kept, kept.length - 30));

        Run resumed = Run.of("sweep", bars, "--vary", CONTRASTS, "--out", out, "--threads", 3);
        assertThat(resumed.err()).contains("9 of 24");
        for (String file :
                List.of("sweep.csv", "report.html", "run.json", "figures/lines.png", "figures/heat-map.svg")) {
            assertThat(out.resolve(file)).hasSameBinaryContentAs(whole.resolve(file));
        }
        assertThat(journal).doesNotExist();
        Files.write(journal, kept);
        assertThat(run(out, -1)).isEqualTo(14);
    }

    @Test
    void nothingIsReusedFromAChangedStudyOrImage() throws IOException {
        Path out = folder.resolve("out");
        assertThat(run(out, -1)).isEqualTo(24);
        assertThat(run(out, -1)).isZero();
        Files.writeString(bars, "right = [9, 9, 9, 9]\n", StandardOpenOption.APPEND);
        assertThat(run(out, -1)).isEqualTo(36);
        Path images = bars.resolveSibling("bars");
        Files.copy(images.resolve("0deg_1.png"), images.resolve("0deg_2.png"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(run(out, -1)).isEqualTo(36);
    }

    @Test
    void aRunThatCellsHaveInCommonIsDoneOnce() {
        List<Integer> sizes = new ArrayList<>();
        Runner counting = (work, units, workers, done) -> {
            sizes.add(units.length);
            Runner.LOCAL.run(work, units, workers, done);
        };
        Swept swept = Swept.of(
                StudySource.read(auditory),
                List.of(Variation.of("models.decay.decay=0.01,0.02,0.03")),
                new Journal(folder),
                counting,
                Workers.all());
        assertThat(sizes).containsExactly(2 + 3 * 2);
        assertThat(swept.tables().get(0).rows()).hasSize(3 * 4 * 2);
    }

    @Test
    void theSummaryHasTheDigitsThatItsStandardErrorsSupport() {
        Run run = Run.ok(
                "sweep", bars, "--vary", "design.blocks=100,100000", "--set=observers=[{name='ideal'}]", "--no-report");
        assertThat(run.out())
                .containsPattern("\n100 +ideal +0.05 +none +0\\.\\d{2,3} ")
                .containsPattern("\n100000 +ideal +0.05 +none +0\\.\\d{4} ");
    }

    @Test
    void aBadCellIsRefusedBeforeAnyRuns() {
        Path out = folder.resolve("out");
        Run.of("sweep", bars, "--vary", "stimuli.noise_sd=10,-1", "--out", out)
                .assertRefused("stimuli.noise_sd=-1", "from 0");
        Run.of("sweep", bars, "--vary", "stimuli.contrst=1,2", "--out", out).assertRefused("--vary", "unknown key");
        Run.of("sweep", bars, "--vary", "observers.nobody.updates=never", "--out", out)
                .assertRefused("never_updates");
        Run.of("sweep", bars, "--vary", "observers.updates=never", "--out", out)
                .assertRefused("observers.NAME.updates");
        Run.of(
                        "sweep",
                        bars,
                        "--vary",
                        "observers.1.updates=never",
                        "--vary",
                        "observers.*.updates=always",
                        "--out",
                        out)
                .assertRefused("same setting");
        Run.of("sweep", bars, "--vary", "design={blocks=99}", "--vary", "design.blocks=100,200", "--out", out)
                .assertRefused("same setting");
        Run.of("sweep", bars, "--vary", "seed=1..1000", "--vary", "design.blocks=100..300", "--out", out)
                .assertRefused("100,000");
        Run.of("sweep", bars, "--vary", "paradigm=opl,auditory", "--out", out)
                .assertRefused("all visual or all auditory");
        assertThat(out).doesNotExist();
    }

    @Test
    void aMapOfLongCurvesIsGreyOnlyPastACurvesEnd() {
        Swept swept = Swept.of(
                StudySource.read(bars, List.of("design.blocks=100"), new Inputs()),
                List.of(Variation.of("design.trials_per_block=99,100")),
                new Journal(folder),
                Runner.LOCAL,
                Workers.all());
        Figure map = SweepReport.of(swept).figures().get(1);
        int grids = Math.min(HeatMap.MAX_GRIDS, swept.outcomes(0).size());
        // Of all the trials drawn, only the shorter block's 100th has no value.
        assertThat(new String(Format.SVG.render(map.drawing()), UTF_8).split("<rect ", -1))
                .filteredOn(rectangle -> rectangle.matches("(?s)[^>]*stroke=\"none\".*"))
                .hasSize(1 + grids);
    }

    @Test
    void drawsKeysThatAreNoNumbersAndCellsWithNoThreshold() {
        Path out = folder.resolve("out");
        Run.ok(
                "sweep",
                auditory,
                "--vary",
                "conditions.1.trials_per_day=5,60",
                "--vary",
                "front_end.hair_cell=false,true",
                "--out",
                out);
        assertThat(out.resolve("figures/interval-change-heat-map.svg"))
                .content()
                .contains("front_end.hair_cell", "condition 1");
    }
}
