package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the subject from a file's name. */
final class SubjectNames {
    private static final String SUBJECT = "{subject}";

    private final Optional<String> typed;
    private final Pattern pattern;
    private final int depth;
    private final Omissions notes;
    private final Map<String, Path> files = new HashMap<>();

    SubjectNames(Optional<String> typed, Omissions notes) {
        this.typed = typed;
        this.notes = notes;
        String whole = Labels.composed(typed.orElse(SUBJECT)).replace('\\', '/');
        String[] sides = whole.split(Pattern.quote(SUBJECT), -1);
        if (sides.length != 2) {
            throw new InvalidInputException(parameter("subject_from_name") + " " + whole
                    + ": the pattern needs {subject} once, as in \"{subject}_*\"");
        }
        pattern = Pattern.compile(
                glob(sides[0]) + "([^/]+?)" + glob(sides[1]), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        depth = whole.split("/", -1).length;
    }

    private static String glob(String text) {
        return Pattern.quote(text).replace("*", "\\E[^/]*?\\Q");
    }

    static String stem(String name) {
        return name.replaceFirst("(?<=[^/])\\.\\w+$", "");
    }

    /** Whether the name counts even where a column gives the subject. */
    boolean isAskedFor() {
        return typed.isPresent();
    }

    String of(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        int names = whole.getNameCount();
        String name = Labels.composed(
                whole.subpath(Math.max(0, names - depth), names).toString().replace('\\', '/'));
        String subject = Stream.of(stem(name), name)
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        file + ": the name does not fit " + parameter("subject_from_name") + " " + typed.orElse(SUBJECT)
                                + "; change the pattern, in which * stands for any text"));
        Path namesake = files.put(subject, file);
        if (typed.isEmpty() && namesake != null) {
            throw new InvalidInputException(namesake + " and " + file + " have no column subject, and one name; add"
                    + " " + parameter("subject_from_name")
                    + " \"{subject}/*\" if the folders name the people, or \"{subject}\" if the files do");
        }
        notes.name(
                typed.isPresent()
                        ? "Subjects taken from file names"
                        : "Subjects taken from file names, as there is no column subject (" + parameter("column")
                                + " subject=COL names one)",
                subject);
        return subject;
    }
}
