package dev.limen.study;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A study key, and the values that a sweep gives it in turn.
 *
 * @hidden
 */
public final class Variation {
    private static final String OPTION = parameter("vary");

    private final String typed;
    private final List<String> path;
    private final List<String> texts;
    private final List<Object> values;

    private Variation(String typed, List<String> path, List<String> texts) {
        this.typed = typed;
        this.path = path;
        this.texts = texts;
        values = texts.stream().map(SettingOverride::value).toList();
        Set<Object> seen = new HashSet<>();
        for (int n = 0; n < texts.size(); n++) {
            Object cell = cell(n);
            if (!seen.add(cell instanceof Double number && number == number.longValue() ? number.longValue() : cell)) {
                throw new InvalidInputException(
                        texts.get(n) + " stands twice; remove one, and write decimals with a point");
            }
        }
    }

    /**
     * Parses {@code KEY=A,B,C}. Each item is a TOML value, text, or a range: {@code 1..6}, {@code 0.1..0.5:0.1} with a
     * step, or {@code 0.01..1:log9} for nine values in equal ratios.
     *
     * @throws InvalidInputException if the text is malformed, repeats a value, or has more than 100,000 values
     */
    public static Variation of(String typed) {
        return InvalidInputException.naming(OPTION + " " + typed, () -> {
            String[] sides = typed.split("=", 2);
            List<String> path = SettingOverride.path(sides[0]);
            if (sides.length < 2 || path.contains("")) {
                throw new InvalidInputException("write KEY=A,B,C, such as stimuli.contrast=0.1,0.2,0.4");
            }
            List<String> texts = new ArrayList<>();
            for (String item : items(sides[1])) {
                if (item.isEmpty()) {
                    throw new InvalidInputException("a value is missing; write KEY=A,B,C with no spaces, or in quotes");
                }
                texts.addAll(Range.expand(item));
                Range.checkCount(texts.size());
            }
            return new Variation(typed, path, List.copyOf(texts));
        });
    }

    /** Cuts at the commas that are outside brackets, braces and quotes. */
    private static List<String> items(String list) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        char quote = 0;
        for (int at = 0; at < list.length(); at++) {
            char next = list.charAt(at);
            if (quote != 0) {
                quote = next == quote ? 0 : quote;
            } else if (next == '"'
                    || (next == '\'' && (depth > 0 || list.substring(start, at).isBlank()))) {
                quote = next;
            } else if (next == '[' || next == '{') {
                depth++;
            } else if (next == ']' || next == '}') {
                depth--;
            } else if (next == ',' && depth == 0) {
                items.add(list.substring(start, at).strip());
                start = at + 1;
            }
        }
        items.add(list.substring(start).strip());
        return items;
    }

    public String key() {
        return String.join(".", path);
    }

    /** The number of values. */
    public int size() {
        return values.size();
    }

    /**
     * A value as a table holds it: a number, or text.
     *
     * @throws IndexOutOfBoundsException if there is no such value
     */
    public Object cell(int index) {
        Object value = values.get(index);
        return value instanceof Number || value instanceof String ? value : texts.get(index);
    }

    SettingOverride change(int index) {
        return new SettingOverride(OPTION, path, values.get(index));
    }

    /** As it was typed. */
    @Override
    public String toString() {
        return typed;
    }
}
