package dev.limen.study;

import dev.limen.internal.Checks;
import java.util.List;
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
    static final List<String> KEYS = List.of("ear", "level_db_spl", "max_db_spl", "headphone_check");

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
                level.stream().mapToDouble(Listening::spl).findFirst(),
                ceiling.map(Listening::spl).orElse(USUAL_CEILING),
                experiment.get("headphone_check", false).flag());
    }

    private static double spl(Setting level) {
        double value = level.number();
        return level.blame(() -> Checks.between("the level in dB SPL", value, 0, HIGHEST_CEILING));
    }
}
