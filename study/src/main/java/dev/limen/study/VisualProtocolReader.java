package dev.limen.study;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.vision.Display;
import dev.limen.vision.Monitor;
import dev.limen.vision.stimuli.Clipping;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a visual study's {@code [experiment]}, and refuses one that a display cannot show as the model assumes. */
final class VisualProtocolReader {
    private static final int MOST_TRIALS = 1_000_000;

    /** Rounding to the display's codes may add this share to the noise's variance. */
    private static final double MOST_ROUNDING = 0.02;

    private final Setting experiment;
    private final Setting noise;
    private final VisualStudy study;
    private final Clipping clipping;
    private final double noiseSd;

    /** Every command checks the keys. The values matter only to a study that is shown, and are checked then. */
    static void checkKeys(Setting experiment) {
        Stream<String> keys = Stream.of(
                "sessions",
                "blocks_per_session",
                "training_blocks",
                "contrast",
                "track",
                "masks",
                "fixations",
                "duration_s",
                "pixel_scale",
                "gamma");
        experiment.allowing(Stream.concat(keys, Stream.of(Pacing.KEYS)).toArray(String[]::new));
        experiment.find("track").ifPresent(track -> TrackReader.checkKeys(track, TrackReader.LEVEL_KEYS));
    }

    VisualProtocolReader(Setting root, VisualStudy study) {
        experiment = root.get("experiment", Setting.Entries.empty());
        noise = root.require("stimuli", "").require("noise_sd", "");
        this.study = study;
        clipping = new Clipping(study.templates());
        noiseSd = study.task().noiseSd();
    }

    VisualProtocol read(Path folder, Inputs inputs) {
        int trialsPerBlock = study.task().trialsPerBlock();
        int features = study.templates().features().size();
        int sessions = count("sessions", study.task().featureKnown() ? features : 1, 1);
        int blocks = count("blocks_per_session", Math.max(1, 200 / trialsPerBlock), 1);
        int training = count("training_blocks", 0, 0);
        experiment.check(() -> Checks.count(
                "a participant's trials", ((long) sessions * blocks + training) * trialsPerBlock, 1, MOST_TRIALS));
        List<Double> contrasts = experiment
                .find("contrast")
                .map(list -> list.distinct(Setting::atLeastZero))
                .orElse(study.contrasts());
        Optional<TrackRule> track = experiment.find("track").map(table -> track(table, Collections.max(contrasts)));
        checkClipping(track.map(rule -> rule.highest()).orElse(Collections.max(contrasts)));
        Monitor monitor = MonitorReader.read(experiment.get("gamma", "srgb"), folder, inputs);
        double least = monitor.roundingSd(study.templates().background()) / Math.sqrt(MOST_ROUNDING);
        if (noiseSd < least) {
            throw noise.error("the display's own steps would add to so little noise; use at least "
                    + rounded(least, RoundingMode.UP));
        }
        List<String> masks =
                experiment.find("masks").map(list -> list.distinct(this::mask)).orElse(study.masks());
        return new VisualProtocol(
                Pacing.read(experiment, 100, 0),
                sessions,
                blocks,
                training,
                contrasts,
                track,
                masks,
                fixations(),
                seconds(),
                (int) experiment.get("pixel_scale", 0L).whole(0, 32),
                clipping.largestContrast(Math.max(1, Collections.max(contrasts)), 1e-3)
                        .orElse(1),
                monitor);
    }

    private int count(String key, long usual, int least) {
        return (int) experiment.get(key, usual).whole(least, MOST_TRIALS);
    }

    private String mask(Setting name) {
        String typed = name.text();
        name.check(() -> study.task(typed));
        return typed;
    }

    /** The duration may be given in only one place, so that contrast energy is computed for what people saw. */
    private double seconds() {
        if (study.display().isPresent() && experiment.find("duration_s").isPresent()) {
            throw experiment.require("duration_s", "").error("[display] gives the duration already; remove this key");
        }
        double seconds = study.display()
                .map(Display::seconds)
                .orElseGet(() -> experiment.get("duration_s", 2.0).number());
        return experiment.blame(() -> Checks.between("the duration in seconds", seconds, 0.004, 60));
    }

    private List<VisualProtocol.Fixation> fixations() {
        List<VisualProtocol.Fixation> fixations = new ArrayList<>();
        experiment.get("fixations", Setting.Entries.empty()).entries().forEach((name, point) -> {
            if (point.elements().size() != 2 || name.isBlank()) {
                throw point.error("must be a name with [x, y], in pixels from the top left");
            }
            fixations.add(new VisualProtocol.Fixation(
                    name,
                    (int) point.elements().get(0).whole(0, study.templates().width() - 1),
                    (int) point.elements().get(1).whole(0, study.templates().height() - 1)));
        });
        return List.copyOf(fixations);
    }

    /** By default a track starts at the largest contrast listed, and rises no further than the display allows. */
    private TrackRule track(Setting table, double contrast) {
        if (study.task().trialsPerBlock() > 1) {
            throw table.error(
                    "a track needs one trial a block, since the ideal observer runs whole blocks at one contrast");
        }
        double start = table.find("start").map(Setting::aboveZero).orElse(contrast);
        table.check(() -> Checks.aboveZero("the first contrast", start));
        checkClipping(start);
        double max = clipping.largestContrast(1000 * start, noiseSd).orElse(start);
        return new TrackReader(table).read(table, "geometric", study.task().chance(), scale -> {
            List<Double> steps = scale == TrackRule.Scale.GEOMETRIC
                    ? List.of(1.5, 1.5, 1.5, 1.2)
                    : List.of(start / 5, start / 5, start / 5, start / 20);
            return new Levels(scale, start, start / 1000, Math.max(start, max), steps, 1);
        });
    }

    private void checkClipping(double contrast) {
        double share = clipping.share(contrast, noiseSd);
        if (share <= Clipping.LIMIT) {
            return;
        }
        List<String> remedies = new ArrayList<>();
        clipping.largestContrast(contrast, noiseSd)
                .ifPresent(fits -> remedies.add("a contrast of at most " + rounded(fits, RoundingMode.DOWN)));
        clipping.largestNoise(contrast, noiseSd)
                .ifPresent(fits -> remedies.add("a noise_sd of at most " + rounded(fits, RoundingMode.DOWN)));
        throw noise.error("at contrast " + Table.format(contrast, 4) + ", " + Table.format(100 * share, 2)
                + "% of a trial's pixels would fall outside the display's range, and the limit is 0.1%; use "
                + (remedies.isEmpty() ? both(contrast) : String.join(", or ", remedies)));
    }

    /**
     * For when both must be lowered: suggests half the largest noise that fits a blank image, and the largest contrast
     * that then fits.
     */
    private String both(double contrast) {
        double lower = clipping.largestNoise(0, noiseSd).orElse(0) / 2;
        return lower < 1
                ? "images on a background nearer to mid-grey"
                : "a noise_sd of " + rounded(lower, RoundingMode.DOWN) + " with a contrast of at most "
                        + rounded(clipping.largestContrast(contrast, lower).orElse(0), RoundingMode.DOWN);
    }

    private static String rounded(double value, RoundingMode mode) {
        return new BigDecimal(value)
                .round(new MathContext(3, mode))
                .stripTrailingZeros()
                .toPlainString();
    }
}
