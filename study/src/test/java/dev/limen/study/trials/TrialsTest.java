package dev.limen.study.trials;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.starters.Starter;
import dev.limen.vision.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TrialsTest {
    private static final String HEADER =
            "subject,session,block,trial,feature,identity,response_feature,response_identity,contrast\n";
    private static final String CLEAN =
            HEADER + "simulated-é,1,1,1,0deg,3,45deg,3,0.5\nsimulated-é,1,1,2,0deg,4,0deg,8,0.5\n";

    @TempDir
    private static Path folder;

    private static VisualStudy study;

    @BeforeAll
    static void writeStudy() {
        study = VisualStudy.read(Starter.BARS.write(folder));
    }

    private static Trials read(byte[] bytes, String... by) throws IOException {
        return Trials.read(study, List.of(Files.write(folder.resolve("t.csv"), bytes)), List.of(by), new Inputs());
    }

    private static Trials read(String text, String... by) throws IOException {
        return read(text.getBytes(UTF_8), by);
    }

    private static Trials readWith(String override, String text) throws IOException {
        VisualStudy own = StudySource.read(folder.resolve("study.toml"), List.of(override), new Inputs())
                .visual(Workers.of(1));
        return Trials.read(own, List.of(Files.writeString(folder.resolve("t.csv"), text)), List.of(), new Inputs());
    }

    @Test
    void peopleInAColumnOfAnotherNameAreNotPooled() throws IOException {
        String text =
                HEADER.replace("subject", "participant") + "a,1,1,1,0deg,3,45deg,3,0.5\nb,1,2,1,0deg,3,45deg,3,0.5\n";
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("line 3", "subject=participant");
        assertThat(read(text, "participant").blocks()).hasSize(2);
        assertThat(read(text.replace("\nb,", "\na,")).blocks().keySet())
                .extracting(Condition::subject)
                .containsExactly("t");
    }

    /** Each session's rows have the contrasts 0.3, 0.1 and 0.2, under these numbers of their blocks and trials. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1,1 1,2 2,1       | 0.3 0.1 0.2
        2,1 1,2 1,1       | 0.2 0.1 0.3
        0,0 0,1 0,2       | 0.3 0.1 0.2
        1, 1, 1,          | 0.3 0.1 0.2
        1,3.0 1,2.0 1,1.0 | 0.2 0.1 0.3
        x,1 x,2 y,1       | 0.3 0.1 0.2
        """)
    void aLearnerMeetsTheTrialsInTheOrderDone(String numbers, String contrasts) throws IOException {
        StringBuilder text = new StringBuilder(HEADER);
        List<String> places = List.of(numbers.split(" "));
        for (int n = 0; n < 6; n++) {
            text.append("a,%d,%s,0deg,%d,0deg,3,%s\n"
                    .formatted(
                            1 + n / 3,
                            places.get(n % 3),
                            n + 1,
                            List.of(0.3, 0.1, 0.2).get(n % 3)));
        }
        Trials trials = readWith("design.trials_per_block=1", text.toString());
        assertThat(PersonHistory.of(study, trials, Optional.empty())
                        .get(0)
                        .sessions()
                        .values())
                .hasSize(2)
                .allSatisfy(session -> assertThat(session)
                        .extracting(trial -> "" + trial.condition().contrast())
                        .containsExactly(contrasts.split(" ")));
    }

    @Test
    void theStudysOwnFixationsAreKeptApart() throws IOException {
        String text = HEADER.replace("\n", ",fixation\n")
                + "a,1,1,1,0deg,3,45deg,3,0.5,up\na,1,2,1,0deg,3,45deg,3,0.5,down\n";
        assertThat(readWith("experiment.fixations={up=[1,1],down=[1,9]}", text)
                        .blocks()
                        .keySet())
                .extracting(Condition::levels)
                .containsExactly(List.of("down"), List.of("up"));
    }

    /** The table's last column is renamed, and the study has one setting changed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rt             | experiment.contrast=0.5      | `set` stimuli.contrast=0.5 `set` experiment.contrast=0.5
            rt             | stimuli.contrast=[0.1,0.2]   | the study has more than one
            rt             | experiment.track={trials=50} | experiment.track gives each trial its own
            Level          | seed=1                       | `column` contrast=level
            stimContrast   | seed=1                       | `column` contrast=stimcontrast
            noiseSigma     | seed=1                       | `column` noise_sd=noisesigma
            masked         | seed=1                       | `column` mask=masked
            """)
    void refusesToGuessWhatWasShown(String column, String override, String message) {
        assertThatThrownBy(() -> readWith(override, CLEAN.replace("contrast", column)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void leavesOutUnseenTrialsAndThoseThatHadLessToLearnFrom() throws IOException {
        String text = HEADER.replace("contrast", "contrast,flags") + """
                a,1,1,4,0deg,2,0deg,2,0.5,repeated
                a,1,1,3,0deg,3,0deg,3,0.5,
                a,1,1,2,0deg,4,0deg,4,0.5,hidden dropped_frames
                a,1,1,1,0deg,5,0deg,5,0.5,dropped_frames
                a,1,2,1,0deg,6,,,0.5,Interrupted
                a,1,2,2,0deg,7,0deg,7,0.5,
                """;
        Trials trials = read(text);
        assertThat(trials.blocks().values())
                .containsExactly(
                        List.of(new Block("0deg", List.of(new Block.Trial(1, "5", Optional.of("0deg"), "5")))));
        assertThat(String.join(" ", trials.notes()))
                .contains(
                        "flagged hidden, interrupted or repeated: 3.",
                        "block was hidden, interrupted or repeated: 2.",
                        "the others: 1.");
    }

    static Stream<byte[]> savedForms() {
        return Stream.concat(
                Stream.of(
                                CLEAN,
                                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                                CLEAN.replace(',', ';').replace('.', ','),
                                CLEAN.replace(',', '\t'),
                                CLEAN.replace(",", " , "),
                                CLEAN.replace("\n", ",,\n,,,\n\n"),
                                CLEAN.replaceAll("[^,\n]+", "\"$0\""),
                                "Pilot, January\n\n" + CLEAN,
                                CLEAN + HEADER,
                                CLEAN.replace("response_identity", "Response Identity")
                                        .replace("0deg", "0DEG"),
                                CLEAN.replace(",3,", ",3.0,").replace(",1,0deg", ",1.0,0deg"),
                                CLEAN.replace("é", "e\u0301"))
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(CLEAN.getBytes(UTF_16)));
    }

    @ParameterizedTest(name = "form {index}")
    @MethodSource("savedForms")
    void readsAFileAsPeopleSaveIt(byte[] bytes) throws IOException {
        Block block = new Block(
                "0deg",
                List.of(
                        new Block.Trial(1, "3", Optional.of("45deg"), "3"),
                        new Block.Trial(2, "4", Optional.of("0deg"), "8")));
        assertThat(read(bytes).blocks())
                .hasSize(1)
                .containsEntry(new Condition("simulated-é", "none", List.of(), 0.5, 20), List.of(block));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulated-é,1,1,3,ear,4,0deg,8,0.5   | line 4: column feature has "ear", but the study has no such feature; use one of: 0deg
            simulated-é,1,1,3,0deg,9,0deg,8,0.5  | line 4: column identity has "9"
            simulated-é,1,1,3,0deg,4,0deg,x,0.5  | line 4: column response_identity has "x"
            simulated-é,1,2,0,0deg,4,0deg,8,0.5  | line 4: column trial has 0, but trials count from 1 to 4
            simulated-é,1,1,2,0deg,4,0deg,8,0.5  | line 4: this trial is also at
            simulated-é,1,1,3,90deg,4,0deg,8,0.5 | line 4: the feature is 90deg, but 0deg in the same block
            simulated-é,1,1,3,0deg,4,0deg,8,0.6  | line 4: the mask, contrast, noise or a `by` column changes within a block
            simulated-é,1,2,1,0deg,4,0deg,8,-1   | line 4: contrast must be a number from 0
            simulated-é,1,2,1,0deg,4,0deg,8,0,5  | line 4: the row has more cells than the header
            ,1,2,1,0deg,4,0deg,8,0.5             | line 4: column subject is empty
            """)
    void namesTheRowThatItCannotUse(String row, String message) {
        assertThatThrownBy(() -> read(CLEAN + row))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("t.csv, " + message);
    }

    @Test
    void namesWhatIsWrongWithAWholeFile() {
        assertThatThrownBy(() -> read(CLEAN.replace(",trial,", ",n,")))
                .hasMessageContaining("no column trial; the columns found are subject,");
        assertThatThrownBy(() -> read(CLEAN, "fixation")).hasMessageContaining("no column fixation");
        assertThatThrownBy(() -> read(HEADER)).hasMessageContaining("no trials");
        assertThatThrownBy(() -> read("")).hasMessageContaining("empty");
        assertThatThrownBy(() -> read(CLEAN.getBytes(ISO_8859_1))).hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> read(CLEAN + "\"open,1\n")).hasMessageContaining("not a readable table");
    }

    @Test
    void countsWhatItLeavesOut() throws IOException {
        Trials trials = read(CLEAN.replace("contrast\n", "contrast,rt\n") + "simulated-é,1,1,3,0deg,4,NA,NA,0.5\n");
        assertThat(String.join(" ", trials.notes()))
                .contains("no response: 1.", "Unfinished blocks: 1.", "not used: rt.");
    }

    @Test
    void leavesOutInstructionsAndPsychoPysNone() throws IOException {
        Trials trials = read(CLEAN + "simulated-é,1,,,,,,,\nsimulated-é,1,1,3,0deg,4,None,None,0.5\n");
        assertThat(trials.blocks()).isEqualTo(read(CLEAN).blocks());
        assertThat(String.join(" ", trials.notes())).contains("instructions: 1.", "no response: 1.");
    }

    @Test
    void aStudyMapsColumnsAndStillReadsLimensOwn() throws IOException {
        Path file = folder.resolve("mapped.toml");
        Files.writeString(file, Files.readString(folder.resolve("study.toml")) + "\n[columns]\nsubject = 'Who'\n");
        for (String text : List.of(CLEAN.replace("subject", "who"), CLEAN)) {
            Path data = Files.writeString(folder.resolve("mapped.csv"), text);
            Trials trials = Trials.read(VisualStudy.read(file), List.of(data), List.of(), new Inputs());
            assertThat(trials.blocks()).isEqualTo(read(CLEAN).blocks());
        }
    }

    @Test
    void blockNumbersMayStartAgainForEachCondition() throws IOException {
        Trials trials = read(
                HEADER.replace("\n", ",Fixation\n")
                        + "simulated,1,1,1,0deg,3,,3,0.5,up\nsimulated,1,1,1,90deg,3,,3,0.5,down\n",
                "fixation");
        assertThat(trials.blocks().keySet())
                .extracting(Condition::levels)
                .containsExactly(List.of("down"), List.of("up"));
    }

    @Test
    void readsBackWhatItWrites() throws IOException {
        Trials simulated = Trials.simulate(study, 2, 30, Workers.of(1));
        assertThat(read(simulated.table("trials").csv().bytes()).blocks()).isEqualTo(simulated.blocks());
        Trials formula = read(CLEAN.replace("simulated-é", "=simulated()"));
        assertThat(read(formula.table("trials").csv().bytes()).blocks()).isEqualTo(formula.blocks());
    }
}
