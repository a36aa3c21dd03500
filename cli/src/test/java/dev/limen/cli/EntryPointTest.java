package dev.limen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.commands.Command;
import dev.limen.commands.Limen;
import dev.limen.commands.Outputs;
import dev.limen.commands.Request;
import dev.limen.study.files.Table;
import dev.limen.study.files.TableColumn;
import dev.limen.study.files.internal.ResultTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link Limen#run} from Java, beside the command line. */
class EntryPointTest {
    private static final Workers ONE = Workers.of(1);

    @TempDir
    private Path folder;

    private Path counts = Path.of("");

    @BeforeEach
    void writeCounts() throws IOException {
        counts = Files.writeString(folder.resolve("counts.csv"), "x,k,n\n1,11,20\n2,15,20\n3,19,20\n");
    }

    private Request request() {
        return Request.of(Command.PSYCHOMETRIC, counts.toString())
                .with("level", "x")
                .with("correct", "k")
                .with("total", "n");
    }

    private Run typed(String option) {
        return Run.of(
                "psychometric",
                counts,
                "--level=x",
                "--correct=k",
                "--total=n",
                "--no-report",
                "--out",
                folder.resolve("out"),
                option);
    }

    @Test
    void givesTheCommandLinesTablesWithTheirTypesAndWritesNothing() {
        Outputs outputs = Limen.run(request().with("sigmoid", "logistic"), ONE);
        assertThat(folder.toFile().list()).containsOnly("counts.csv");
        assertThat(outputs.table("points").numbers("proportion")).containsExactly(0.55, 0.75, 0.95);
        assertThat(outputs.table("points").texts("n")).containsOnly("20");
        assertThat(outputs.run().options()).containsEntry("sigmoid", "logistic");

        Run run = typed("--sigmoid=logistic");
        assertThat(outputs.tables())
                .hasSize(2)
                .allSatisfy(table -> assertThat(folder.resolve("out").resolve(table.fileName()))
                        .hasBinaryContent(table.csv().bytes()));
        assertThat(folder.resolve("out/run.json"))
                .content()
                .containsIgnoringWhitespaces("{\"name\": \"fitted\", \"type\": \"number\", \"unit\": \"proportion\"}");

        assertThat(run.out()).contains("fix it with --afc.");
        assertThat(outputs.notes()).anyMatch(note -> note.endsWith("fix it with `afc`."));
        assertThat(new String(outputs.report().orElseThrow().files(ONE).get("report.html"), UTF_8))
                .contains("fix it with &#x60;afc&#x60;.");
    }

    @Test
    void aSweepsTableOutlivesItsJournal() {
        Request sweep = Request.of(Command.SWEEP, Run.EXAMPLES.resolve("bars/study.toml"))
                .with("set", "design.blocks=100")
                .with("vary", "stimuli.contrast=0.1,0.2");
        Outputs outputs = Limen.run(sweep, ONE);
        Table table = outputs.table("sweep");
        assertThat(table.schema()).startsWith(new TableColumn("stimuli.contrast", TableColumn.Type.NUMBER, ""));
        assertThat(table.numbers("stimuli.contrast")).containsOnly(0.1, 0.2);
        assertThat(outputs.files().values())
                .singleElement()
                .extracting(file -> file.bytes())
                .isEqualTo(table.csv().bytes());
        assertThat(outputs.report().orElseThrow().files(ONE)).containsKey("report.html");
    }

    @Test
    void onlyTheCommandLineTurnsParametersIntoFlagsAndTheUsersWordsStay() {
        assertThatThrownBy(() -> Limen.run(request().with("where", "--afc `afc`"), ONE))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        e -> assertThat(e.parameters()).containsExactly("where"))
                .hasMessageStartingWith("`where` --afc `afc`: write");
        typed("--where=--afc `afc`").assertRefused("--where --afc `afc`: write");
    }

    @Test
    void refusesRequestsThatDoNotFitTheCommand() {
        assertThatThrownBy(() -> request().with("acf", 2)).hasMessageContainingAll("no parameter \"acf\"", "afc");
        assertThatThrownBy(() -> request().with("afc", 2.5)).hasMessage("`afc` must be a whole number, not 2.5");
        assertThatThrownBy(() -> request().with("afc", 1L << 40)).hasMessageStartingWith("`afc` must be from");
        assertThatThrownBy(() -> request().with("sigmoid", "cubic")).hasMessageContaining("weibull");
        assertThatThrownBy(() -> Request.of(Command.FIT, "a", "b", "c")).hasMessageContaining("`study` and `data`");
        assertThatThrownBy(() -> Limen.run(Request.of(Command.THRESHOLD, "study.toml"), ONE))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("threshold needs `pc`");
    }

    @Test
    void aRowMustFitItsTablesDeclaration() {
        Table.Builder table = ResultTable.PROFILE.start();
        table.row(1, 440.0, "");
        for (List<Object> row :
                List.<List<Object>>of(List.of(1.5, 440.0, 0.0), List.of(1, "high", 0.0), List.of(1, 440.0))) {
            assertThatThrownBy(() -> table.row(row)).hasMessageContaining("does not fit");
        }
        assertThat(table.build().numbers("mean")).containsExactly(Double.NaN);
    }
}
