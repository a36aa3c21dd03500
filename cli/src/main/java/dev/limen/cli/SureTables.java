package dev.limen.cli;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tables that a slow job writes whatever its data, so that a clash with one is refused before the job starts. */
final class SureTables {
    private static final List<String> AUDITORY_FIT = List.of(
            "parameters", "profiles", "comparison", "curves", "subjects", "observed", "errors", "anova", "tukey");

    private static final Map<String, List<String>> BY_JOB = Map.of(
            "simulate visual", List.of("performance", "confusion"),
            "simulate auditory", List.of("curves", "subjects", "tracks"),
            "analyze visual", List.of("bias", "tests", "group"),
            "analyze auditory", List.of("blocks", "curves", "learning", "schedules"),
            "fit visual", List.of("predictions", "comparison"),
            "fit auditory", AUDITORY_FIT,
            "power visual", List.of("contrasts"),
            "export", List.of("participants"),
            "reproduce faces", List.of("participants"),
            "reproduce auditory",
                    Stream.concat(Stream.of("choices", "recovery"), AUDITORY_FIT.stream())
                            .toList());

    private SureTables() {}

    /** The names of their files, after one that the command knows of. */
    static List<String> of(String job, String mainFile) {
        return Stream.concat(
                        Stream.of(mainFile),
                        BY_JOB.getOrDefault(job, List.of()).stream().map(table -> table + ".csv"))
                .distinct()
                .toList();
    }
}
