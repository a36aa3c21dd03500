package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class MechanismBrowserTest {
    private static final String STUDY = """
            paradigm = "identification"
            [stimuli]
            size = 16
            contrast = 0.04
            noise_sd = [0, 36]
            patterns = [
              { name = "a", type = "blob", sigma = 3 },
              { name = "b", type = "blob", sigma = 3, phase = 180 },
            ]
            [experiment]
            sessions = 2
            blocks_per_session = 160
            track = { down = 3, trials = 80, start = 0.02 }
            duration_s = 0.05
            pixel_scale = 1
            gamma = 1
            """;

    /** A template with additive noise, which falls to a fifth in the second session. Waits are cut out. */
    private static final String LEARNER = """
            probe.hz = 5;
            const later = setTimeout;
            window.setTimeout = (action, ms) => later(action, ms === 200 ? 0 : ms);
            let state = 1;
            const uniform = () => (state = state * 48271 % 2147483647) / 2147483647;
            const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
            const weights = Array.from({ length: 256 }, (_, n) => Math.exp(-((n % 16 - 7.5) ** 2 + ((n >> 4) - 7.5) ** 2) / 18));
            viewer.decide = ([codes]) => {
              const match = codes.reduce((sum, code, n) => sum + weights[n] * (code - 128), 0) / Math.hypot(...weights);
              return match + normal() * (viewer.seen.length <= 160 ? 12 : 2.4) > 0 ? 'a' : 'b';
            };
            viewer.act();
            """;

    @TempDir
    Path folder;

    @Test
    void lessAdditiveNoiseComesBackFromTheBrowser(Browser page) throws IOException {
        try (Served served = new Served(folder, STUDY)) {
            page.open(served.link()).at("instructions").inject("viewer.js").run(LEARNER);
            page.until("viewer.seen.length >= 160").at("done");
            Run.ok("export", served.database, "--no-replay", "--no-report", "--out", folder.resolve("data"));
        }
        Run.ok(
                "fit",
                folder.resolve("study.toml"),
                folder.resolve("data/trials.csv"),
                "--no-report",
                "--out",
                folder.resolve("fit"));
        assertThat(factor("a_additive", "upper")).isLessThan(0.6);
        assertThat(factor("a_external", "lower")).isLessThan(1);
        assertThat(factor("a_external", "upper")).isGreaterThan(1);
    }

    private double factor(String name, String column) throws IOException {
        return Run.number(folder.resolve("fit/ptm.csv"), column, "parameter", name, "session", "2");
    }
}
