package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The forms that {@code limen learning} takes. All values are made up, and all trials simulated. */
class LearningFormsTest {
    /** Three people's three sessions. Their changes are -10, -12 and -14. */
    private static final double[][] THRESHOLDS = {{30, 24, 20}, {28, 22, 16}, {35, 25, 21}};

    @TempDir
    private Path folder;

    private Run learn(CharSequence table, String options) throws IOException {
        Path data = Files.writeString(folder.resolve("data.csv"), table);
        List<Object> words = new ArrayList<>(List.of("learning", data, "--no-report", "--out", folder.resolve("out")));
        words.addAll(List.of(options.split(" ")));
        return Run.of(words.toArray());
    }

    private double number(String table, String column, String... row) throws IOException {
        return Run.number(folder.resolve("out/" + table + ".csv"), column, row);
    }

    private Map<String, String> change() throws IOException {
        return Run.rows(folder.resolve("out/change.csv")).get(0);
    }

    private static String thresholds(BiFunction<Integer, Integer, String> when, DoubleUnaryOperator unit) {
        StringBuilder table = new StringBuilder("subject,when,value\n");
        for (int day = 2; day >= 0; day--) {
            for (int person = 0; person < 3; person++) {
                table.append("p" + person + "," + when.apply(person, day) + ","
                        + unit.applyAsDouble(THRESHOLDS[person][day]) + "\n");
            }
        }
        return table.toString();
    }

    private static String thresholds(String... times) {
        return thresholds((person, day) -> times[day], value -> value);
    }

    @Test
    void timeMayBeNumbersDatesOrLabels() throws IOException {
        Map<String, String> forms = Map.of(
                thresholds("0", "1", "2"), "",
                thresholds("day9", "day10", "day11"), "",
                thresholds("2020-05-04", "2020-05-05T09:30", "2021-01-02"), "",
                thresholds("30/04/2020", "02/05/2020", "03/05/2020"), "",
                thresholds("2020_Apr_30_1030", "2020_May_02_0900", "2020_May_03_0900"), "",
                thresholds((person, day) -> "2020-0" + (1 + person) + "-1" + day, value -> value), "",
                thresholds("pre", "Mid", "post"), " --order=pre,mid,post",
                thresholds((person, day) -> "D" + List.of(1, 2, 10).get(day) + "B" + person, value -> value),
                        " --order=D1*,D2*,D10*");
        for (Map.Entry<String, String> form : forms.entrySet()) {
            Run run = learn(form.getKey(), "--over=when --threshold=value" + form.getValue());
            assertThat(run.err()).isEmpty();
            assertThat(number("change", "change")).as(form.getKey()).isEqualTo(-12);
            // t with 2 degrees of freedom is 4.3027, and the standard error is 2 / sqrt(3).
            assertThat(number("change", "upper")).isCloseTo(-12 + 4.302653 * 2 / Math.sqrt(3), within(1e-5));
        }
    }

    @Test
    void aPersonWhoSharesNoSessionDoesNotMoveTheOthersMeans() throws IOException {
        learn(thresholds("1", "2", "3") + "late,60,900\n", "--over=when --threshold=value");
        assertThat(number("curves", "mean", "time", "1")).isEqualTo(31);
        assertThat(number("curves", "mean", "time", "60")).isEqualTo(900);
        assertThat(number("change", "change")).isEqualTo(-12);
    }

    @Test
    void theUnitAndItsSignDoNotChangeTheVerdict() throws IOException {
        learn(thresholds((person, day) -> "" + day, value -> value), "--over=when --threshold=value --log");
        double ratio = Math.cbrt(20.0 / 30 * 16 / 28 * 21 / 35);
        assertThat(number("change", "ratio")).isCloseTo(ratio, within(1e-8));
        double p = number("change", "p");

        String decibels = thresholds((person, day) -> "" + day, value -> 20 * Math.log10(value / 25));
        learn(decibels, "--over=when --threshold=value");
        assertThat(number("change", "change")).isCloseTo(20 * Math.log10(ratio), within(1e-7));
        assertThat(number("change", "p")).isCloseTo(p, within(1e-9));
        assertThat(change()).containsEntry("verdict", "learned").containsEntry("better", "lower");
        learn(decibels, "--over=when --threshold=value --better=higher");
        assertThat(change()).containsEntry("verdict", "got worse");
        learn(decibels, "--over=when --threshold=value --log").assertRefused("line 2", "no logarithm");
    }

    @Test
    void whatCannotBeAnalysedIsRefusedWithItsCause() throws IOException {
        String options = "--over=when --threshold=value";
        learn(thresholds("pre", "mid", "post"), options).assertRefused("order is unknown", "--order", "post, mid, pre");
        learn(thresholds("pre", "mid", "post"), options + " --order=pre,post").assertRefused("\"mid\"", "--order");
        learn(thresholds("01/02/2020", "02/01/2020", "03/03/2020"), options)
                .assertRefused("the day or the month first");
        learn(thresholds("1", "1", "1"), options).assertRefused("a change needs two sessions");
        learn(thresholds("1", "2", "3"), options + " --afc=2").assertRefused("--afc does not apply");
        learn(thresholds("1", "2", "3"), "--over=when").assertRefused("say what to measure");
        learn(thresholds("1", "2", "3").replace("subject", "id"), options).assertRefused("--column subject=id");
        learn(thresholds("1", "2", "3") + "Mean,1,31\n", options).assertRefused("line 11", "--where 'subject!=Mean'");
        learn(thresholds("1", "2", "3") + "simulated,1,31\n", options).assertRefused("never pooled");
        assertThat(learn(thresholds("1", "2", "3"), options + " --where=subject=p0 --where=when<3")
                        .out())
                .contains("cannot say", "one person needs three sessions");
    }

