package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the scripts of other-languages.md, with the interpreters that are on the PATH. */
@DisabledOnOs(OS.WINDOWS)
class OtherLanguagesTest {
    private static final String LAUNCHER = """
            #!/bin/sh
            exec "$TEST_JAVA" -XX:+UseSerialGC --add-modules jdk.incubator.vector dev.limen.cli.Main "$@"
            """;

    @TempDir
    private Path folder;

    private final Page page;

    OtherLanguagesTest() throws IOException {
        page = Page.named("guides/other-languages.md");
    }

    @Test
    void python() throws Exception {
        assumeTrue(shell("python3 --version") == 0);
        check("python3", "script.py", page.code("python").get(0));
    }

    @Test
    void r() throws Exception {
        assumeTrue(shell("command -v Rscript") == 0);
        check("Rscript", "script.R", page.code("r").get(0));
    }

    @Test
    void octave() throws Exception {
        assumeTrue(shell("command -v octave") == 0);
        Files.writeString(folder.resolve("read_limen.m"), page.code("matlab").get(0));
        check("octave --no-gui --norc", "script.m", page.code("matlab").get(1));
    }

    private void check(String interpreter, String name, String script) throws Exception {
        List<String> setUp = page.fences().get(0).commands().get(0);
        Run.ok(setUp.get(1), setUp.get(2), folder.resolve(setUp.get(3)));
        Path launcher = Files.writeString(folder.resolve("limen"), LAUNCHER);
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
        Files.writeString(folder.resolve(name), script);

        int status = shell(interpreter + " " + name);
        String output = Files.readString(folder.resolve("output"));
        assertThat(status).as(output).isZero();
        Path sweep = folder.resolve("my sweep/sweep.csv");
        double pc = Run.number(sweep, "pc", "observer", "ideal", "observers.*.internal_noise_sd", "20");
        assertThat(printed(output, "pc")).isCloseTo(pc, within(1e-5));
        assertThat(printed(output, "threshold")).isCloseTo(3, within(0.3));
    }

    private static double printed(String output, String name) {
        Matcher line = Pattern.compile("(?m)^" + name + ": (\\S+)").matcher(output);
        assertThat(line.find()).as(output).isTrue();
        return Double.parseDouble(line.group(1));
    }

    private int shell(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile());
        builder.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("TEST_JAVA", System.getProperty("java.home") + "/bin/java");
        return builder.start().waitFor();
    }
}
