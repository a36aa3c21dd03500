package dev.limen.study.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.jobs.AuditoryFit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Auditory tables as labs keep them. All of the numbers are made up. */
class AuditoryFormsTest {
    private static final String PEOPLE = "subject,day,threshold\n";

    @TempDir
    private Path folder;

    private String conditions = "{ task = 'frequency', trials_per_day = 20 }";
    private List<String> order = List.of();

    private AuditoryStudy study() throws IOException {
        return AuditoryStudy.read(Files.writeString(folder.resolve("study.toml"), """
                paradigm = "auditory"
                design = { days = 3 }
                track = { down = 1, trials = 10, frequency = { start = 12, steps = [2] } }
                conditions = [""" + conditions + "]"));
    }

    private DailyThresholds read(String... tables) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String table : tables) {
            files.add(Files.writeString(folder.resolve("data" + files.size() + ".csv"), table));
        }
        return DailyThresholds.read(study(), DataFiles.of(files), order, new Inputs());
    }

    private List<String> means(String... tables) throws IOException {
        return read(tables).groups().stream()
                .flatMap(curve -> curve.days().stream())
                .map(day -> day.day() + ":" + day.mean())
                .toList();
    }

    private List<Double> blocks(String table) throws IOException {
        return read(table).details().get(0).sessions().get(0).blockThresholds();
    }

    private void assertRefused(String words, String... tables) {
        assertThatThrownBy(() -> read(tables))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words);
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", "", "\n"));
    }

    /** A track that goes from 12 to and fro between 10 and 8, raised by some amount. */
    private static String trial(int n, int raised) {
        return (raised + (n == 0 ? 12 : n % 2 == 1 ? 10 : 8)) + (n == 0 || n % 2 == 1 ? ",1" : ",0");
    }

    @Test
    void theStudyOrTheConditionGivesTheTaskAndItsTrials() throws IOException {
        DailyThresholds.Group group =
                read("listener,day,threshold\na,1,9\nb,1,7").details().get(0);
        assertThat(group.curve().condition()).isEqualTo("frequency-20");
        assertThat(group.trialsPerDay()).containsEntry(1, 20);
        assertThat(group.onSchedule()).isTrue();
        assertThat(group.sessions()).hasSize(2);
        conditions += ", { task = 'interval', trials_per_day = 20 }";
        assertRefused("no column task", PEOPLE + "a,1,9");
        assertThat(read("condition," + PEOPLE + "interval-20,a,1,9").groups())
                .extracting(GroupCurve::task)
                .containsExactly(Task.INTERVAL);
    }

    @Test
    void aDaysThresholdsAreAveragedButCopiesAndNamesakesAreNot() throws IOException {
        assertThat(means(PEOPLE + "a,1,9\na,1,9\na,1,12\na,2,5")).containsExactly("1:10.0", "2:5.0");
        assertThat(means("block," + PEOPLE + "1,a,1,9", "block," + PEOPLE + "2,a,1,7"))
                .containsExactly("1:8.0");
        assertRefused("already has", PEOPLE + "a,1,9\na,2,5\na,1,9\na,2,5");
        assertRefused("already has", PEOPLE + "a,1,9", PEOPLE + "a,1,7");
        assertRefused("already has", "block," + PEOPLE + "1,a,1,9\n1,a,1,7");
        assertRefused("already has", "trials_per_day," + PEOPLE + "20,a,1,9\n40,a,1,7");
        assertRefused("condition=COL", "group," + PEOPLE + "x,1,1,9\ny,1,1,7");
        assertRefused("condition=group", "group," + PEOPLE + "x,1,2020-05-04,9\ny,1,2020-06-04,7");
        assertRefused("subject=id", "id,day,threshold\n1,1,9\n2,1,7");
        assertThat(means("condition," + PEOPLE + "x,1,1,9\ny,1,1,7")).containsExactly("1:9.0", "1:7.0");
    }

    @Test
    void numbersShiftOnlyIfTheyStartBelowOne() throws IOException {
        assertThat(means(PEOPLE + "a,0,9\na,2,5")).containsExactly("1:9.0", "3:5.0");
        assertThat(read(PEOPLE + "a,0,9").notes()).anyMatch(note -> note.contains("Day 0 is taken"));
        assertThat(means(PEOPLE + "a,2,9\na,03,5\nb,3,7")).containsExactly("2:9.0", "3:6.0");
        assertThat(means("day,threshold,n\nday0,9,4\nday1,5,4")).containsExactly("1:9.0", "2:5.0");
    }

    @Test
    void datesSkipTheStudysDaysOfRest() throws IOException {
        String table = PEOPLE + "a,2020-05-08,5\na,2020-05-04,9\nb,2020-06-01,7\nb,2020-06-03,3";
        assertThat(means(table)).containsExactly("1:8.0", "2:4.0");
        conditions = "{ task = 'frequency', trials_per_day = [20, 0, 20] }";
        assertThat(means(table)).containsExactly("1:8.0", "3:4.0");
    }

    @Test
    void labelsTakeTheirPlaceInTheOrder() throws IOException {
        String table = PEOPLE + "a,post,5\na,pre1,9\na,pre2,7";
        assertRefused("order", table);
        order = List.of("pre*", "2", "post");
        assertThat(means(table)).containsExactly("1:8.0", "3:5.0");
        AuditoryStudy study = study();
        assertThatThrownBy(() -> AuditoryFit.everyDay(study, List.of("pre", "post")))
                .hasMessageContaining("every day");
    }

    @Test
    void blocksEndWithTheStudysTrackOrWhereTrialsStartAgain() throws IOException {
        assertThat(blocks("day,delta,correct\n" + rows(20, n -> "1," + trial(n % 10, n / 10 * 20))))
                .containsExactly(9.0, 29.0);
        assertThat(blocks("day,trial,delta,correct\n"
                        + rows(28, n -> "1," + n % 14 + "," + trial(n % 14, n / 14 * 20))))
                .containsExactly(9.0, 29.0);
    }

    @Test
    void labelsPartInterleavedTracksAndNothingElse() throws IOException {
        String header = "day,block,trial,label,delta,correct\n";
        for (int each : List.of(1, 2)) {
            assertThat(blocks(header
                            + rows(20, n -> "1,1," + n / each + ",t" + n % 2 + "," + trial(n / 2, n % 2 * 20))))
                    .containsExactly(9.0, 29.0);
        }
        assertThat(blocks("day,track,delta,correct\n" + rows(20, n -> "1," + n % 2 + "," + trial(n / 2, n % 2 * 20))))
                .containsExactly(9.0, 29.0);
        assertThat(blocks(header + rows(30, n -> "1,1," + n + ",sound" + n % 2 + "," + trial(n, 0))))
                .containsExactly(9.0);
    }

    @Test
    void aTrackThatMultipliesHasAGeometricMean() throws IOException {
        IntFunction<String> trial = n -> List.of("16,1", "8,1", "4,0", "8,0").get(n % 4);
        assertThat(blocks("day,block,delta,correct\n" + rows(21, n -> "1,1," + trial.apply(n)))
                        .get(0))
                .isCloseTo(8, within(1e-9));
        String full =
                "task,day,block,trial,delta,correct\n" + rows(21, n -> "frequency,1,1," + n + "," + trial.apply(n));
        assertThat(blocks(full).get(0)).isCloseTo(8, within(1e-9));
        assertThat(read(full).notes()).anyMatch(note -> note.contains("track.scale=geometric"));
    }

    @Test
    void otherTasksArePointedToLearning() {
        assertRefused("limen learning DATA --over day --level delta", "day,delta,correct\n1,-3,1");
        assertRefused("limen learning DATA --over day --response", "day,correct\n1,1");
    }
}
