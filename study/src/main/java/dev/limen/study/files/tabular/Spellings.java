package dev.limen.study.files.tabular;

import dev.limen.study.files.internal.Labels;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The labels that keep rows apart, across all files, so that no person or condition is split in two unnoticed. */
public final class Spellings {
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d+)\\.0+");

    private record Seen(String label, String place) {}

    private final Map<String, Map<String, String>> labels = new HashMap<>();
    private final Map<List<Object>, Seen> byMeaning = new HashMap<>();
    private final Set<String> blank = new LinkedHashSet<>();
    private final Set<String> cases = new LinkedHashSet<>();

    Spellings() {}

    /** Equal for two names that a table's column of subjects cannot keep apart, such as 007 and 7. */
    public static Object meaningOf(String name) {
        return meaning(plain(Labels.clean(name)));
    }

    /** A cell without what programs add to it unasked: 1 for 1.0, and true for TRUE. */
    private static String plain(String text) {
        Matcher whole = WHOLE.matcher(text);
        boolean flag = text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
        return whole.matches() ? whole.group(1) : flag ? text.toLowerCase(Locale.ROOT) : text;
    }

    String label(Row row, String column, String text) {
        Map<String, String> own = labels.computeIfAbsent(column, unseen -> new HashMap<>());
        String label = own.get(text);
        if (label == null) {
            label = plain(text);
            compare(row, column, label);
            if (label.isEmpty()) {
                blank.add(column);
            }
            own.put(text, label);
        }
        return label;
    }

    private static Object meaning(String label) {
        // Long numerals and codes such as 1e5 are names: as doubles, different ones could be equal.
        boolean number = label.length() < 16 && label.matches("[+-]?[\\d.]+") && !Double.isNaN(Numbers.parse(label));
        return number ? (Object) (Numbers.parse(label) + 0.0) : label.toLowerCase(Locale.ROOT);
    }

    private void compare(Row row, String column, String label) {
        Object meaning = meaning(label);
        Seen first = byMeaning.computeIfAbsent(List.of(column, meaning), unseen -> new Seen(label, row.place()));
        if (first.label().equals(label)) {
            return;
        }
        if (meaning instanceof Double) {
            throw row.error("column " + column + " has " + label + " here and " + first.label() + " at " + first.place()
                    + ", and a spreadsheet may have dropped the zeros; spell them alike, or rename one if they differ");
        }
        if (column.equals(Reshaping.SUBJECT)) {
            throw row.error("column subject has " + label + " here and " + first.label() + " at " + first.place()
                    + ", so one person may count as two; spell them alike, or rename one if they differ");
        }
        cases.add(first.label() + " and " + label);
    }

    void report(Omissions notes) {
        blank.forEach(column -> notes.name("Columns whose empty cells make a group of their own", column));
        cases.forEach(pair -> notes.name("Names that differ only in case, and are kept apart", pair));
    }
}
