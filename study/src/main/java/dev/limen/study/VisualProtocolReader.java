package dev.limen.study;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.files.Inputs;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Clipping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a visual study's {@code [experiment]}, and refuses one that a display cannot show as the model assumes. */
final class VisualProtocolReader {
    private static final int MOST_TRIALS = 1_000_000;

    private static final List<String> PHASE_KEYS =
            List.of("sessions", "blocks_per_session", "stimuli", "contrast", "noise_sd", "feedback", "passes");

    private final Setting experiment;
    private final DisplayReader display;
    private final DisplayRange range;
    private final VisualStudy study;

    /** Every command checks the keys. The values matter only to a study that is shown, and are checked then. */
    static void checkKeys(Setting experiment) {
        experiment.allowing(
                Stream.concat(PHASE_KEYS.stream(), Pacing.KEYS.stream()).toList(),
                "phases",
                "training_blocks",
                "track",
                "masks",
                "fixations",
                "ratings",
                "duration_s",
                "pixel_scale",
                "gamma");
        elements(experiment, "track").forEach(track -> track.allowing(TrackReader.KEYS, TrackReader.LEVEL_KEYS));
        elements(experiment, "phases").forEach(phase -> phase.allowing(PHASE_KEYS, "name"));
    }

    private static List<Setting> elements(Setting table, String key) {
        return table.find(key).map(Setting::elements).orElse(List.of());
    }

    VisualProtocolReader(Setting root, VisualStudy study) {
        experiment = root.table("experiment");
        display = new DisplayReader(root);
        range = new DisplayRange(
                root.require("stimuli", "").require("noise_sd", ""),
                new NoiseReader(root, display).pixelSize().isPresent());
        this.study = study;
    }

    /** The experiment's levels, before a display has been asked whether it can show them. */
    private record PlannedLevels(
            List<VisualProtocol.Phase> phases,
            VisualStudy shown,
            Clipping clipping,
            List<TrackRule> tracks,
            double listedContrast,
            double firstContrast,
            double noiseSd) {}

    private PlannedLevels levels() {
        List<Setting> rules = elements(experiment, "track");
        List<Double> contrasts = contrasts(experiment, study.contrasts());
        List<VisualProtocol.Phase> phases = phases(rules.isEmpty() ? contrasts : List.of());
        double noiseSd =
                phases.stream().flatMap(phase -> phase.noiseSds().stream()).reduce(0.0, Math::max);
        double listed = Collections.max(contrasts);
        double fixed =
                phases.stream().flatMap(phase -> phase.contrasts().stream()).reduce(0.0, Math::max);
        double first = rules.stream().map(table -> start(table, listed)).reduce(fixed, Math::max);
        VisualStudy shown = range.fit(study, first, noiseSd);
        Clipping clipping = DisplayRange.clipping(shown);
        List<TrackRule> tracks = rules.stream()
                .map(table -> track(table, start(table, listed), clipping, noiseSd))
                .toList();
        return new PlannedLevels(phases, shown, clipping, tracks, listed, first, noiseSd);
    }

    private static List<Double> contrasts(Setting table, List<Double> usual) {
        return table.find("contrast")
                .map(list -> list.distinct(Setting::atLeastZero))
                .orElse(usual);
    }

    /** The rules of the tracks, even if a display could not show their levels. */
    List<TrackRule> tracks() {
        return levels().tracks();
    }

    VisualProtocol read(Path folder, Inputs inputs) {
        PlannedLevels levels = levels();
        int training = count(experiment, "training_blocks", 0, 0);
        range.check(levels.clipping(), levels.firstContrast(), levels.noiseSd());
        levels.tracks().forEach(rule -> range.check(levels.clipping(), rule.highest(), levels.noiseSd()));
        Monitor monitor = MonitorReader.read(experiment.get("gamma", "srgb"), folder, inputs);
        VisualProtocol protocol = new VisualProtocol(
                levels.shown(),
                Pacing.read(experiment, 100, 0),
                levels.phases(),
                training,
                levels.tracks(),
                experiment.find("masks").map(list -> list.distinct(this::mask)).orElse(study.masks()),
                fixations(),
                ratings(),
                seconds(),
                experiment.get("pixel_scale", 0L).count(0, 32),
                levels.clipping()
                        .largestContrast(Math.max(1, levels.listedContrast()), 1e-3)
                        .orElse(1),
                monitor);
        protocol.noiseSds()
                .forEach(sd -> range.checkSpectrum(levels.shown().task().withNoiseSd(sd), monitor));
        experiment.check(() -> Checks.count("a participant's trials", protocol.trials(), 1, MOST_TRIALS));
        return protocol;
    }

