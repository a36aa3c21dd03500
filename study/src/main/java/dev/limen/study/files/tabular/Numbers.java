package dev.limen.study.files.tabular;

import java.math.BigDecimal;

/** Numbers as the cells of a table spell them. */
public final class Numbers {
    private Numbers() {}

    /** A decimal number with a point or a comma, or else NaN. Java's own parser also takes "1f" and "0x1p3". */
    static double parse(String cell) {
        // Word processors, and spreadsheets in some locales, write a true minus sign.
        String text = cell.replace('\u2212', '-');
        int at = afterSign(text, 0);
        int end = afterDigits(text, at);
        int digits = end - at;
        if (end == text.length() && digits > 0 && digits < 16) {
            return (double) Long.parseLong(text);
        }
        if (end < text.length() && (text.charAt(end) == '.' || text.charAt(end) == ',')) {
            at = end + 1;
            end = afterDigits(text, at);
            digits += end - at;
        }
        if (end < text.length() && (text.charAt(end) == 'e' || text.charAt(end) == 'E')) {
            at = afterSign(text, end + 1);
            end = afterDigits(text, at);
            if (end == at) {
                return Double.NaN;
            }
        }
        return digits > 0 && end == text.length() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }

    /** The number that a label stands for, with true as 1 and false as 0, or else NaN. */
    static double meaning(String text) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return text.equalsIgnoreCase("true") ? 1 : 0;
        }
        // Longer numerals are names, which a double could confuse.
        return text.length() < 16 || text.contains(".") || text.contains(",") ? parse(text) : Double.NaN;
    }

    /** Whether a number's mark could also set off thousands, as in 1,234 or 12.500 but not 0,125. */
    static boolean mayBeGrouped(String number, int mark) {
        int first = number.startsWith("\u2212") ? 1 : afterSign(number, 0);
        return number.length() == mark + 4
                && mark > first
                && mark - first <= 3
                && number.charAt(first) != '0'
                && afterDigits(number, mark + 1) == number.length();
    }

    /** With digits enough to read back the same, and none to spare: 1 and not 1.0. */
    public static String text(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
