package dev.limen.study.files.internal;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The names that users give to things. */
public final class Labels {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern GAPS = Pattern.compile("[\\h\\v._-]+");
    private static final int MOST_LISTED = 12;

    /** Alphabetical, but with 2 before 10. */
    public static final Comparator<String> NATURAL_ORDER = Comparator.comparing((String name) -> DIGITS.matcher(name)
                    .replaceAll(digits ->
                            "0".repeat(Math.max(0, 20 - digits.group().length())) + digits.group()))
            .thenComparing(Comparator.naturalOrder());

    /** For lists of one length: by their first names, then their second, and so on. */
    public static final Comparator<List<String>> KEY_ORDER = (first, second) ->
            Arrays.compare(first.toArray(String[]::new), second.toArray(String[]::new), NATURAL_ORDER);

    private Labels() {}

    /** With each accent joined to its letter, since macOS stores them apart and keyboards do not. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** A column's name as it is compared: in lower case, with "_" between its words. */
    public static String column(String name) {
        return GAPS.matcher(clean(name)).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** The same without its gaps, so that "Sub ID" is subID. */
    public static String letters(String name) {
        return column(name).replace("_", "");
    }

    /** A cell as it was meant: composed, without the space around it or a guard against formulas. */
    public static String clean(String cell) {
        for (int n = 0; n < cell.length(); n++) {
            // No character below this one combines with another.
            if (cell.charAt(n) >= 0x300) {
                return trim(composed(cell));
            }
        }
        return trim(cell);
    }

    private static String trim(String cell) {
        return TableFile.unguard(cell.replace('\u00a0', ' ').strip());
    }

    /** The few names that are most like some that were sought, and the number of the rest. */
    public static String nearest(List<String> names, List<String> sought) {
        if (names.size() <= MOST_LISTED) {
            return some(names);
        }
        List<Set<String>> targets = sought.stream().map(Labels::pairs).toList();
        Map<String, Double> likeness = new HashMap<>();
        for (String name : names) {
            Set<String> own = pairs(name);
            // Dice's coefficient: the share of their pairs of letters that two names have in common.
            targets.forEach(target -> likeness.merge(
                    name,
                    (double) own.stream().filter(target::contains).count() / (own.size() + target.size()),
                    Math::max));
        }
        return some(names.stream()
                .sorted(Comparator.comparing(name -> -likeness.getOrDefault(name, 0.0)))
                .toList());
    }

    private static Set<String> pairs(String name) {
        String padded = "_" + column(name) + "_";
        return IntStream.range(1, padded.length())
                .mapToObj(n -> padded.substring(n - 1, n + 1))
                .collect(Collectors.toSet());
    }

    /** The first few names, and the number of the rest. */
    public static String some(Collection<String> names) {
        String more = names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "";
        return String.join(", ", names.stream().limit(MOST_LISTED).toList()) + more;
    }
}
