package dev.limen.internal;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a parameter inside a message or a note, so that each caller can show the name as its own users type it.
 *
 * <p>A marked name stands in backticks, between two invisible separators. So it reads well as it is, and a user's own
 * words in the same message are not mistaken for it, even if they look like a parameter.
 */
public final class ParameterNames {
    private static final String EDGE = Character.toString(0x2063);
    private static final Pattern MARKED = Pattern.compile(EDGE + "`([a-z_]+)`" + EDGE);

    private ParameterNames() {}

    /** A parameter's name, such as {@code blocks_each}, ready to be joined into a message. */
    public static String parameter(String name) {
        return EDGE + quoted(name) + EDGE;
    }

    /** How Java callers see a name. */
    public static String quoted(String name) {
        return "`" + name + "`";
    }

    /** The text with each marked name replaced by its spelling. Nothing else changes. */
    public static String spell(String text, UnaryOperator<String> spelling) {
        return MARKED.matcher(text).replaceAll(name -> Matcher.quoteReplacement(spelling.apply(name.group(1))));
    }

    public static List<String> in(String text) {
        return MARKED.matcher(text)
                .results()
                .map(name -> name.group(1))
                .distinct()
                .toList();
    }
}
