package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.stats.internal.Normal;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsychometricTest {
    @TempDir
    Path folder;

    private Run run(String name, CharSequence table, String options) throws IOException {
        List<Object> words = new ArrayList<>(List.of(
                "psychometric",
                Files.writeString(folder.resolve(name + ".csv"), table),
                "--out",
                folder.resolve(name)));
        words.addAll(List.of(options.split(" ", -1)));
        return Run.of(words.toArray());
    }

    @Test
    void trialsAndCountsGiveOneTable() throws IOException {
        StringBuilder counts = new StringBuilder("who,x,hits,misses\n");
        StringBuilder trials = new StringBuilder("Key;X;who\nspace;;=me\nNone;0,2;=me\n");
        int[] hits = {11, 12, 15, 18, 19, 20};
        for (int n = 0; n < hits.length; n++) {
            counts.append("=me,0." + (n + 1) + "," + hits[n] + "," + (20 - hits[n]) + "\n");
            for (int trial = 0; trial < 20; trial++) {
                trials.append((trial < hits[n] ? "Left" : "right") + ";0," + (n + 1) + ";=me\n");
            }
        }
        String model = " --level x --by who --afc 2 --sigmoid logistic --log --pc 0.8 --resamples 200";
        run("counts", counts, "--correct hits --incorrect misses --threads 1" + model);
        assertThat(run("trials", trials, "--response key --yes left --no-report" + model)
                        .out())
                .contains("such as instructions: 1.", "no response: 1.", "counted as 0: right.");
        assertThat(folder.resolve("trials/psychometric.csv"))
                .hasSameBinaryContentAs(folder.resolve("counts/psychometric.csv"));
        assertThat(Run.number(folder.resolve("counts/psychometric.csv"), "threshold", "who", "'=me"))
                .isBetween(0.3, 0.4);
        assertThat(folder.resolve("counts/figures/psychometric.svg")).exists();
    }

    @Test
    void flatAndSeparatedGroupsAreNamedAndDrawn() throws IOException {
        String table =
                "g,x,k,n\nflat,1,5,10\nflat,2,6,10\nflat,3,5,10\nstep,1,0,10\nstep,2,0,10\nstep,3,10,10\none,1,3,9\n";
        assertThat(run("odd", table, "--level x --correct k --total n --by g").out())
                .contains("flat:", "rule out a step", "one level");
        assertThat(Run.rows(folder.resolve("odd/psychometric.csv"), "threshold", ""))
                .hasSize(2);
        assertThat(run("odd", table, "--level x --correct k --total n --by g --over n")
                        .status())
                .isZero();
    }

    /** Ten trials at each of five levels, as rows of a level and a score with something on each side. */
    private static String trials(String before, String afterRight, String afterWrong, int... right) {
        StringBuilder rows = new StringBuilder();
        for (int n = 0; n < 10 * right.length; n++) {
            rows.append(
                    before + (n / 10 + 1) + (n % 10 < right[n / 10] ? ",1" + afterRight : ",0" + afterWrong) + "\n");
        }
        return rows.toString();
    }

    @Test
    void peopleAreFittedApartUnlessPoolingIsAskedFor() throws IOException {
        String table = "Participant,cond,x,r\n" + trials("a,1,", "", "", 5, 6, 8, 9, 10)
                + trials("b,1,", "", "", 5, 5, 6, 8, 10);
        String options = "--level x --response r --afc 2 --by cond --no-report";
        assertThat(run("apart", table, options).out()).contains("Participant names several people");
        assertThat(Run.number(folder.resolve("apart/psychometric.csv"), "n", "Participant", "b", "cond", "1"))
                .isEqualTo(50);
        run("pooled", table, options + " --pool");
        assertThat(Run.number(folder.resolve("pooled/psychometric.csv"), "n")).isEqualTo(100);
        run("shared", table, options + " --share scale,lapse");
        assertThat(Run.number(folder.resolve("shared/psychometric.csv"), "scale", "Participant", "a"))
                .isCloseTo(
                        Run.number(folder.resolve("shared/psychometric.csv"), "scale", "Participant", "b"),
                        within(1e-6));
        run("fixed", table, options + " --scale 1.5");
        assertThat(Run.rows(folder.resolve("fixed/psychometric.csv"), "scale", "1.5"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                // jsPsych 6 and 7, and PsychoPy with the keyboard of an instruction screen.
                "rt|,512|,600|,-1|--guess 0.5|50",
                "response,rt|,f,512|,j,600|,null,null|--afc 2|50",
                "start.keys,key_resp.keys|,,left|,,right|,,None|--afc 2|50",
                // In a forced choice, even if every error is a miss.
                "rt|,512|,|,|--afc 2|38",
                // Go/no-go, where holding back is an answer: the only way to score 0, or a way to score 1 too.
                "rt|,512|,|,|--guess 0.5|58",
                "rt|,|,600|,|--guess 0.5|58"
            })
    void aMissedTrialIsNoError(String columns, String right, String wrong, String missed, String task, int counted)
            throws IOException {
        String table =
                "x,r," + columns + "\n" + trials("", right, wrong, 5, 6, 8, 9, 10) + ("5,0" + missed + "\n").repeat(8);
        String options = "--level x --response r --no-report " + task;
        assertThat(run("t", table, options).out().contains("no answer")).isEqualTo(counted < 58);
        assertThat(Run.number(folder.resolve("t/psychometric.csv"), "n")).isEqualTo(counted);
        run("t", table, options + " --keep-missed");
        assertThat(Run.number(folder.resolve("t/psychometric.csv"), "n")).isEqualTo(58);
    }

    @Test
    void printedDigitsFollowTheInterval() throws IOException {
        String table = "x,k,n\n1001,16,100\n1002,50,100\n1003,84,100\n";
        assertThat(run("hz", table, "--level x --correct k --total n --guess 0 --lapse 0 --no-report")
                        .out())
                .containsPattern("1002.00 +1001.8\\d to 1002.1\\d ");
    }

    @Test
    void badInputIsRefusedWithItsCause() throws IOException {
        run("a", "x,r\n1,1\n", "--level contrast --response r").assertRefused("contrast", "x, r");
        run("a", "x,r\n1,1\n", "--level x --response r --movement shift").assertRefused("add --over");
        run("a", "x,r\n-1,1\n", "--level x --response r --over x --movement stretch")
                .assertRefused("below 0");
        run("a", "x,r,rt\n1,0,-1\n", "--level x --response r --afc 2").assertRefused("no trial has an answer");
        run("a", "x,r\n1,2\n", "--level x --response r").assertRefused("line 2", "1 or 0");
        run("a", "x,r\n-1,1\n", "--level x --response r --log").assertRefused("line 2", "no logarithm");
        run("a", "x,r,n\n1,5,4\n", "--level x --correct r --total n").assertRefused("more than the total");
        run("a", "x,r\n1,1\n", "--level x --response r --afc 2 --pc 0.4").assertRefused("between the asymptotes");
    }

    @Test
    void aLearnerIsFoundToLearn() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder table = new StringBuilder("day,x,r\n");
        for (int n = 0; n < 6000; n++) {
            int day = n / 1000;
            double x = n % 9 - 4;
            double sd = 1 + 3 * Math.pow(0.5, day);
            table.append(day + 1).append("," + x + "," + (random.nextDouble() < Normal.cdf(x / sd)) + "\n");
        }
        run("days", table, "--level x --response r --guess 0 --lapse 0 --over day --resamples 200");
        Path learning = folder.resolve("days/learning.csv");
        assertThat(Run.number(learning, "first", "verdict", "learned")).isCloseTo(4 * 0.6745, withinPercentage(15));
        assertThat(Run.number(learning, "half_life")).isCloseTo(1, within(0.3));
    }

    /** With two templates a distance d apart, the ideal observer scores the normal function of d / 2 sigma. */
    @Test
    void analyzeRecoversEfficiencyAndEquivalentNoise() throws IOException {
        for (int k = 0; k < 2; k++) {
            int bright = k;
            Files.write(
                    folder.resolve("AB".charAt(k) + ".png"),
                    ImageFiles.png(GreyImage.of(2, 1, (x, y) -> x == bright ? 228 : 128)));
        }
        Path study = Files.writeString(
                folder.resolve("study.toml"),
                "paradigm = 'identification'\nstimuli = { templates = '{identity}.png', noise_sd = 20 }");
        StringBuilder table = new StringBuilder("subject,identity,response_identity,contrast,noise_sd\n");
        for (int noise : new int[] {0, 10, 30}) {
            // Its own noise has an SD of 12, and it uses a quarter of the energy.
            double sd = 2 * Math.hypot(noise, 12);
            for (double z : new double[] {0.3, 0.5, 0.7, 0.9, 1.3, 2, 3}) {
                for (int trial = 0; trial < 500; trial++) {
                    boolean correct = trial < Math.rint(500 * Normal.cdf(z));
                    String shownAndAnswer = trial % 2 == 0 ? (correct ? "A,A" : "A,B") : (correct ? "B,B" : "B,A");
                    table.append("simulated," + shownAndAnswer + "," + 2 * z * sd / Math.hypot(100, 100) + "," + noise
                            + "\n");
                }
            }
        }
        Path out = folder.resolve("out");
        Run.ok("analyze", study, Files.writeString(folder.resolve("trials.csv"), table), "--out", out);
        Path thresholds = out.resolve("threshold_efficiency.csv");
        assertThat(Run.number(thresholds, "ideal_energy_over_noise", "noise_sd", "30"))
                .isCloseTo(2 * 0.6745 * 0.6745, withinPercentage(1));
        assertThat(Run.number(thresholds, "efficiency", "noise_sd", "30"))
                .isCloseTo(0.25 * 900 / (900 + 144), withinPercentage(5));
        assertThat(Run.rows(thresholds, "noise_sd", "0", "efficiency", "")).hasSize(1);
        assertThat(Run.number(out.resolve("equivalent_noise.csv"), "noise_sd")).isCloseTo(12, withinPercentage(2));
        assertThat(Run.number(out.resolve("equivalent_noise.csv"), "efficiency"))
                .isCloseTo(0.25, withinPercentage(5));
    }
}
