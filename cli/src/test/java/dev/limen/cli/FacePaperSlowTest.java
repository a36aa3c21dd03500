package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FacePaperSlowTest {
    @TempDir
    private Path out;

    @Test
    void reproducesTheFacePaper() throws IOException {
        Run.ok("reproduce", "faces", "--trials", 40_000, "--out", out);
        assertThat(Run.rows(out.resolve("claims.csv"), "verdict", "holds")).hasSize(13);
        assertThat(Run.rows(out.resolve("claims.csv"), "verdict", "untestable"))
                .hasSize(6)
                .allSatisfy(row -> assertThat(row.get("claim")).containsIgnoringCase("people"));
        for (int figure = 4; figure <= 19; figure++) {
            assertThat(out.resolve("report.html")).content().containsPattern("<h2>Fig\\. " + figure + "[a-c]*\\. ");
        }
        for (String table : List.of(
                "learning/trials.csv",
                "learning/group.csv",
                "learning/parameters.csv",
                "masked/efficiency.csv",
                "fixation/change.csv")) {
            assertThat(Run.rows(out.resolve(table)))
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(row.get("subject")).startsWith("simulated"));
        }
    }
}
