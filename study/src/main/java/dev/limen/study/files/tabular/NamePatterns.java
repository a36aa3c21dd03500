package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes columns from the names of a file and its folders. */
final class NamePatterns {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}/]+)}");

    /** Where one column is in a name. */
    private record NamePart(String typed, Pattern pattern, int group) {}

    private final Map<String, NamePart> parts = new LinkedHashMap<>();
    private final Omissions notes;
    private final Map<String, Path> files = new HashMap<>();

    NamePatterns(List<String> patterns, Omissions notes) {
        this.notes = notes;
        for (String typed : patterns) {
            String whole = Labels.composed(typed).replace('\\', '/');
            Pattern pattern = Pattern.compile(
                    Stream.of(FIELD.split(whole, -1)).map(NamePatterns::glob).collect(Collectors.joining("([^/]+?)")),
                    Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            int group = 0;
            boolean twice = false;
            for (Matcher field = FIELD.matcher(whole); field.find(); ) {
                twice |= parts.put(Labels.column(field.group(1)), new NamePart(whole, pattern, ++group)) != null;
            }
            if (group == 0 || twice || whole.contains("}{")) {
                throw new InvalidInputException(parameter("from_name") + " " + whole + ": the pattern needs each"
                        + " column once, in braces and with text between them, as in \"{subject}_day{day}_*\"");
            }
        }
    }

    /** A regular expression for text in which * stands for any part of a name. */
    static String glob(String text) {
        return Pattern.quote(text).replaceAll("\\*+", Matcher.quoteReplacement("\\E[^/]*?\\Q"));
    }

    static String stem(String name) {
        return name.replaceFirst("(?<=[^/])\\.\\w+$", "");
    }

    Set<String> columns() {
        return parts.keySet();
    }

    String value(Path file, String column) {
        NamePart part = Objects.requireNonNull(parts.get(column));
        String name = ending(file, part.typed().split("/", -1).length);
        String value = Stream.of(stem(name), name)
                .map(part.pattern()::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(part.group()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(file + ": the name does not fit " + parameter("from_name")
                        + " " + part.typed() + "; change the pattern, in which * stands for any text"));
        notes.name(
                (column.equals(Reshaping.SUBJECT) ? "Subjects" : "Values of " + column) + " taken from file names",
                value);
        return value;
    }

    /** The subject of a file where nothing else gives one. */
    String assumedSubject(Path file) {
        String subject = stem(ending(file, 1));
        Path namesake = files.put(subject, file);
        if (namesake != null && !namesake.equals(file)) {
            throw new InvalidInputException(namesake + " and " + file + " have no column subject, and one name; add "
                    + parameter("from_name")
                    + " \"{subject}/*\" if the folders name the people, or \"{subject}\" if the files do");
        }
        notes.name(
                "Subjects taken from file names, as there is no column subject (" + parameter("column")
                        + " subject=COL names one)",
                subject);
        return subject;
    }

    private static String ending(Path file, int depth) {
        Path whole = file.toAbsolutePath().normalize();
        int names = whole.getNameCount();
        return Labels.composed(
                whole.subpath(Math.max(0, names - depth), names).toString().replace('\\', '/'));
    }
}
