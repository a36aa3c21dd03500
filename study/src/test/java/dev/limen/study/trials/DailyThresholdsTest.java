package dev.limen.study.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.jobs.AuditoryFit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All of the numbers are made up. */
class DailyThresholdsTest {
    private static final String TRIALS = "subject,task,day,block,trial,delta,correct\n";
    private static final String PEOPLE = "subject,task,trials_per_day,day,threshold\n";
    private static final String MEANS = "task,trials_per_day,day,threshold,n,sd,se\n";

    @TempDir
    private Path folder;

    private String conditions = """
            { task = "interval", trials_per_day = 40 },
            { task = "interval", trials_per_day = 20 },
            { task = "frequency", trials_per_day = [20, 0, 20], name = "rested", test = { trials = 10 } },
            """;

    private DailyThresholds read(String... tables) throws IOException {
        Path study = Files.writeString(folder.resolve("study.toml"), """
                paradigm = "auditory"
                design = { days = 3 }
                track = { down = 1, trials = 10, interval = { start = 12, steps = [2] } }
                conditions = [
                """ + conditions + "]");
        List<Path> files = new ArrayList<>();
        for (String table : tables) {
            files.add(Files.writeString(folder.resolve("data" + files.size() + ".csv"), table));
        }
        return DailyThresholds.read(AuditoryStudy.read(study), files, new Inputs());
    }

    private List<String> names(String table) throws IOException {
        return read(table).groups().stream().map(GroupCurve::condition).toList();
    }

