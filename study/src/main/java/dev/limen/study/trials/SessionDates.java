package dev.limen.study.trials;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Dates as labs' programs write them. Any mark may separate the parts, and a time of day after them is ignored. */
final class SessionDates {
    private static final List<String> FORMS = List.of(
            "uuuu M d",
            "uuuu MMM d",
            "d MMM uuuu",
            "d MMM uu",
            "MMM d uuuu",
            "d M uuuu",
            "M d uuuu",
            "d M uu",
            "M d uu");

    private SessionDates() {}

    /** Each way to read all the texts as dates. There are two if they do not show whether the day or the month is first. */
    static List<Map<String, LocalDate>> readings(Collection<String> texts) {
        List<Map<String, LocalDate>> readings = new ArrayList<>();
        for (String form : FORMS) {
            DateTimeFormatter format = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(form)
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT);
            Map<String, LocalDate> dates = new HashMap<>();
            try {
                texts.forEach(text -> dates.put(text, LocalDate.parse(firstThreeParts(text), format)));
                readings.add(dates);
            } catch (DateTimeException e) {
                // They are not all in this form.
            }
        }
        return readings;
    }

    private static String firstThreeParts(String text) {
        List<String> parts = List.of(text.split("[-_/., ]+|(?<=\\d)T", 4));
        return String.join(" ", parts.subList(0, Math.min(3, parts.size())));
    }
}
