package dev.limen.study;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.files.Inputs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A study file that has been parsed, and can say which kind it is before its stimuli are read. */
public final class StudySource {
    private static final String AUDITORY = "auditory";

    private final Path file;
    private final List<String> overrides;
    private final Inputs inputs;
    private final Setting root;
    private final SharedStimuli shared;
    private final Setting paradigm;

    private StudySource(Path file, List<String> overrides, Inputs inputs, Setting root, SharedStimuli shared) {
        this.file = file;
        this.overrides = List.copyOf(overrides);
        this.inputs = inputs;
        this.root = root;
        this.shared = shared;
        paradigm = root.require("paradigm", "");
        root.find("columns").ifPresent(columns -> columns.entries().values().forEach(Setting::text));
    }

    /**
     * Parses a study file.
     *
     * @throws InvalidInputException if it cannot be read, is not valid TOML, or has no valid paradigm
     */
    public static StudySource read(Path file) {
        return read(file, List.of(), new Inputs());
    }

    /**
     * Reads a study with overrides such as {@code stimuli.contrast=0.2}. {@code inputs} records every file read.
     *
     * @throws InvalidInputException if the file cannot be read, is not valid TOML or has no valid paradigm, or an
     *     override is malformed or names an unknown entry
     */
    public static StudySource read(Path file, List<String> overrides, Inputs inputs) {
        Setting root = StudyFile.read(file, inputs);
        // The default models or observer are entered first, so that an override can name one.
        if (isAuditory(root.require("paradigm", "\"opl\""))) {
            root.enterNamed("models", "daily", "decay");
        } else {
            root.enterNamed("observers", "ideal");
        }
        for (String override : overrides) {
            SettingOverride change = SettingOverride.ofSet(override);
            change.enter(change.tables(root));
        }
        return new StudySource(file, overrides, inputs, root, new SharedStimuli());
    }

    /**
     * A rule for a track, from a file that has only the keys of a study's {@code track}. It must give the levels, or
     * where a staircase starts.
     *
     * @throws InvalidInputException if a key is unknown or missing, or has a bad value
     * @hidden
     */
    public static TrackRule track(Path file, Inputs inputs) {
        return TrackReader.alone(StudyFile.read(file, inputs));
    }

    /**
     * The study with one value of each variation. It shares templates and features with this one.
     *
     * @throws InvalidInputException if two variations change one setting, or a key names an unknown entry
     * @hidden
     */
    public StudySource with(List<Variation> variations, int[] choices) {
        Setting varied = root.copy();
        List<SettingOverride> changes = IntStream.range(0, choices.length)
                .mapToObj(n -> variations.get(n).change(choices[n]))
                .toList();
        // Every key is found before any changes, since a change may rename the condition that holds another.
        List<List<Setting>> tables =
                changes.stream().map(change -> change.tables(varied)).toList();
        for (int a = 0; a < changes.size(); a++) {
            for (int b = 0; b < changes.size(); b++) {
                if (a != b && changes.get(a).replaces(tables.get(a), changes.get(b), tables.get(b))) {
                    throw new InvalidInputException(parameter("vary") + " "
                            + variations.get(a).key() + " and " + parameter("vary") + " "
                            + variations.get(b).key() + " change the same setting; give all its values to one of them");
                }
            }
        }
        for (int n = 0; n < changes.size(); n++) {
            changes.get(n).enter(tables.get(n));
        }
        return new StudySource(file, overrides, inputs, varied, shared);
    }

    /**
     * Reads the study again, and from now on keeps every file that it or its variants read, for {@link #files}.
     *
     * @throws InvalidInputException if the file can no longer be read
     * @hidden
     */
    public StudySource keepingFiles() {
        return read(file, overrides, inputs.keeping());
    }

    /**
     * The bytes of the files that have been kept.
     *
     * @hidden
     */
    public Map<Path, byte[]> files() {
        return inputs.kept();
    }

    /**
     * The same study, which from now on reads its files from elsewhere.
     *
     * @hidden
     */
    public StudySource through(Inputs others) {
        return new StudySource(file, overrides, others, root, shared);
    }

    public Path file() {
        return file;
    }

    /** The overrides that it was read with. */
    public List<String> overrides() {
        return overrides;
    }

    private static boolean isAuditory(Setting paradigm) {
        return paradigm.oneOf("opl", "identification", "detection", AUDITORY).equals(AUDITORY);
    }

    /**
     * Whether the paradigm is "auditory".
     *
     * @throws InvalidInputException if an override has made the paradigm invalid
     */
    public boolean isAuditory() {
        return isAuditory(paradigm);
    }

    /**
     * Reads the stimuli, and checks the whole visual study.
     *
     * @throws InvalidInputException if it is auditory, has an unknown key or a bad value, or its images cannot be used
     */
    public VisualStudy visual(Workers workers) {
        if (isAuditory()) {
            throw paradigm.error("this needs a visual study");
        }
        return new VisualStudyReader(root, file.resolveSibling(""), inputs, shared, workers).read();
    }

    /**
     * The settings for running people on the study that {@link #visual} gave.
     *
     * @throws InvalidInputException if {@code [experiment]} has a bad value, or a display cannot show the contrast and
     *     noise
     */
    public VisualProtocol protocol(VisualStudy study) {
        return new VisualProtocolReader(root, study).read(file.resolveSibling(""), inputs);
    }

    /**
     * The rules of that protocol's tracks, even if a display could not show their levels.
     *
     * @throws InvalidInputException if a track has a bad value
     * @hidden
     */
    public List<TrackRule> tracks(VisualStudy study) {
        return new VisualProtocolReader(root, study).tracks();
    }

    /** Whether {@code [experiment]} has phases, or an observer is a template learner. Both need their sessions. */
    public boolean needsSessions() {
        return root.find("experiment").flatMap(table -> table.find("phases")).isPresent()
                || root.find("observers").stream()
                        .flatMap(list -> list.elements().stream())
                        .anyMatch(LearnerReader::isLearner);
    }

    /**
     * The settings for running people on an auditory study. By default sessions are 12 hours apart or more, to allow
     * sleep.
     *
     * @throws InvalidInputException if {@code [experiment]} has a bad value
     */
    public Pacing auditoryPacing() {
        return Pacing.read(root.table("experiment"), 180, 12);
    }

    /**
     * The ear, the level and the headphone check of an auditory study.
     *
     * @throws InvalidInputException if {@code [experiment]} has a bad value
     */
    public Listening listening() {
        return Listening.read(root.table("experiment"));
    }

    /** The settings read so far, with their defaults filled in. */
    public Map<String, Object> resolved() {
        return root.resolved();
    }

    /**
     * A simulation of the study that {@link #auditory} gave. It reuses the features that its variants have computed.
     *
     * @hidden
     */
    public AuditorySimulation simulation(AuditoryStudy study, Workers workers) {
        return shared.simulation(study, workers);
    }

    /**
     * Checks the whole auditory study.
     *
     * @throws InvalidInputException if it is visual, has an unknown key or a bad value, or is too large
     */
    public AuditoryStudy auditory() {
        paradigm.oneOf(AUDITORY);
        return AuditoryStudyReader.read(root, new RecordingReader(file.resolveSibling(""), inputs));
    }
}
