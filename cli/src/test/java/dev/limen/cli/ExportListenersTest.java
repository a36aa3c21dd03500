package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.lab.Lab;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Stimulus;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.StudySource;
import dev.limen.study.files.Inputs;
import dev.limen.study.trials.DailyThresholds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportListenersTest {
    @TempDir
    private Path folder;

    @Test
    void aListenerWhoGuessesIsShownWithABound() throws IOException {
        Path study = Files.writeString(folder.resolve("s.toml"), """
                paradigm = "auditory"
                conditions = [{ task = "interval", trials_per_day = 60 }]
                """);
        Path database = folder.resolve("lab.db");
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 60, (trial, shown) -> 1);
        }
        Run.ok("export", database);
        assertThat(folder.resolve("lab-results/export/report.html"))
                .content()
                .contains("An arrow marks a bound", "threshold so far is at least");
    }

    @Test
    void anExportAnalysesToTheThresholdsOfItsTracks() throws IOException {
        Path study = Files.writeString(folder.resolve("s.toml"), """
                paradigm = "auditory"
                track = { scale = "geometric" }
                design = { days = 2 }
                conditions = [{ task = "interval", trials_per_day = 120 }]
                """);
        Path database = folder.resolve("lab.db");
        AuditoryStudy read = StudySource.read(study, List.of(), new Inputs()).auditory();
        TrackRule rule = read.conditions()
                .values()
                .iterator()
                .next()
                .days()
                .get(0)
                .sessions()
                .get(0)
                .discrimination()
                .track();
        List<Track> tracks = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(1);
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 240, (trial, shown) -> {
                Stimulus.SoundTrial intervals = AuditoryExperiment.intervals(trial);
                boolean right = intervals.delta() * trial.session() / 10 + random.nextGaussian() > 0;
                if (trial.position() == 1) {
                    tracks.add(rule.start());
                }
                tracks.get(tracks.size() - 1).answer(right);
                return right ? intervals.target() : 3 - intervals.target();
            });
            Scripted.play(lab, "simulated-beginner", 1, (trial, shown) -> 1);
        }
        Run analysis = Scripted.analyze(Run.ok("export", database), folder.resolve("analysed"));
        assertThat(analysis.out()).contains("like the others: 24.").doesNotContain("not used", "[track]");
        assertThat(tracks).hasSize(4);
        for (int n = 0; n < tracks.size(); n++) {
            assertThat(Run.number(
                            folder.resolve("analysed/blocks.csv"),
                            "threshold",
                            "subject",
                            "simulated",
                            "day",
                            "" + (n / 2 + 1),
                            "block",
                            "" + (n % 2 + 1)))
                    .isCloseTo(tracks.get(n).threshold().orElseThrow(), withinPercentage(1e-6));
        }
        Path out = folder.resolve("lab-results/export");
        assertThat(DailyThresholds.read(read, List.of(out.resolve("trials.csv")), new Inputs())
                        .groups())
                .singleElement()
                .satisfies(curve -> assertThat(curve.days()).hasSize(2));
        assertThat(out.resolve("figures/participant-1-interval-thresholds.png")).exists();
        Run.of("export", database, "--without-flagged").assertRefused("moved its track");
    }
}