    private void assertRefused(String table, String... words) {
        assertThatThrownBy(() -> read(table))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words)
                .hasMessageContaining("data0.csv");
    }

    /** Blocks that go from 12 to and fro between 10 and 8, and so have a threshold of 9. */
    private static String trials(String subject, int... counts) {
        StringBuilder rows = new StringBuilder();
        for (int day = 1; day <= counts.length; day++) {
            for (int n = 0; n < counts[day - 1]; n++) {
                String answer = n % 10 == 0 ? "12,1" : n % 2 == 1 ? "10,TRUE" : "8,0";
                rows.append(
                        subject + ",interval," + day + "," + (n / 10 + 1) + "," + (n % 10 + 1) + "," + answer + "\n");
            }
        }
        return rows.toString();
    }

    @Test
    void trialsMatchTheirConditionDespiteUnfinishedAndMissingDays() throws IOException {
        DailyThresholds data = read(TRIALS + trials("c", 30, 30, 30) + trials("a", 20, 0, 20) + trials("b", 40, 20, 39)
                + "a,interval,1,9,1,,NA");
        assertThat(data.groups())
                .extracting(GroupCurve::condition)
                .containsExactly("interval-40", "interval-20", "interval-30");
        assertThat(data.groups().get(0).days())
                .extracting(GroupCurve.DayMean::mean)
                .containsExactly(9.0, 9.0, 9.0);
        assertThat(data.details().get(0).trialsPerDay()).containsEntry(2, 40);
        assertThat(String.join("\n", data.notes()))
                .contains("no response: 1.", "match no condition of the study: interval-30.", "another length")
                .doesNotContain("[track]");
    }

    @Test
    void aTrackOfAnotherRuleIsNoted() throws IOException {
        DailyThresholds data = read(TRIALS + trials("a", 20).replace(",8,0", ",6,0"));
        assertThat(data.groups().get(0).days().get(0).mean()).isEqualTo(8);
        assertThat(data.notes()).singleElement().asString().contains("2 of 2 blocks", "a, day 1, block 1", "steps");
        assertRefused(TRIALS + trials("a", 20).replace("TRUE", "false"), "no threshold to use", "falls after a wrong");
    }

    @Test
    void peopleGiveMeansAndSpreads() throws IOException {
        DailyThresholds data = read(
                PEOPLE + "simulated-1,frequency,20,1,10\nsimulated-1,frequency,10,4,7\nsimulated-2,Frequency,20,1,14\n",
                PEOPLE + "simulated-2,frequency,20,3,NA\nsimulated-2,frequency,20,4,9\n");
        assertThat(data.groups().get(0).days())
                .containsExactly(
                        new GroupCurve.DayMean(1, 12, Math.sqrt(8), 2, Bound.NONE),
                        new GroupCurve.DayMean(4, 8, Math.sqrt(2), 2, Bound.NONE));
        assertThat(data.details().get(0).isTest(4)).isTrue();
        assertThat(data.notes())
                .containsExactly(
                        Condition.SIMULATED_NOTE,
                        "Rows left out because they have no threshold: 1.",
                        "People with fewer days than others of their group: simulated-1. Check that each has one spelling.");
        assertThat(data.model()).isEqualTo("simulated");
    }

    @Test
    void meansTakeEitherSpreadAndDaysPastTheStudy() throws IOException {
        DailyThresholds data = read(MEANS + "interval,20,5,8,4,,\ninterval,20,1,12,4,3,\ninterval,20,2,10,4,,1\n");
        assertThat(data.groups())
                .singleElement()
                .satisfies(curve -> assertThat(curve.days())
                        .containsExactly(
                                new GroupCurve.DayMean(1, 12, 3, 4, Bound.NONE),
                                new GroupCurve.DayMean(2, 10, 2, 4, Bound.NONE),
                                new GroupCurve.DayMean(5, 8, Double.NaN, 4, Bound.NONE)));
        assertThat(data.notes()).singleElement().asString().contains("a day or task that the study does not give");
    }

    @Test
    void aSpreadUnderAnotherNameIsNoted() throws IOException {
        assertThat(read("SEM," + MEANS + "1,interval,20,1,12,4").notes())
                .singleElement()
                .asString()
                .contains("not used: sem.");
    }

    @Test
    void aRestDayWithDataDoesNotMatchAndNewNamesAreNotTheStudys() throws IOException {
        assertThat(names(PEOPLE + "a,frequency,20,2,9\n")).containsExactly("frequency-20");
        assertThat(names(PEOPLE + "a,interval,20,1,9\na,frequency,5,1,9\n")).containsOnly("interval-20+frequency-5");
        assertThat(names(PEOPLE + "a,interval,20,1,9\na,interval,20,2,9\na,interval,7,3,9\n"))
                .containsExactly("interval-20-unmatched");
    }

    @Test
    void leavesOutInstructionRows() throws IOException {
        assertRefused(TRIALS + "a,,,,,,\n", "no threshold to use", "such as instructions: 1.");
    }

    @Test
    void twoMatchingConditionsAskForTheColumn() throws IOException {
        conditions += """
                { task = "interval", trials_per_day = 20, name = "both", then = { task = "frequency", trials_per_day = 5 } },
                """;
        assertRefused(PEOPLE + "a,interval,20,1,9\n", "line 2", "interval-20 and both", "column condition");
        assertRefused(MEANS + "interval,20,1,9,4\n", "line 2", "column condition");
        assertThat(names("condition," + PEOPLE + "Both,a,interval,20,1,9\n")).containsExactly("both");
        assertThat(names(PEOPLE + "a,interval,20,1,9\na,frequency,5,1,9\n")).containsExactly("both", "both");
        DailyThresholds whole = read(TRIALS + trials("a", 20, 20, 20));
        assertThat(whole.groups()).extracting(GroupCurve::condition).containsExactly("interval-20");
        assertThat(whole.notes()).singleElement().asString().contains("also fit a part of another condition: a.");
    }

    @Test
    void faultsAreNamedWithTheirLine() {
        assertRefused(TRIALS + trials("a", 10) + trials("a", 1), "line 12", "also at", "line 2");
        assertRefused(TRIALS + "a,interval,1,1,1,10,2", "line 2", "column correct");
        assertRefused(TRIALS + "a,interval,1,1,1,-10,1", "line 2", "column delta");
        assertRefused(TRIALS + "a,pitch,1,1,1,10,1", "line 2", "interval, frequency");
        assertRefused(PEOPLE + "a,interval,20,1.5,9", "line 2", "column day");
        assertRefused(PEOPLE + "a,interval,20,1,-9", "line 2", "column threshold");
        assertRefused(PEOPLE + "a,interval,20,1,9\na,interval,20,1,9", "line 3", "already has");
        assertRefused(PEOPLE + "a,interval,20,1,9\na,frequency,20,1,9", "line 2", "one condition");
        assertRefused("model," + PEOPLE + "x,a,interval,20,1,9\ny,a,interval,20,1,9", "line 3", "rows of one model");
        assertRefused("unit," + PEOPLE + "s,a,interval,20,1,0.009", "line 2", "measured in ms");
        assertRefused(MEANS + "interval,20,1,9,0", "line 2", "column n");
        assertRefused(MEANS + "interval,20,1,9,4,-1", "line 2", "column sd");
        assertRefused(MEANS + "interval,20,1,9,4,2,2", "line 2", "column se");
        assertRefused(MEANS + "interval,20,1,9,4\ninterval,20,1,8,4", "line 3", "already has");
        assertRefused("task,day,threshold,subject\ninterval,1,9,a", "interval-40 and interval-20", "column condition");
        assertRefused(PEOPLE + "a\0,interval,20,1,9", "line 2", "hidden character");
        assertRefused(PEOPLE + "a,interval,20,1,9\nsimulated-1,interval,20,1,9", "line 3", "never pooled");
        assertRefused(MEANS, "no rows");
        assertThatThrownBy(() -> read(PEOPLE + "a,interval,20,1,9", MEANS + "interval,20,2,9,4"))
                .hasMessageContaining("either its people or its means");
    }

    @Test
    void aSessionNearChanceIsABound() throws IOException {
        String guesses = IntStream.range(0, 20)
                .mapToObj(n -> "b,interval,1," + n / 10 + "," + n % 10 + (n % 2 == 0 ? ",30,1\n" : ",28,0\n"))
                .collect(Collectors.joining());
        DailyThresholds data = read(
                TRIALS + trials("a", 20) + guesses, "pc," + PEOPLE + "0.5,c,interval,20,1,40\n0.5,d,interval,20,1,\n");
        List<Bounded> found = data.details().get(0).sessions().stream()
                .map(session -> session.threshold().orElseThrow())
                .toList();
        assertThat(found)
                .extracting(Bounded::bound)
                .containsExactly(Bound.NONE, Bound.AT_LEAST, Bound.AT_LEAST, Bound.AT_LEAST);
        assertThat(found.get(1).value()).isBetween(28.0, 30.0);
        assertThat(found.get(2).value()).isEqualTo(40);
        // Guesses leave a 1-down 1-up track about where it starts.
        assertThat(found.get(3).value()).isBetween(10.0, 14.0);
        assertThat(data.groups().get(0).days().get(0).bound()).isEqualTo(Bound.AT_LEAST);
        assertThat(data.notes()).anyMatch(note -> note.contains("only a bound") && note.contains("3 of 4"));
    }

    @Test
    void aBoundIsStatedInWords() throws IOException {
        assertThat(read("bound," + MEANS + "At_Most,interval,20,1,12,4")
                        .groups()
                        .get(0)
                        .days()
                        .get(0)
                        .threshold())
                .isEqualTo(new Bounded(12, Bound.AT_MOST));
        assertRefused("bound," + PEOPLE + "yes,a,interval,20,1,9", "line 2", "at least");
    }

    @Test
    void anOptionalColumnIsFoundWithoutItsGaps() throws IOException {
        DailyThresholds data = read("task,trialsPerDay,day,threshold,n,S.D.,source\ninterval,20,1,12,4,3,made up");
        assertThat(data.groups().get(0).days()).containsExactly(new GroupCurve.DayMean(1, 12, 3, 4, Bound.NONE));
        assertThat(data.notes()).isEmpty();
    }

    @Test
    void aGroupOnAnotherScheduleIsAnalysedButNotFitted() throws IOException {
        DailyThresholds data = read("condition," + MEANS + "interval-20,interval,90,1,12,4");
        assertThat(data.groups().get(0).days().get(0).mean()).isEqualTo(12);
        AuditoryStudy study = AuditoryStudy.read(folder.resolve("study.toml"));
        assertThatThrownBy(() -> AuditoryFit.of(study, data, Workers.of(1), new Journal(folder)))
                .hasMessageContainingAll("interval-20", "another number of trials");
    }
}
