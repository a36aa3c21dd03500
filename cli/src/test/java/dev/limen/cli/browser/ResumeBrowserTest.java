package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.Workers;
import dev.limen.cli.Main;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.lab.store.Store;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class ResumeBrowserTest {
    private static final String STUDY = Served.letters("blocks_per_session = 3\ntrack = { down = 1 }\n");

    @TempDir
    Path folder;

    @Test
    void anAnswerGivenToAKilledServerIsSavedOnceWhenItIsBack(Browser page) throws Exception {
        Files.writeString(folder.resolve("study.toml"), STUDY);
        Process server = serve(0);
        try {
            String link = firstLine(server);
            page.open(link).at("instructions").space().at("session");
            page.space().at("choice").press("c").at("feedback").space().at("choice");
            server.destroyForcibly().waitFor();
            assertThat(page.press("d").shows("Reconnecting").text()).doesNotContain("it was");

            server = serve(URI.create(link).getPort());
            assertThat(firstLine(server)).isEqualTo(link);
            assertThat(page.at("feedback").text()).doesNotContain("Reconnecting");
            page.space().at("choice").press("h").at("feedback").space().at("done");
        } finally {
            server.destroyForcibly().waitFor();
        }
        try (Store store = Store.open(folder.resolve("lab.db"), Workers.all())) {
            List<Answered> trials = store.trials(store.participants().get(0));
            assertThat(trials).map(Answered::choice).containsExactly(0, 1, 2);
            assertThat(trials).flatMap(Answered::flags).isEmpty();
            double second = VisualExperiment.image(trials.get(1).trial()).contrast();
            double third = VisualExperiment.image(trials.get(2).trial()).contrast();
            assertThat(third < second).isEqualTo(trials.get(1).correct());
        }
    }

    @Test
    void aReloadAndASecondTabLoseAndDoubleNothing(Browser page) throws IOException {
        try (Served served = new Served(folder, STUDY)) {
            page.open(served.link()).at("instructions").space().at("session");
            page.space().at("choice").press("c").at("feedback").space().at("choice");
            page.open(served.link()).at("instructions").space().at("resume");
            assertThat(page.text()).contains("1 of 3 trials");
            page.space().at("choice").press("d").at("feedback");

            page.newTab().open(served.link()).at("instructions");
            page.firstTab().space().at("elsewhere").click("section > button").at("resume");
            page.space().at("choice").press("h").at("feedback").space().at("done");

            assertThat(served.trials()).map(Answered::choice).containsExactly(0, 1, 2);
            assertThat(served.trials()).map(Answered::showings).containsExactly(1, 2, 1);
        }
    }

    @Test
    void anAnswerThatCannotBeSavedIsKeptWithoutFeedback(Browser page) throws IOException, SQLException {
        try (Served served = new Served(folder, STUDY);
                Connection connection = DriverManager.getConnection("jdbc:sqlite:" + served.database);
                Statement sql = connection.createStatement()) {
            page.open(served.link())
                    .at("instructions")
                    .space()
                    .at("session")
                    .space()
                    .at("choice");
            sql.execute("CREATE TRIGGER no_room BEFORE INSERT ON trials BEGIN SELECT RAISE(ABORT, 'disk full'); END");
            assertThat(page.press("d").shows("cannot save").text()).doesNotContain("it was");
            page.newTab().open(served.server.experimenterLink()).shows("Trials cannot be saved");

            sql.execute("DROP TRIGGER no_room");
            page.firstTab().space().at("feedback");
            assertThat(served.trials()).map(Answered::choice).containsExactly(1);
        }
    }

    @Test
    void anAnswerOutlivesItsPageAndItsFeedbackIsShownAfterAll(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.faces("[experiment]\nduration_s = 0.05\npixel_scale = 1\n"))) {
            page.open(served.link()).at("instructions").space().at("session");
            for (boolean arriving : List.of(false, true)) {
                Gestures.disconnect(page.space().at("choice"), arriving);
                page.click(".cell[value='6']").shows("Reconnecting");
                page.open(served.link()).at("instructions").space().at("resume");
                String identity = VisualExperiment.image(
                                served.trials().get(arriving ? 1 : 0).trial())
                        .identity();
                assertThat(page.text()).contains("Your last answer was Carl", "it was " + identity);
                assertThat(page.all(".picked", "value")).containsExactly("6");
            }
            assertThat(served.trials()).map(Answered::choice).containsExactly(6, 6);
            assertThat(served.trials()).flatMap(Answered::flags).isEmpty();
        }
    }

    @Test
    void anOlderTabGetsNoVerdictOnAPickThatDidNotCount(Browser page) throws IOException {
        try (Served served = new Served(folder, STUDY)) {
            page.open(served.link())
                    .at("instructions")
                    .space()
                    .at("session")
                    .space()
                    .at("choice");
            page.newTab().open(served.link()).at("instructions").space().at("session");
            page.space().at("choice").press("c").at("feedback");
            assertThat(page.firstTab().press("d").at("elsewhere").text()).doesNotContain("it was");
            assertThat(page.space().at("resume").text()).contains("Your last answer was C");
            assertThat(served.trials()).map(Answered::choice).containsExactly(0);
        }
    }

    private Process serve(int port) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "--add-modules=jdk.incubator.vector",
                        "-Djava.awt.headless=true",
                        // A killed process leaves SQLite's native library behind.
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        "study.toml",
                        "--db=lab.db",
                        "--subject=Ada",
                        "--port=" + port)
                .directory(folder.toFile())
                .redirectError(folder.resolve("stderr").toFile())
                .start();
    }

    private String firstLine(Process server) throws IOException {
        String line = server.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(line).as(Files.readString(folder.resolve("stderr"))).startsWith("http://127.0.0.1:");
        return line;
    }
}
