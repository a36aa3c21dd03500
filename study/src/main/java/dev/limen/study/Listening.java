package dev.limen.study;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How people hear an auditory study. Levels are peak-equivalent: that of a steady tone with the same largest sample.
 *
 * @param ear "left", "right" or "both"
 * @param levelDbSpl the standard's, before roving; empty if each listener chooses a comfortable level
 * @param maxDbSpl what no sound may exceed, where the level is stated
 * @param headphoneCheck whether each day starts with a check by Huggins pitch
 */
public record Listening(String ear, OptionalDouble levelDbSpl, double maxDbSpl, boolean headphoneCheck) {
    static final String[] KEYS = {"ear", "level_db_spl", "max_db_spl", "headphone_check"};

    private static final double USUAL_CEILING = 85;
    private static final double HIGHEST_CEILING = 100;

    static Listening read(Setting experiment) {
        Optional<Setting> level = experiment.find("level_db_spl");
        Optional<Setting> ceiling = experiment.find("max_db_spl");
        if (ceiling.isPresent() && level.isEmpty()) {
            throw ceiling.get()
                    .error("a ceiling cannot be held without a calibration; add level_db_spl, or remove this");
        }
        return new Listening(
                experiment.get("ear", "both").oneOf("both", "left", "right"),
                level.stream()
                        .mapToDouble(given -> given.between(0, HIGHEST_CEILING))
                        .findFirst(),
                ceiling.map(given -> given.between(0, HIGHEST_CEILING)).orElse(USUAL_CEILING),
                experiment.get("headphone_check", false).flag());
    }
}
