package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.Lab;
import dev.limen.lab.design.Participant;
import dev.limen.lab.export.LiveFigures;
import dev.limen.report.figures.Figure;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportSlowTest {
    private static final String STUDY = """
            paradigm = "opl"
            stimuli = { templates = "faces/{feature}_{identity}.png", background = 128, contrast = 0.12, noise_sd = 20 }
            """;

    @TempDir
    private Path folder;

    private double[][][] signals = {};

    private Lab open(int features, int identities, String... overrides) throws IOException {
        signals = Scripted.templates(folder.resolve("source/faces"), features, identities);
        return Scripted.open(
                Files.writeString(folder.resolve("source/s.toml"), STUDY), folder.resolve("lab.db"), overrides);
    }

    private Run export(String... options) {
        return Run.ok(Stream.concat(Stream.of("export", folder.resolve("lab.db")), Stream.of(options))
                .toArray());
    }

    private Path out(String name) {
        return folder.resolve("lab-results/export").resolve(name);
    }

    private double pooled(String column, String subject) throws IOException {
        return Run.number(out("agreement.csv"), column, "subject", subject, "feature", "all", "trial", "all");
    }

    private void assertReplaysThePapersEquations(boolean known, String... overrides) throws IOException {
        try (Lab lab = open(3, 3, overrides)) {
            Scripted.play(lab, "simulated-ideal", 238, Scripted.observer(signals, known, 0));
            export("--threads=1");
        }
        assertThat(Run.rows(out("replay.csv")))
                .filteredOn(row -> !"".equals(row.get("response_identity")))
                .hasSizeGreaterThan(180)
                .allSatisfy(row -> assertThat(row)
                        .containsEntry("ideal_identity", row.get("response_identity"))
                        .containsEntry("ideal_feature", row.get("response_feature")));
        assertThat(Run.rows(out("agreement.csv")))
                .allSatisfy(row -> assertThat(row).containsEntry("agreement", "1"));
        assertThat(Run.rows(out("replay.csv"), "ideal_correct", "0")).hasSizeGreaterThan(10);
        String hashes = Files.readString(out("run.json"));
        export("--threads=3");
        assertThat(out("run.json")).hasContent(hashes);
    }

    @Test
    void theReplayIsThePapersEquationsUnderMasksAndContrasts() throws IOException {
        assertReplaysThePapersEquations(
                false,
                "masks.top=[0,0,8,3]",
                "experiment.contrast=[0.1,0.2]",
                "experiment.sessions=2",
                "experiment.training_blocks=2");
        assertThat(Run.rows(out("training.csv"))).hasSize(8);
        assertThat(Run.rows(out("trials.csv"))).hasSize(230);
    }

    @Test
    void theReplayIsToldAKnownFeatureAndFollowsATrack() throws IOException {
        assertReplaysThePapersEquations(
                true, "design.feature_known=true", "experiment.blocks_per_session=80", "experiment.track={trials=80}");
        Scripted.analyze(export("--no-replay", "--no-report"), folder.resolve("analysed"));
        assertThat(out("replay.csv")).doesNotExist();
    }

    @Test
    void aTrackIsDrawnAsThresholdAndEfficiencyBySession() throws IOException {
        try (Lab lab = open(
                1,
                3,
                "design.trials_per_block=1",
                "experiment.sessions=3",
                "experiment.blocks_per_session=50",
                "experiment.track={trials=50}")) {
            Scripted.play(lab, "simulated-noisy", 150, Scripted.observer(signals, false, 20));
            Participant only = lab.store().participants().get(0);
            assertThat(LiveFigures.of(lab.experiment(), only, lab.store().trials(only)))
                    .extracting(Figure::name)
                    .containsExactly("participant-1-threshold-by-session", "participant-1-track");
        }
        Scripted.analyze(export("--no-replay"), folder.resolve("analysed"));
        assertThat(out("figures/participant-1-efficiency-by-session.svg")).exists();
        assertThat(out("figures/participant-1-by-session.svg")).doesNotExist();
        assertThat(Run.rows(folder.resolve("analysed/sessions.csv"))).hasSize(3);
        assertThat(Run.rows(folder.resolve("analysed/efficiency.csv"))).hasSize(1);
    }

    @Test
    void aQuestPlusTrackIsExportedAndAnalysed() throws IOException {
        try (Lab lab = open(
                1,
                3,
                "design.trials_per_block=1",
                "experiment.sessions=2",
                "experiment.blocks_per_session=60",
                "experiment.track.method=quest_plus")) {
            Scripted.play(lab, "simulated-noisy", 120, Scripted.observer(signals, false, 20));
        }
        Scripted.analyze(export("--no-replay"), folder.resolve("analysed"));
        assertThat(out("figures/participant-1-track.svg"))
                .content()
                .contains("threshold")
                .doesNotContain("reversal");
        assertThat(Run.rows(folder.resolve("analysed/sessions.csv"))).hasSize(2);
        assertThat(Run.rows(folder.resolve("analysed/efficiency.csv"))).hasSize(1);
    }

    private double[] z(String subject) throws IOException {
        String file = Run.rows(out("classification.csv"), "subject", subject, "observer", "participant")
                .get(0)
                .get("file");
        GreyImage image = ImageFiles.decode(Files.readAllBytes(out(String.valueOf(file))), Encoding.LINEAR, 128, 1);
        return IntStream.range(0, Scripted.PIXELS)
                .mapToDouble(p -> (image.level(p % 8, p / 8) - 128) / 16)
                .toArray();
    }

    @Test
    void classificationImagesFindALinearTemplateAndNothingInAGuesser() throws IOException {
        double[] template =
                new SplittableRandom(2).doubles(Scripted.PIXELS, -1, 1).toArray();
        SplittableRandom random = new SplittableRandom(3);
        try (Lab lab = open(2, 2, "experiment.blocks_per_session=200", "experiment.contrast=[0.1,0.4]")) {
            Scripted.play(
                    lab,
                    "simulated-linear",
                    800,
                    (trial, shown) -> IntStream.range(0, shown.length)
                                            .mapToDouble(p -> template[p] * (shown[p] - 128))
                                            .sum()
                                    > 0
                            ? 0
                            : 1);
            Scripted.play(lab, "simulated-guesser", 400, (trial, shown) -> random.nextInt(4));
        }
        export("--no-report");
        assertThat(new PearsonsCorrelation().correlation(z("simulated-linear"), template))
                .isGreaterThan(0.85);
        assertThat(Math.sqrt(StatUtils.variance(z("simulated-guesser")))).isCloseTo(1, within(0.25));
        assertThat(pooled("kappa_lower", "simulated-guesser")).isNegative();
        assertThat(pooled("kappa_upper", "simulated-guesser")).isPositive();
    }

    @Test
    void internalNoiseEqualToTheExternalAnalysesToAnEfficiencyOfAHalf() throws IOException {
        try (Lab lab =
                open(2, 4, "design.feature_known=true", "experiment.blocks_per_session=750", "stimuli.contrast=0.22")) {
            Scripted.play(lab, "simulated-noisy", 1500, Scripted.observer(signals, true, Scripted.NOISE_SD));
        }
        Run analysis = Scripted.analyze(export("--no-report"), folder.resolve("analysed"));
        assertThat(analysis.out())
                .contains("not people", "hidden, interrupted or repeated: 150.")
                .doesNotContain("not used");
        Path table = folder.resolve("analysed/efficiency.csv");
        assertThat(Run.number(table, "lower", "feature", "all")).isBetween(0.35, 0.5);
        assertThat(Run.number(table, "upper", "feature", "all")).isBetween(0.5, 0.65);
        assertThat(pooled("kappa_lower", "simulated-noisy")).isPositive();
        assertThat(pooled("n", "simulated-noisy")).isEqualTo(1350);
        assertThat(Run.rows(out("trials.csv"), "response_identity", "")).isEmpty();

        export("--no-replay", "--no-report", "--without-flagged");
        assertThat(Run.rows(out("trials.csv"), "response_identity", "")).hasSize(150);
    }

    @Test
    void kappaRestsOnAllTheTrialsThatAgreementDoes() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (Lab lab = open(4, 4)) {
            for (int n = 0; n < 10; n++) {
                Scripted.play(lab, "simulated-" + n, 40, (trial, shown) -> random.nextInt(16));
            }
        }
        assertThat(export("--no-report").out()).contains("40 hidden, interrupted or repeated, and 40 later");
        for (int n = 0; n < 10; n++) {
            String name = "simulated-" + n;
            double expected = pooled("expected", name);
            assertThat(pooled("n", name)).isEqualTo(32);
            assertThat(pooled("kappa", name))
                    .isCloseTo((pooled("agreement", name) - expected) / (1 - expected), within(1e-6))
                    .isBetween(-0.3, 0.3);
        }
    }

    @Test
    void namesStayTextAndFilesStayInsideWithoutTheStudysFolder() throws IOException {
        List<String> names = List.of("=1+1", "a\"b,c", "../x", "<b>");
        List<String> tokens = new ArrayList<>();
        try (Lab lab = open(
                2,
                2,
                "stimuli.templates=../source/faces/{feature}_{identity}.png",
                "experiment.fixations={upper=[4,1]}")) {
            names.forEach(name -> Scripted.play(lab, name, 21, Scripted.observer(signals, false, 40)));
            lab.runs().forEach(run -> tokens.add(run.participant().token()));
            tokens.add(lab.experimenterToken());
        }
        try (Stream<Path> files = Files.walk(folder.resolve("source"))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        Run export = export();
        assertThat(Run.rows(out("participants.csv")))
                .extracting(row -> row.get("subject"))
                .containsExactly("'=1+1", "a\"b,c", "../x", "<b>");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile).filter(file -> !file.startsWith(out(""))))
                    .containsExactlyInAnyOrder(folder.resolve("lab.db"), folder.resolve("lab.db.lock"));
        }
        for (String file : List.of("participants.csv", "trials.csv", "run.json", "report.html")) {
            assertThat(Files.readString(out(file))).doesNotContain(tokens);
        }
        assertThat(Files.readString(out("report.html"))).doesNotContain("<b>");
        assertThat(Scripted.analyze(export, folder.resolve("analysed")).out())
                .contains(names)
                .contains("not used: fixation.");
    }

    @Test
    void anImageThatDiffersFromItsChecksumIsNotReplayed() throws IOException, SQLException {
        try (Lab lab = open(
                2, 2, "stimuli.contrast=1", "stimuli.templates=" + folder + "/source/faces/{feature}_{identity}.png")) {
            Scripted.play(lab, "simulated", 12, Scripted.observer(signals, false, 0));
        }
        try (var database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("lab.db"));
                var statement = database.createStatement()) {
            statement.executeUpdate("UPDATE trials SET seed = seed + 1 WHERE number = 6");
        }
        Run export = export();
        assertThat(export.out()).contains("checksums: 1, and 2 later", "made no errors", "outside/root/");
        assertThat(Run.rows(out("replay.csv"), "ideal_identity", "", "block", "2"))
                .hasSize(3);
        assertThat(Run.rows(out("classification.csv"), "observer", "ideal", "file", ""))
                .hasSize(4);
        assertThat(pooled("n", "simulated")).isEqualTo(6);
        Scripted.analyze(export, folder.resolve("analysed"));
    }

    @Test
    void noTrialsGiveEmptyTablesAndOneGivesFigures() throws IOException {
        try (Lab lab = open(2, 2)) {
            lab.add("simulated-waiting", "");
            assertThat(export().out()).contains("No trial has been answered yet");
            assertThat(Run.rows(out("trials.csv"))).isEmpty();
            Scripted.play(lab, "simulated", 1, (trial, shown) -> 0);
            export();
            assertThat(out("figures/participant-2-by-trial.png")).exists();
        }
        Run.of("export", folder.resolve("missing.db")).assertRefused("no such file");
    }
}
