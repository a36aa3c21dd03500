package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Uses the packaged archive from a path with spaces, through a link, and with no home folder for a cache. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    private static final String NAME = System.getProperty("limen.distribution");

    @TempDir
    private static Path folder;

    private static Path home;
    private static String limen;

    @BeforeAll
    static void unpack() throws Exception {
        Path place = Files.createDirectory(folder.resolve("my programs"));
        String archive = Path.of("target", NAME + ".tar.gz").toAbsolutePath().toString();
        assertThat(run(Map.of(), "tar", "-xzf", archive, "-C", place.toString()).status())
                .isZero();
        assertThat(place.toFile().list()).containsExactly(NAME);
        home = place.resolve(NAME);
        limen = Files.createSymbolicLink(folder.resolve("limen"), folder.relativize(home.resolve("bin/limen")))
                .toString();
    }

    @Test
    void simulatesWithoutAWarningUnderTheUsersCollector() throws Exception {
        Run run = run(
                Map.of("LIMEN_JAVA_OPTS", "-XX:+UseParallelGC"),
                limen,
                "simulate",
                home.resolve("examples/letters/study.toml").toString(),
                "--set=design.blocks=1000",
                "--no-report",
                "--out=my results");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(folder.resolve("my results/performance.csv")).isNotEmptyFile();
    }

    @Test
    void stopsWithTheReasonWithoutFusedMultiplyAdd() throws Exception {
        for (String study : List.of("letters", "auditory")) {
            String file = home.resolve("examples/" + study + "/study.toml").toString();
            Run run = run(Map.of("LIMEN_JAVA_OPTS", "-XX:-UseFMA"), limen, "simulate", file, "--out=no fma");
            assertThat(run.err()).contains("fused multiply-add").hasLineCount(1);
            assertThat(run.status()).isEqualTo(1);
        }
    }

    /** A library's own files are in a folder of its name. Any other is named at the head of its licence's text. */
    @Test
    void carriesTheLicenceOfEveryLibrary() throws Exception {
        Path licenses = home.resolve("licenses");
        List<String> folders = List.of(licenses.toFile().list());
        StringBuilder heads = new StringBuilder();
        for (String text : List.of("README.txt", "BSD-2-Clause.txt", "BSD-3-Clause.txt", "MIT.txt")) {
            heads.append(Files.readString(licenses.resolve(text)));
        }
        for (String jar : home.resolve("lib").toFile().list()) {
            String name = jar.replaceFirst("-\\d.*", "");
            String family = name.replaceFirst("^(jetty|limen)-.*", "$1-*");
            assertThat(folders.stream()
                                    .anyMatch(own -> own.startsWith(name + "-")
                                            && licenses.resolve(own).toFile().list().length > 0)
                            || heads.toString().contains(family))
                    .as(jar)
                    .isTrue();
        }
    }

    @Test
    void readsAccentsWhateverTheLocale() throws Exception {
        // In a script, since this JVM's own locale may be unable to pass them on.
        Files.writeString(folder.resolve("accents.sh"), """
                printf 'subject,x,k,n\\nZoë,1,6,10\\nZoë,2,9,10\\nAnn,1,6,10\\nAnn,2,9,10\\n' >é.csv
                "$1" psychometric é.csv --level x --correct k --total n --afc 2 --by subject \\
                    --where 'subject!=Zoë' --no-report --out accents
                rm é.csv
                """);
        for (Map<String, String> locale : List.of(
                Map.<String, String>of(),
                Map.of("LC_ALL", "POSIX"),
                Map.of("LANG", "xx_XX.UTF-8"),
                Map.of("LANG", "C.UTF-8", "LC_TIME", "xx_XX.UTF-8"))) {
            Run run = run(locale, "sh", "accents.sh", limen);
            assertThat(run.err()).isEmpty();
            assertThat(run.out()).contains("Ann").doesNotContainPattern("(?m)^Zo");
        }
    }

    @Test
    void aMissingJavaGetsOneLine() throws Exception {
        assertRefused(Map.of("JAVA_HOME", folder.toString()), "has no bin/java");
        Path tools = Files.createDirectory(folder.resolve("tools"));
        assertThat(run(Map.of(), "sh", "-c", "ln -s $(command -v dirname) $(command -v readlink) tools")
                        .status())
                .isZero();
        assertRefused(Map.of("JAVA_HOME", "", "PATH", tools.toString()), "Java was not found");
        // JUnit warns about links that lead out of its folder.
        Files.delete(tools.resolve("dirname"));
        Files.delete(tools.resolve("readlink"));
    }

    @Test
    void anUnfitJavaGetsOneLine() throws Exception {
        assertRefused(jdk("JAVA_VERSION=\"1.8.0_412\""), "Java 1.8.0_412, which is too old");
        assertRefused(jdk("JAVA_VERSION=\"16\""), "Java 16, which is too old");
        assertRefused(jdk("JAVA_VERSION=\"21.0.1\"\nMODULES=\"java.base\""), "lacks the module jdk.incubator.vector");
    }

    @Test
    void bashCompletes() throws Exception {
        assertThat(completed("si")).isEqualTo("simulate");
        assertThat(completed("power --no-r")).isEqualTo("--no-report");
        assertThat(completed("new id")).isEqualTo("identification");
        assertThat(completed("reproduce f")).isEqualTo("faces");
    }

    @Test
    void theZipHoldsBothLaunchersReadyToRun() throws IOException {
        try (ZipFile zip = ZipFile.builder().setFile("target/" + NAME + ".zip").get()) {
            assertThat(zip.getEntry(NAME + "/bin/limen").getUnixMode() & 0777).isEqualTo(0755);
            assertThat(zip.getInputStream(zip.getEntry(NAME + "/bin/limen.cmd")))
                    .asString(StandardCharsets.US_ASCII)
                    .startsWith("@echo off\r\n");
        }
    }

    private static String completed(String words) throws Exception {
        String script = ". \"$0\"; COMP_WORDS=($1); COMP_LINE=$1; COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_limen; echo \"${COMPREPLY[@]}\"";
        String file = home.resolve("completion/limen.bash").toString();
        return run(Map.of(), "bash", "-c", script, file, "limen " + words).out().strip();
    }

    private static Map<String, String> jdk(String release) throws IOException {
        Path jdk = Files.createTempDirectory(folder, "a jdk");
        Files.writeString(jdk.resolve("release"), release + "\n");
        Path java = Files.createFile(Files.createDirectory(jdk.resolve("bin")).resolve("java"));
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return Map.of("JAVA_HOME", jdk.toString());
    }

    private static void assertRefused(Map<String, String> variables, String reason) throws Exception {
        Run run = run(variables, limen, "--help");
        assertThat(run.status()).isOne();
        assertThat(run.err()).hasLineCount(1).startsWith("limen: ").contains(reason, "JDK 17 or later");
    }

    private static Run run(Map<String, String> variables, String... command) throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
