package dev.limen.lab.design;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.internal.Checks;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Listening;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The levels at which a study can be played. Every standard goes to the browser with a peak of 1, so the browser's gain
 * in dB is the standard's peak relative to full scale.
 */
public final class Playback {
    /** The calibration tone's peak, relative to full scale. */
    public static final double TONE_DB = -30;

    /** What rounding may add to a sum of decibels. */
    private static final double SLACK = 1e-6;

    private final List<Discrimination> discriminations;
    private final Listening listening;
    private final double headroomDb;

    /** How far a task's loudest sound lies above its standard. */
    private record Excess(String task, double decibels) {}

    /** Refuses a study that can exceed its ceiling. */
    Playback(AuditoryStudy study, Listening listening) {
        discriminations = study.discriminations();
        this.listening = listening;
        Excess loudest = loudest(Discrimination::peak);
        headroomDb = loudest.decibels() < SLACK ? 0 : loudest.decibels();
        listening.levelDbSpl().ifPresent(level -> checkCeiling(level, loudest));
    }

    public Listening listening() {
        return listening;
    }

    /** How far the study's loudest sound lies above its standard. */
    public double headroomDb() {
        return headroomDb;
    }

    /** The loudest standard that a listener may choose: in steps of 3 dB, with 6 dB to spare above every sound. */
    public double loudestDb() {
        return -6 - 3 * Math.ceil(headroomDb / 3 - SLACK);
    }

    /** Those that any sound goes to. The headphone check needs both. */
    public List<String> ears() {
        return listening.ear().equals("both") || listening.headphoneCheck()
                ? List.of("left", "right")
                : List.of(listening.ear());
    }

    /** The gain that gives the study's level in an ear where the calibration tone measured {@code reading} dB SPL. */
    public double gainDb(String ear, double reading, double rate) {
        double level = listening
                .levelDbSpl()
                .orElseThrow(() -> new InvalidInputException("this study has no experiment.level_db_spl to calibrate"));
        double fullScale = Checks.between("the " + ear + " ear's reading in dB SPL", reading, 40, 120) - TONE_DB;
        Excess loudest = loudest(own -> peak(own, rate));
        checkCeiling(level, loudest);
        if (level + loudest.decibels() > fullScale + SLACK) {
            throw refusal(
                    level,
                    loudest,
                    String.format(Locale.ROOT, "the %s ear reaches full scale at %.1f", ear, fullScale),
                    "turn the volume up, and measure again");
        }
        return level - fullScale;
    }

    /** A resampled file may peak between its own samples. */
    private static double peak(Discrimination own, double rate) {
        if (!(own.family() instanceof RecordedFamily recorded)) {
            return own.peak();
        }
        double peak = recorded.takes().stream()
                .filter(take -> take.level() <= own.track().highest() * (1 + RecordedFamily.SAME))
                .mapToDouble(take -> take.sound().resampled(rate).peak())
                .max()
                .orElseThrow();
        return peak * StrictMath.pow(10, Collections.max(own.form().decibels()) / 20);
    }

    /** At least 0, since the standard itself and the headphone check are played without roving. */
    private Excess loudest(ToDoubleFunction<Discrimination> peak) {
        return discriminations.stream()
                .map(own -> new Excess(
                        own.task().label(),
                        Math.max(
                                0,
                                20
                                        * StrictMath.log10(peak.applyAsDouble(own)
                                                / own.family().peak(0)))))
                .max(Comparator.comparingDouble(Excess::decibels))
                .orElseThrow();
    }

    private void checkCeiling(double level, Excess loudest) {
        if (level + loudest.decibels() > listening.maxDbSpl() + SLACK) {
            throw refusal(
                    level,
                    loudest,
                    String.format(Locale.ROOT, "the ceiling, experiment.max_db_spl, is %.1f", listening.maxDbSpl()),
                    "lower level_db_spl, the track's max or rove_db");
        }
    }

    private static InvalidInputException refusal(double level, Excess loudest, String limit, String remedy) {
        return new InvalidInputException(String.format(
                Locale.ROOT,
                "with experiment.level_db_spl = %.1f the %s task can reach %.2f dB SPL, but %s dB SPL; %s",
                level,
                loudest.task(),
                level + loudest.decibels(),
                limit,
                remedy));
    }

    /** The frequency to calibrate at, since headphones are not flat: the standard's, or 1 kHz for a recording. */
    static double toneHz(Discrimination own) {
        return own.family().standard().stream()
                .filter(setting -> setting.getKey().equals("frequency_hz"))
                .mapToDouble(Map.Entry::getValue)
                .findFirst()
                .orElse(1000);
    }
}