    @Test
    void fixedStimuliGiveProportionsAndSensitivity() throws IOException {
        StringBuilder table = new StringBuilder("day,shown,said\n");
        for (int day = 1; day <= 2; day++) {
            table.append((day + ",a,a\n").repeat(day == 1 ? 18 : 20)).append((day + ",a,b\n").repeat(day == 1 ? 2 : 0));
            table.append((day + ",b,b\n").repeat(day == 1 ? 12 : 20)).append((day + ",b,a\n").repeat(day == 1 ? 8 : 0));
        }
        String options = "--over=day --response=said --key=shown";
        learn(table, options + " --stimulus=shown");
        assertThat(number("sessions", "value", "time", "1")).isEqualTo(0.75);
        assertThat(number("change", "change")).isEqualTo(0.25);
        // R: qnorm(18.5 / 21) + qnorm(12.5 / 21), and the root of the integral for M alternatives at 30.5 / 41.
        assertThat(number("sessions", "d_prime", "time", "1")).isCloseTo(1.4208015, within(1e-6));
        assertThat(number("sessions", "d_prime", "time", "2")).isFinite();
        for (Map.Entry<Integer, Double> choice :
                Map.of(3, 1.4089261, 10, 2.2412276).entrySet()) {
            learn(table, options + " --d-prime --afc=" + choice.getKey());
            assertThat(number("sessions", "value", "time", "1")).isCloseTo(choice.getValue(), within(1e-6));
        }
    }

    /** Two interleaved 2-down 1-up staircases on a listener who is right above one level, and wrong below it. */
    private static String interleaved(DoubleUnaryOperator unit) {
        StringBuilder table = new StringBuilder("day,label,x,ok\n");
        for (int day = 1; day <= 2; day++) {
            int[] levels = {8, -6};
            for (int[] runs = {0, 0, 0}; runs[2] < 120; runs[2]++) {
                int track = runs[2] % 2;
                boolean right = levels[track] > 3 - 2 * day - track;
                table.append(
                        day + "," + track + "," + unit.applyAsDouble(levels[track]) + "," + (right ? 1 : 0) + "\n");
                runs[track] = right ? (runs[track] + 1) % 2 : 0;
                levels[track] += !right ? 1 : runs[track] == 0 ? -1 : 0;
            }
        }
        return table.toString();
    }

    @Test
    void staircasesMayBeInterleavedInDecibelsInRatiosOrUpsideDown() throws IOException {
        String options = "--over=day --level=x --response=ok --track=label";
        assertThat(learn(interleaved(x -> x), options).out()).contains("2-down 1-up");
        assertThat(number("blocks", "threshold", "time", "1", "staircase", "0")).isEqualTo(1.5);
        assertThat(number("blocks", "threshold", "time", "2", "staircase", "1")).isEqualTo(-1.5);
        assertThat(number("change", "change")).isEqualTo(-2);

        learn(interleaved(x -> Math.pow(2, x)), options);
        assertThat(number("blocks", "threshold", "time", "1", "staircase", "0"))
                .isCloseTo(Math.pow(2, 1.5), within(1e-7));

        learn(interleaved(x -> 60 - x), options);
        assertThat(change()).containsEntry("change", "2").containsEntry("better", "higher");

        learn(interleaved(x -> x), "--over=day --level=x --response=ok --reversals=4")
                .assertRefused("does not follow the answers", "--track");
    }

    @Test
    void aFitFindsEachSessionsThresholdAndKeepsAGuessedOneAsABound() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder table = new StringBuilder("subject,trial,x,ok\n");
        double[] truth = {1000, 4, 2};
        for (int trial = 0; trial < 1500; trial++) {
            double x = Math.pow(2, trial % 5 - 0.5);
            double p = 1 - 0.5 * Math.pow(0.5, Math.pow(x / truth[trial / 500], 2));
            table.append("simulated," + trial + "," + x + "," + (random.nextDouble() < p ? 1 : 0) + "\n");
        }
        String options = "--over=trial --level=x --response=ok --afc=2 --sigmoid=weibull";
        learn(table, options + " --where=trial<400").assertRefused("fewer than 10 trials", "--bin");
        assertThat(learn(table, options + " --bin=500").out()).contains("learned", "simulated");

        assertThat(Run.rows(folder.resolve("out/sessions.csv")).get(0))
                .containsEntry("bound", "at least")
                .containsEntry("value", "");
        assertThat(number("sessions", "value", "time", "749.5")).isCloseTo(4, within(0.7));
        assertThat(number("sessions", "value", "time", "1249.5")).isCloseTo(2, within(0.35));

        learn(table, "--over=trial --bin=500 --level=x --response=ok --by=subject --where=trial>=500");
        assertThat(number("sessions", "value", "time", "749.5")).isCloseTo(4, within(0.7));
    }
}
