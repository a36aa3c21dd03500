package dev.limen.cli;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import dev.limen.Memo;
import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Results;
import dev.limen.study.trials.DailyThresholds;
import dev.limen.study.trials.Trials;
import dev.limen.vision.analysis.Lapses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of every command that reads participants' trials. */
final class DataOptions {
    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Tables of trials, or of daily thresholds for an auditory study, or folders of them.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--by",
            split = ",",
            paramLabel = "COLUMN",
            description = "Further condition columns to keep apart, such as fixation.")
    private List<String> by = new ArrayList<>();

    @Option(
            names = "--lapse",
            paramLabel = "L",
            description = "The share of visual trials that are answered at random (default: anything from 0 to 0.05).")
    private @Nullable Double lapse;

    @Mixin
    private TableOptions tables = new TableOptions();

    @Mixin
    private StudyOptions options = new StudyOptions();

    /** A job on a study and its trials. */
    interface Job<R> {
        R run(VisualStudy study, Trials trials, Workers workers);
    }

    /** A job on an auditory study and its listeners' thresholds. */
    interface AuditoryJob<R> {
        R run(AuditoryStudy study, DailyThresholds data, Workers workers);
    }

    Memo memo() {
        return options.memo();
    }

    boolean isAuditory() {
        return options.isAuditory();
    }

    <R extends Results> void runAuditory(
            CommandSpec command, String mainFile, AuditoryJob<R> job, Function<R, Report> report) {
        if (!by.isEmpty()) {
            throw new InvalidInputException(
                    "--by is for visual studies; to keep groups of listeners apart, name them in a column condition");
        }
        if (lapse != null) {
            throw new InvalidInputException("--lapse is for visual studies; leave it out");
        }
        options.runAuditory(
                command,
                mainFile,
                recorded(),
                (study, inputs, workers) ->
                        job.run(study, DailyThresholds.read(study, tables.of(files), inputs), workers),
                report);
    }

    private Map<String, Object> recorded() {
        Map<String, Object> recorded = new HashMap<>(tables.given());
        recorded.put("data", files.stream().map(Path::toString).toList());
        return recorded;
    }

    <R extends Results> void run(
            CommandSpec command, String mainFile, Map<String, Object> own, Job<R> job, Function<R, Report> report) {
        Map<String, Object> all = new HashMap<>(own);
        all.putAll(recorded());
        all.put("by", by);
        Lapses lapses = lapse == null ? Lapses.ORDINARY : Lapses.of(Checks.between("--lapse", lapse, 0, Lapses.LIMIT));
        if (lapse != null) {
            all.put("lapse", lapse);
        }
        options.run(
                command,
                mainFile,
                all,
                (study, inputs, workers) -> job.run(
                        study, Trials.read(study, tables.of(files), by, inputs).withLapses(lapses), workers),
                report);
    }
}
