package dev.limen.internal;

import java.util.Locale;
import java.util.regex.Pattern;

/** Users' text as it is shown. A character that would command a terminal, reorder a line or break XML is named instead. */
public final class Printable {
    private static final Pattern BREAKS = Pattern.compile("\\t|\\r?\\n");

    /** Controls, separators, halves of a character, marks of direction and the two codes that XML forbids. */
    private static final Pattern CONTROLS = Pattern.compile("(?!\\t|\\r?\\n)[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}"
            + "\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]");

    private Printable() {}

    /** Keeps tabs and the ends of lines. */
    public static String lines(String text) {
        return CONTROLS.matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "<U+%04X>", (int) found.group().charAt(0)));
    }

    /** Has a space for each tab and end of a line. */
    public static String line(String text) {
        return BREAKS.matcher(lines(text)).replaceAll(" ");
    }
}
