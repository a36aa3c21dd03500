package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompilerDirectivesTest {
    /** As in the JVM, the first directive with a matching pattern decides, and a method that matches none gets C2. */
    private static boolean isDeniedC2(String method) throws IOException {
        String text = Files.readString(Path.of("src/main/jvm/compiler-directives.json"))
                .replaceAll("//.*", "");
        Matcher directives = Pattern.compile("(?s)match:\\s*(\\[.*?]|\".*?\")(.*?)(?=match:|\\z)")
                .matcher(text);
        while (directives.find()) {
            if (Pattern.compile("\"(.*?)\"")
                    .matcher(directives.group(1))
                    .results()
                    .anyMatch(
                            glob -> method.matches(Pattern.quote(glob.group(1)).replace("*", "\\E.*\\Q")))) {
                return directives.group(2).matches("(?s).*Exclude:\\s*true.*");
            }
        }
        return false;
    }

    @Test
    void aUsersOwnObserverGetsTheOptimisingCompiler() throws IOException {
        for (String folder : new String[] {"", "org/mylab/", "com/example/", "edu/ucsb/", "de/uni/", "io/github/me/"}) {
            assertThat(isDeniedC2(folder + "Sticky$WinStay$1.respond"))
                    .as(folder)
                    .isFalse();
        }
        assertThat(isDeniedC2("dev/limen/vision/ScalarEngine.play")).isFalse();
        assertThat(isDeniedC2("org/jfree/chart/JFreeChart.draw")).isTrue();
    }
}
