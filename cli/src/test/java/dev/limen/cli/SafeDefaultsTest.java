package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With no option to guard against it, no command mixes what must be apart, or counts what must be left out. */
class SafeDefaultsTest {
    private static final String FIT = "--level x --response ok --afc 2 --log";
    private static final String LETTERS = """
            paradigm = "identification"
            [stimuli]
            size = 16
            contrast = 0.05
            noise_sd = %s
            patterns = [{name = "a", frequency = 0.125, sigma = 3}, {name = "b", frequency = 0.125, sigma = 3, phase = 180}]
            [design]
            blocks = 2000
            """;

    @TempDir
    private Path folder;

    private Run run(String options, Object... first) {
        return Run.of(Stream.of(first, options.split(" ", -1), new Object[] {"--no-report", "--out", table("")})
                .flatMap(Stream::of)
                .filter(word -> !word.equals(""))
                .toArray());
    }

    private Path table(String name) {
        return folder.resolve("out").resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** 500 trials, of which 75% are right at the threshold. */
    private static String trials(String before, double threshold) {
        StringBuilder rows = new StringBuilder();
        int[] right = {52, 60, 75, 90, 98};
        for (int n = 0; n < 500; n++) {
            int step = n / 100;
            rows.append(before + threshold * Math.pow(2, step - 2) + "," + (n % 100 < right[step] ? 1 : 0) + "\n");
        }
        return rows.toString();
    }

    @Test
    void filesArePeopleUnlessTheyAreSaidToBeOnePersons() throws IOException {
        write("data/a.csv", "day,x,ok\n" + trials("1,", 8));
        Path data = write("data/b.csv", "day,x,ok\n" + trials("2,", 1)).getParent();
        assertThat(run(FIT, "psychometric", data).out()).contains("each file is fitted apart");
        assertThat(Run.number(table("psychometric.csv"), "threshold", "file", "a.csv"))
                .isCloseTo(8, withinPercentage(5));
        assertThat(Run.number(table("psychometric.csv"), "threshold", "file", "b.csv"))
                .isCloseTo(1, withinPercentage(5));
        run(FIT + " --over day", "psychometric", data).assertRefused("--constant subject=NAME");
        run(FIT + " --constant subject=me", "psychometric", data);
        assertThat(Run.number(table("psychometric.csv"), "n")).isEqualTo(1000);
    }

    @Test
    void theArraysOfAJatosExportAreNotTakenForOnePerson() throws IOException {
        Path data = write(
                "jatos.json",
                "[{\"x\": 1, \"ok\": 1, \"day\": 1, \"identity\": \"a\", \"response_identity\": \"a\"}]\n".repeat(2));
        run(FIT, "psychometric", data).assertRefused("--column subject=json_array");
        run("--over day --response ok", "learning", data).assertRefused("--column subject=json_array");
        run("", "analyze", write("study.toml", LETTERS.formatted(20)), data)
                .assertRefused("--column subject=json_array");
    }

    @Test
    void conditionsAreMixedOnlyOnRequest() throws IOException {
        Path data = write(
                "both.csv",
                "day,condition,x,ok\n" + trials("1,trained,", 8) + trials("1,untrained,", 8) + trials("2,trained,", 2)
                        + trials("2,untrained,", 8));
        run(FIT, "psychometric", data).assertRefused("line 502", "--by condition", "--constant condition=all");
        run("--over day --response ok", "learning", data).assertRefused("--by condition");
        assertThat(run("--over day --response ok --by condition", "learning", data)
                        .status())
                .isZero();
        run(FIT + " --constant condition=all", "psychometric", data);
        assertThat(Run.number(folder.resolve("out/psychometric.csv"), "n")).isEqualTo(2000);
        Path seen = write("seen.csv", "condition,identity,response_identity\ncued,a,a\nuncued,a,b\n");
        run("", "analyze", write("study.toml", LETTERS.formatted(20)), seen).assertRefused("--by condition");
    }

    @Test
    void failedHeadphoneChecksAndImagesShownTwiceAreLeftOut() throws IOException {
        Path heard = write("heard.csv", "headphone_check,x,ok\n" + trials("passed,", 2) + trials("failed,", 16));
        assertThat(run(FIT, "psychometric", heard).out()).contains("headphone check was failed: 500.");
        assertThat(Run.number(table("psychometric.csv"), "threshold")).isCloseTo(2, withinPercentage(5));
        Path seen = write("seen.csv", "noise_sd,flags,x,ok\n" + trials("20,,", 2) + trials("20,repeated,", 1));
        assertThat(run(FIT, "psychometric", seen).out()).contains("or repeated: 500.");
        assertThat(Run.number(table("psychometric.csv"), "threshold")).isCloseTo(2, withinPercentage(5));
    }

    @Test
    void auditoryAnalysisLeavesOutAFailedDayAndRefusesAPercentage() throws IOException {
        Run.ok("new", "two-pip", folder.resolve("ears"));
        Path study = folder.resolve("ears/study.toml");
        String rows =
                "subject,day,threshold,pc,headphone_check\na,1,30,0.8,passed\na,2,90,0.8,failed\na,3,20,0.8,passed\n";
        String task = "--constant task=interval --constant condition=mine";
        assertThat(run(task, "analyze", study, write("days.csv", rows)).out()).contains("check was failed: 1.");
        assertThat(Run.rows(table("subjects.csv"))).map(row -> row.get("day")).containsExactly("1", "3");
        run(task, "analyze", study, write("percent.csv", rows.replace("0.8", "80")))
                .assertRefused("line 2", "column pc");
    }

    @Test
    void exportSaysThatTemplateLearnersAreNotReplayed() throws IOException {
        Path study = write("study.toml", LETTERS.formatted(20) + """
                [experiment]
                blocks_per_session = 4
                [[observers]]
                name = "ideal"
                [[observers]]
                name = "novice"
                type = "template_learner"
                """);
        Path database = folder.resolve("people.db");
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 4, (trial, shown) -> 0);
        }
        Run run = run("", "export", database, "--observers", study);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("(novice) are left out of the replay");
    }

    @Test
    void simulatedParticipantsSeeEveryLevelOfNoise() throws IOException {
        Path study = write("study.toml", LETTERS.formatted("[0, 10, 40]"));
        run("--blocks-each 50", "simulate", study).assertRefused("--blocks-each", "--participants");
        assertThat(run("--participants 1 --blocks-each 50", "simulate", study).err())
                .isEmpty();
        for (String noise : new String[] {"0", "10", "40"}) {
            assertThat(Run.rows(table("trials.csv"), "noise_sd", noise)).hasSize(50);
        }
    }
}
