package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the README and the docs to each other, and to the command line's help. */
class ManualTest {
    private static final String LINK = "\\]\\((?!https?:)([^)]+)\\)";
    private static final String OPTION = "(--[a-z][a-z-]*)";

    private final Page readme;
    private final List<Page> docs = new ArrayList<>();

    ManualTest() throws IOException {
        readme = Page.at(Path.of("../README.md"));
        try (Stream<Path> files = Files.walk(Path.of("../docs"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".md")).toList()) {
                docs.add(Page.at(file));
            }
        }
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page page : Stream.concat(Stream.of(readme), docs.stream()).toList()) {
            for (String link : all(LINK, page.prose())) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
                    broken.add(page.file() + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPage() {
        assertThat(all(LINK, readme.prose()))
                .containsAll(docs.stream()
                        .map(page ->
                                Path.of("..").relativize(page.file()).toString().replace('\\', '/'))
                        .toList());
    }

    @Test
    void everyCommandAndOptionIsDescribed() throws IOException {
        List<String> commands = all("(?m)^  ([a-z]+)  ", Run.ok("--help").out());
        assertThat(all(
                        "(?m)^\\| `limen ([a-z]+)",
                        Page.named("reference/commands.md").text()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(commands);
        List<String> described = all(OPTION, docs.stream().map(Page::prose).collect(Collectors.joining()));
        for (String command : commands) {
            assertThat(all(OPTION, Run.ok(command, "--help").out()))
                    .as(command)
                    .isNotEmpty()
                    .isSubsetOf(described);
        }
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path file) throws IOException {
        return all("(?m)^#+ (.*)", Page.at(file).prose()).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
