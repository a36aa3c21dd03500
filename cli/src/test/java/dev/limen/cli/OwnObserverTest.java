package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.store.StoredStudy;
import dev.limen.study.files.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the observer in the guide, and uses it in each command. */
class OwnObserverTest {
    private static final String STUDY = """
            paradigm = "opl"
            stimuli = { templates = "faces/{feature}_{identity}.png", background = 128, contrast = 0.12, noise_sd = 20 }
            design = { blocks = 6000, trials_per_block = 2 }
            [[observers]]
            name = "ideal"
            """;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void followTheGuide() throws IOException {
        Page guide = Page.named("guides/own-observer.md");
        String source = guide.code("java").get(0);
        pack("sticky", source);
        pack("cheat", source.replace("int kept = -1;", "int kept = context;"));
        pack("broken", source.replace("all.signals()", "all.signals().subList(0, 99)"));
        pack("late", source.replace("return answer;", "return contrast == 0.125 ? answer / 0 : answer;"));
        pack("unscaled", source.replace("return true;", "return false;"));
        Scripted.templates(folder.resolve("faces"), 3, 3);
        Files.writeString(folder.resolve("s.toml"), STUDY + guide.code("toml").get(0));
    }

    private static void pack(String name, String source) throws IOException {
        Path classes = folder.resolve(name);
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.limen.vision.ObserverType"), "Sticky\n");
        Path file = Files.writeString(classes.resolve("Sticky.java"), source);
        tool(
                "javac",
                "-proc:none",
                "-Xlint:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                "" + classes,
                "" + file);
        tool("jar", "cf", classes + ".jar", "-C", "" + classes, ".");
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static Run run(String command, Object... options) {
        Stream<Object> start = Stream.of(command, folder.resolve("s.toml"), "--out", folder.resolve(command));
        return Run.of(Stream.concat(start, Stream.of(options)).toArray());
    }

    private static Path ok(String command, Object... options) {
        Run run = run(command, options);
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(command);
    }

    @Test
    void itIsSimulatedAndFitted() throws IOException {
        Path out = ok("simulate", "--participants=1", "--blocks-each=300");
        assertThat(Run.rows(out.resolve("weights.csv"), "observer", "mine")).isEmpty();
        assertThat(Run.rows(out.resolve("trials.csv"), "subject", "simulated-mine-1"))
                .hasSize(600);
        assertThat(out.resolve("run.json"))
                .content()
                .contains(Inputs.sha256(Files.readAllBytes(folder.resolve("sticky.jar"))));
        Path fit = ok("fit", out.resolve("trials.csv"), "--where=subject=simulated-mine-1", "--no-report");
        assertThat(Run.number(fit.resolve("parameters.csv"), "value", "model", "mine"))
                .isCloseTo(0.12, within(0.03));
    }

    @Test
    void itHasAThresholdNearTheIdealObservers() throws IOException {
        Path table = ok("threshold", "--pc=0.7", "--no-report").resolve("thresholds.csv");
        double ideal = Run.number(table, "contrast", "observer", "ideal", "feature", "all", "trial", "1");
        assertThat(Run.number(table, "contrast", "observer", "mine", "feature", "all", "trial", "1"))
                .isBetween(0.95 * ideal, 1.15 * ideal);
    }

    @Test
    void aSweepKeepsItsValuesApart() throws IOException {
        Path table =
                ok("sweep", "--vary=observers.mine.stay=0,1", "--no-report").resolve("sweep.csv");
        assertThat(Run.rows(table, "observer", "mine", "feature", "all", "trial", "2"))
                .extracting(row -> row.get("pc"))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void powerSpreadsPeopleOnlyIfTheObserverIsScaleInvariant() throws IOException {
        Path out = ok("power", "--people=2", "--blocks=50", "--experiments=10", "--no-report");
        assertThat(Run.rows(out.resolve("power.csv"), "observer", "mine")).isNotEmpty();
        run("power", "--set=observers.mine.jar=unscaled.jar").assertRefused("spread of 0");
    }

    @Test
    void mistakesAreNamed() {
        run("simulate", "--set=observers.mine.sty=1").assertRefused("unknown key", "name, type, jar, stay");
        run("simulate", "--set=observers.mine.stay=2").assertRefused("observers.stay", "from 0");
        run("simulate", "--set=observers.mine.type=stiky").assertRefused("[sticky]");
        run("simulate", "--set=observers.mine.jar=s.toml").assertRefused("not a jar");
        run("simulate", "--set=observers.mine.jar=absent.jar").assertRefused("no such file");
        run("simulate", "--set=observers.mine.jar=cheat.jar").assertRefused("beats the ideal observer");
        assertThat(run("simulate", "--set=observers.mine.jar=broken.jar").err())
                .contains("broken.jar", "Sticky.java, line");
    }

    @Test
    void aFailureAfterTheCheckNamesTheObserverAndItsJar() {
        String late = "--set=observers.mine.jar=late.jar";
        ok("simulate", late, "--no-report");
        assertThat(run("simulate", late, "--set=stimuli.contrast=0.125").err())
                .hasLineCount(1)
                .contains("\"mine\" from late.jar", "Sticky.java, line", "ArithmeticException");
    }

    /** One filter for each template, which makes the ideal observer. It goes wrong in noise that the check never uses. */
    private static final String SIGHT = """
        import dev.limen.*;
        import dev.limen.vision.*;
        import java.util.List;

        public record Sticky(int fault) implements ObserverType, Sight {
            public Sticky() { this(0); }
            public String name() { return "sticky"; }
            public List<String> keys() { return List.of("stay"); }
            public boolean hasInternalNoise() { return false; }
            public Observer read(Values values) {
                return Observer.ideal().withSight(new Sticky((int) values.number("stay", 0, 9)));
            }
            public List<Glance> glances(LearningTask task, Workers workers) {
                int now = task.noiseSd() == 30 ? fault : 0;
                List<float[]> signals = task.hypotheses().signals();
                int n = now == 3 ? 2 : signals.size() / (now == 1 ? 0 : 1);
                double[][] means = new double[n][n];
                double[][] external = new double[n][n];
                for (int f = 0; f < n; f++)
                    for (int k = 0; k < n; k++)
                        for (int p = 0; p < signals.get(0).length; p++) {
                            double weight = now == 2 ? Double.NaN : signals.get(f)[p];
                            means[f][k] += weight * (signals.get(k)[p] - signals.get(0)[p]);
                            external[f][k] += weight * signals.get(k)[p] * task.noiseSd() * task.noiseSd();
                        }
                Glance glance = new Glance(means, external, new double[n][n], () -> signals);
                return now == 4 ? List.of() : List.of(glance);
            }
        }
        """;

    @Test
    void aSightRunsAsTheIdealObserverAndItsFaultsAreNamed() throws IOException {
        pack("sight", SIGHT);
        String jar = "--set=observers.mine.jar=sight.jar";
        Path table = ok("simulate", jar, "--no-report").resolve("performance.csv");
        assertThat(Run.number(table, "pc", "observer", "mine", "feature", "all", "trial", "2"))
                .isCloseTo(Run.number(table, "pc", "observer", "ideal", "feature", "all", "trial", "2"), within(0.03));
        List<String> faults =
                List.of("Sticky.java, line", "not a finite number", "for 2 hypotheses", "number of glances");
        for (int n = 0; n < faults.size(); n++) {
            assertThat(run("simulate", jar, "--set=stimuli.noise_sd=[20,30]", "--set=observers.mine.stay=" + (n + 1))
                            .err())
                    .hasLineCount(1)
                    .contains("\"mine\" from sight.jar", faults.get(n));
        }
    }

    @Test
    void aMissingKeyTakesItsDefault() throws IOException {
        Path study = Files.writeString(
                folder.resolve("default.toml"),
                Files.readString(folder.resolve("s.toml")).replace("stay = 0.8", ""));
        Path out = folder.resolve("default");
        Run.ok("simulate", study, "--no-report", "--out", out);
        assertThat(out.resolve("performance.csv"))
                .hasSameTextualContentAs(ok("simulate", "--set=observers.mine.stay=0.5", "--no-report")
                        .resolve("performance.csv"));
    }

    @Test
    void itIsReplayedIfItsStudyIsNamed() throws IOException {
        Path study = folder.resolve("s.toml");
        Path database = folder.resolve("replayed.db");
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 8, (trial, shown) -> 0);
        }
        Path out = folder.resolve("replayed");
        Run.ok("export", database, "--observers", study, "--no-report", "--out", out);
        Path table = out.resolve("observer_replay.csv");
        List<String> ideal = Run.rows(out.resolve("replay.csv")).stream()
                .map(row -> row.get("ideal_identity"))
                .toList();
        assertThat(Run.rows(table, "observer", "ideal"))
                .extracting(row -> row.get("observer_identity"))
                .isNotEmpty()
                .isEqualTo(ideal);
        assertThat(Run.rows(table, "observer", "mine")).hasSameSizeAs(ideal);
        assertThat(out.resolve("run.json"))
                .content()
                .contains(Inputs.sha256(Files.readAllBytes(folder.resolve("sticky.jar"))));
        Run.of("export", database, "--observers", study, "--no-replay").assertRefused("leave out --no-replay");
        Run.of("export", database, "--observers", Run.EXAMPLES.resolve("bars/study.toml"))
                .assertRefused("other features");
    }

    @Test
    void aDatabaseNeitherStoresNorRunsAJar() {
        // To load this jar would fail its check, and so stop each command.
        String cheat = "observers.mine.jar=" + folder.resolve("cheat.jar");
        assertThat(StoredStudy.read(folder.resolve("s.toml"), List.of(cheat), Workers.of(1))
                        .files()
                        .keySet())
                .isNotEmpty()
                .noneMatch(file -> file.toString().endsWith(".jar"));
        try (Lab lab = Scripted.open(folder.resolve("s.toml"), folder.resolve("lab.db"), cheat)) {
            Scripted.play(lab, "simulated", 8, (trial, shown) -> 0);
        }
        Scripted.analyze(Run.ok("export", folder.resolve("lab.db"), "--no-report"), folder.resolve("analyze"));
    }
}
