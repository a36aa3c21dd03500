package dev.limen.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.lab.design.PlannedTrial;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    @TempDir
    Path folder;

    private Lab open() {
        return Lab.open(
                TinyStudies.write(folder, TinyStudies.OPL, "experiment.blocks_per_session=20"),
                folder.resolve("a.db"),
                Clock.systemUTC());
    }

    @Test
    void namesThatAnAnalysisWouldConfuseAreRefused() {
        try (Lab lab = open()) {
            Run first = lab.add("007", "");
            Run second = lab.add("=a", "");
            for (String name : List.of("7", "7.0", "+7", "07.00", "'=A")) {
                assertThatThrownBy(() -> lab.join(name, "")).hasMessageContaining("cannot tell " + name);
            }
            assertThatThrownBy(() -> lab.rename(second, "7")).hasMessageContaining("named 007 already");
            lab.rename(first, "7");
            lab.add("P007", "");
            lab.add("P7", "");
            assertThat(lab.runs()).map(run -> lab.participant(run).name()).containsExactly("7", "=a", "P007", "P7");
        }
    }

    @Test
    void renamingAndWithdrawingLastAndChangeNoTrial() {
        Run.State before;
        String token;
        try (Lab lab = open()) {
            Run run = lab.join("simulated", "");
            TinyStudies.answer(lab, run);
            before = run.state();
            token = run.participant().token();
            lab.rename(run, "simulated 1");
            lab.setWithdrawn(run, true);
        }
        try (Lab lab = open()) {
            assertThatThrownBy(() -> lab.byToken(token)).hasMessageContaining("closed by the experimenter");
            assertThatThrownBy(() -> lab.join("simulated 1", "")).hasMessageContaining("withdrawn");
            assertThatThrownBy(() -> lab.join("simulated", "")).hasMessageContaining("renamed simulated 1");
            lab.setWithdrawn(lab.runs().get(0), false);
            assertThat(lab.byToken(token)).contains(lab.join("Simulated 1", ""));
            assertThat(lab.runs().get(0).state()).isEqualTo(before);
        }
    }

    private static void answer(Lab lab, Run run, int trials, IntPredicate right, int showings) {
        lab.store().together(() -> {
            for (int n = 0; n < trials; n++) {
                PlannedTrial trial = run.state().step().orElseThrow().trial();
                int choice = lab.experiment().choices(trial).stream()
                        .filter(one -> lab.experiment().isCorrect(trial, one) == right.test(trial.number()))
                        .findFirst()
                        .orElseThrow();
                for (int showing = 0; showing < showings; showing++) {
                    run.open("tab");
                    run.start("tab", trial.number());
                }
                run.answer("tab", trial.number(), choice, 0, TinyStudies.presentation());
            }
        });
    }

    @Test
    void aBadStretchIsReportedAfterAGoodOneAndForgottenOnceItIsOver() {
        try (Lab lab = open()) {
            Run run = lab.add("simulated", "");
            answer(lab, run, 60, number -> number % 5 < 3, 1);
            assertThat(lab.warnings(run)).isEmpty();
            answer(lab, run, 50, number -> number % 3 == 0, 1);
            answer(lab, run, 10, number -> number % 3 == 0, 2);
            assertThat(lab.warnings(run))
                    .satisfiesExactly(
                            first -> assertThat(first).contains("20 of the last 60", "guessing gives 20"),
                            second -> assertThat(second).contains("10 of the last 60 (repeated)"));
            answer(lab, run, 20, number -> true, 1);
            assertThat(lab.warnings(run)).singleElement().asString().startsWith("Many flagged");
        }
    }
}
