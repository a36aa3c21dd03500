package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A seed gives the same bytes in JVMs that differ in vector width, threads and locale. */
class ReproducibilityTest {
    @TempDir
    private Path folder;

    private static List<String> command(Path out, int threads) {
        return List.of(
                "simulate",
                Run.EXAMPLES.resolve("bars/study.toml").toString(),
                "--no-report",
                "--set=design.blocks=40000",
                "--threads=" + threads,
                "--out=" + out);
    }

    private Run fork(List<String> options, List<String> arguments) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(options);
        line.add(Main.class.getName());
        line.addAll(arguments);
        return Run.forked(folder, line);
    }

    private static List<String> auditory(Path out, int threads) {
        return List.of(
                "simulate",
                TrainTest.STUDY.toString(),
                "--no-report",
                "--set=design={ days = 2, subjects = 2 }",
                "--threads=" + threads,
                "--out=" + out);
    }

    /** A processor with narrower vectors than are asked for uses its own width. */
    @ParameterizedTest
    @CsvSource({"16, 1, de, false", "32, 3, tr, false", "64, 2, ar, false", "16, 3, de, true"})
    void givesTheSameTables(int vectorBytes, int threads, String language, boolean auditory) throws Exception {
        Path here = folder.resolve("here");
        Path there = folder.resolve("there");
        Run.ok((auditory ? auditory(here, 2) : command(here, 2)).toArray());
        List<String> options = List.of(
                "--add-modules=jdk.incubator.vector",
                "-XX:MaxVectorSize=" + vectorBytes,
                "-Duser.language=" + language);
        assertThat(fork(options, auditory ? auditory(there, threads) : command(there, threads))
                        .status())
                .isZero();
        // The record holds the hash of every table.
        assertThat(there.resolve("run.json"))
                .hasSameBinaryContentAs(here.resolve("run.json"))
                .content()
                .contains(".csv");
    }

    /** Not an oracle: it fails if a JDK, a processor or a change to Limen alters what a published seed gives. */
    @Test
    void givesTheSameNumbersEverywhere() throws IOException {
        Run.ok(command(folder, 2).toArray());
        assertThat(Files.readAllLines(folder.resolve("weights.csv")).get(5))
                .isEqualTo("ideal,0.05,none,0deg,2,0deg,0.647002568,0.00158260485,20,main");
    }

    @Test
    void namesTheOptionThatAddsTheVectorApi() throws Exception {
        assertThat(fork(List.of(), command(folder.resolve("out"), 1)).err())
                .contains("--add-modules jdk.incubator.vector");
    }
}
