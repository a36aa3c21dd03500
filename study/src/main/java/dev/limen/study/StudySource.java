package dev.limen.study;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.AuditorySimulation;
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

    public static StudySource read(Path file) {
        return read(file, List.of(), new Inputs());
    }

    /** Reads a study with overrides such as {@code stimuli.contrast=0.2}. {@code inputs} records every file read. */
    public static StudySource read(Path file, List<String> overrides, Inputs inputs) {
        Setting root = StudyFile.read(file, inputs);
        // Defaults are entered first, so that an override can name one.
        if (isAuditory(root.require("paradigm", "\"opl\""))) {
            ModelReader.enterDefaults(root);
        } else {
            ObserverReader.enterDefault(root);
        }
        for (String override : overrides) {
            SettingOverride change = SettingOverride.ofSet(override);
            change.enter(change.tables(root));
        }
        return new StudySource(file, overrides, inputs, root, new SharedStimuli());
    }

    /** The study with one value of each variation. It shares templates and features with this one. */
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

    /** Reads the study again, in such a way that {@link #files} has every file that it and its variants go on to read. */
    public StudySource keepingFiles() {
        return read(file, overrides, inputs.keeping());
    }

    public Map<Path, byte[]> files() {
        return inputs.kept();
    }

    /** The same study, which from now on reads its files from elsewhere. */
    public StudySource through(Inputs others) {
        return new StudySource(file, overrides, others, root, shared);
    }

    public Path file() {
        return file;
    }

    public List<String> overrides() {
        return overrides;
    }

    private static boolean isAuditory(Setting paradigm) {
        return paradigm.oneOf("opl", "identification", AUDITORY).equals(AUDITORY);
    }

    public boolean isAuditory() {
        return isAuditory(paradigm);
    }

    public VisualStudy visual(Workers workers) {
        if (isAuditory()) {
            throw paradigm.error("this needs a visual study");
        }
        return VisualStudyReader.read(root, file.resolveSibling(""), inputs, shared, workers);
    }

    /** How people do the study that {@link #visual} gave. */
    public VisualProtocol protocol(VisualStudy study) {
        return new VisualProtocolReader(root, study).read(file.resolveSibling(""), inputs);
    }

    /** How people do an auditory study. By default a session waits for a night's sleep. */
    public Pacing auditoryPacing() {
        return Pacing.read(root.get("experiment", Setting.Entries.empty()), 180, 12);
    }

    /** The settings read so far, with their defaults filled in. */
    public Map<String, Object> resolved() {
        return root.resolved();
    }

    /** For the study that {@link #auditory} gave, with the features that its variants have computed. */
    public AuditorySimulation simulation(AuditoryStudy study, Workers workers) {
        return shared.simulation(study, workers);
    }

    public AuditoryStudy auditory() {
        paradigm.oneOf(AUDITORY);
        return AuditoryStudyReader.read(root);
    }
}
