package dev.limen.study.files;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.regex.Pattern;

/** The names that users give to things. */
public final class Labels {
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** Alphabetical, but with 2 before 10. */
    public static final Comparator<String> NATURAL_ORDER = Comparator.comparing((String name) -> DIGITS.matcher(name)
                    .replaceAll(digits ->
                            "0".repeat(Math.max(0, 20 - digits.group().length())) + digits.group()))
            .thenComparing(Comparator.naturalOrder());

    private Labels() {}

    /** With each accent joined to its letter, since macOS stores them apart and keyboards do not. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
