package dev.limen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A Markdown page of the manual. */
record Page(Path file, String text) {
    private static final Pattern FENCE = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

    /** A fenced block, and the paragraph that leads to it. */
    record Fence(String language, String code, String lead) {

        /** The words of each command of a shell block. */
        List<List<String>> commands() {
            return code.replace("\\\n", " ")
                    .lines()
                    .map(line -> WORD.matcher(line.replaceFirst("\\s#.*", ""))
                            .results()
                            .map(word -> word.group().replaceAll("^[\"']|[\"']$", ""))
                            .toList())
                    .toList();
        }
    }

    static Page at(Path file) throws IOException {
        return new Page(file, Files.readString(file).replace("\r\n", "\n"));
    }

    static Page named(String name) throws IOException {
        return at(Path.of("../docs", name));
    }

    List<Fence> fences() {
        return FENCE.matcher(text)
                .results()
                .map(fence -> {
                    String before = text.substring(0, fence.start()).strip();
                    return new Fence(fence.group(1), fence.group(2), before.substring(before.lastIndexOf("\n\n") + 1));
                })
                .toList();
    }

    List<String> code(String language) {
        return fences().stream()
                .filter(fence -> fence.language().equals(language))
                .map(Fence::code)
                .toList();
    }

    String prose() {
        return FENCE.matcher(text).replaceAll("");
    }
}