    /** A phase has the values of {@code [experiment]} for the keys that it lacks, except the number of sessions. */
    private List<VisualProtocol.Phase> phases(List<Double> contrasts) {
        Optional<Setting> list = experiment.find("phases");
        if (list.isEmpty()) {
            return List.of(phase("", experiment, contrasts));
        }
        experiment.refuse("each phase gives its own sessions", "sessions");
        List<VisualProtocol.Phase> phases = new ArrayList<>();
        list.get()
                .byName("\"training\"")
                .forEach((name, table) ->
                        phases.add(phase(name, experiment.overlaid(table, List.of()), contrasts(table, contrasts))));
        return List.copyOf(phases);
    }

    private VisualProtocol.Phase phase(String name, Setting table, List<Double> contrasts) {
        LearningTask task = study.task();
        Optional<LearnerPlan> plan = study.learners();
        int usual = task.featureKnown() ? task.hypotheses().contexts() : 1;
        int sessions = count(
                table,
                "sessions",
                plan.filter(any -> name.isEmpty()).map(LearnerPlan::sessions).orElse(usual),
                1);
        int trials = plan.map(LearnerPlan::trialsPerSession).orElse(200);
        int blocks = count(table, "blocks_per_session", Math.max(1, trials / task.trialsPerBlock()), 1);
        List<String> stimuli = table.find("stimuli")
                .map(list -> list.distinct(set -> set.blame(
                        () -> study.stimuli().get(Checks.indexOf("set of stimuli", set.text(), study.stimuli())))))
                .orElse(List.of(VisualStudy.MAIN_STIMULI));
        int passes = table.find("passes").map(given -> given.count(1, 2)).orElse(1);
        if (blocks % (passes * stimuli.size()) != 0) {
            throw table.require("blocks_per_session", "")
                    .error("each pass through each set of stimuli gets an equal share of these; use a multiple of "
                            + passes * stimuli.size());
        }
        boolean feedback = table.find("feedback").map(Setting::flag).orElse(true);
        if (!feedback && task.allowsLearning()) {
            table.refuse("the ideal learner needs feedback to learn a block's feature", "feedback");
        }
        List<Double> noiseSds =
                table.find("noise_sd").map(VisualStudyReader::noiseLevels).orElse(study.noiseSds());
        return new VisualProtocol.Phase(name, sessions, blocks, stimuli, contrasts, noiseSds, feedback, passes);
    }

    private static int count(Setting table, String key, long usual, int least) {
        return table.get(key, usual).count(least, MOST_TRIALS);
    }

    private int ratings() {
        if (!study.templates().isYesOrNo()) {
            experiment.refuse("ratings are for yes-or-no detection", "ratings");
        }
        int steps = experiment.find("ratings").map(given -> given.count(2, 8)).orElse(0);
        if (steps % 2 != 0) {
            throw experiment
                    .require("ratings", "")
                    .error("the lower half of the scale means no, and the upper half yes; use an even number");
        }
        return steps;
    }

    private String mask(Setting name) {
        String typed = name.text();
        name.check(() -> study.task(typed));
        return typed;
    }

    /** The duration may be given in only one place, so that contrast energy is computed for what people saw. */
    private double seconds() {
        if (display.seconds().isPresent()) {
            experiment.refuse("[display] gives the duration already", "duration_s");
        }
        double seconds = display.seconds()
                .orElseGet(() -> experiment.get("duration_s", 2.0).number());
        return experiment.blame(() -> Checks.between("the duration in seconds", seconds, 0.004, 60));
    }

    private List<VisualProtocol.Fixation> fixations() {
        TemplateSet templates = study.templates();
        List<VisualProtocol.Fixation> fixations = new ArrayList<>();
        experiment.table("fixations").entries().forEach((name, point) -> {
            if (point.elements().size() != 2 || name.isBlank()) {
                throw point.error("must be a name with [x, y], in pixels from the top left");
            }
            int x = point.elements().get(0).count(0, templates.width() - 1);
            int y = point.elements().get(1).count(0, templates.canvas().height() - 1);
            fixations.add(new VisualProtocol.Fixation(name, x, y));
        });
        return List.copyOf(fixations);
    }

    /** By default a track starts at the largest contrast listed. */
    private double start(Setting table, double contrast) {
        if (study.task().trialsPerBlock() > 1) {
            throw table.error(
                    "a track needs one trial a block, since the ideal observer runs whole blocks at one contrast");
        }
        return TrackReader.start(table, contrast);
    }

    /** By default a track rises no further than the display allows. */
    private TrackRule track(Setting table, double start, Clipping clipping, double noiseSd) {
        double max = clipping.largestContrast(1000 * start, noiseSd).orElse(start);
        return TrackReader.ofContrast(table, start, max, study.task().chance());
    }
}
