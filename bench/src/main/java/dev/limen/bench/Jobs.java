package dev.limen.bench;

import dev.limen.Memo;
import dev.limen.Workers;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.lab.export.Exported;
import dev.limen.lab.export.Recording;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.StudySource;
import dev.limen.study.Variation;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.SoundFiles;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.Heard;
import dev.limen.study.jobs.Pictured;
import dev.limen.study.jobs.Psychometric;
import dev.limen.study.jobs.ReproducedFaces;
import dev.limen.study.jobs.Results;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Sounded;
import dev.limen.study.jobs.Thresholds;
import dev.limen.study.jobs.Tracked;
import dev.limen.study.jobs.Trained;
import dev.limen.study.planning.PowerPlan;
import dev.limen.study.planning.Powered;
import dev.limen.study.planning.Runner;
import dev.limen.study.planning.Swept;
import dev.limen.study.trials.DailyThresholds;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseGroups;
import dev.limen.study.trials.Trials;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Times a command's job through the API, from reading its files to the bytes of its tables, in a JVM with no tuning.
 * Takes the command line, with options as {@code --name=value}. Prints the seconds; a short job is repeated until warm.
 */
public final class Jobs {
    private static final double WARM_SECONDS = 4;
    private static final int MOST_CALLS = 4;

    private final List<String> words;
    private final Workers workers = Workers.all();
    private final Inputs inputs = new Inputs();
    private final Journal journal = new Journal(Path.of("api"));

    private Jobs(List<String> words) {
        this.words = words;
    }

    public static void main(String[] args) throws IOException {
        double total = 0;
        double seconds = 0;
        for (int call = 0; call < MOST_CALLS && total < WARM_SECONDS; call++) {
            long start = System.nanoTime();
            Jobs job = new Jobs(List.of(args));
            for (Content file : job.run().files().values()) {
                file.writeTo(OutputStream.nullOutputStream());
            }
            job.journal.discard();
            seconds = (System.nanoTime() - start) / 1e9;
            total += seconds;
        }
        System.out.println(seconds);
    }

    private Results run() {
        return switch (words.get(0)) {
            case "spectrogram" -> Heard.of(SoundFiles.read(path(1)), FrontEnd.standard());
            case "psychometric" -> psychometric();
            case "export" -> Exported.of(Recording.read(path(1), false, workers), true, Path.of("api"), workers);
            case "reproduce" -> ReproducedFaces.of(1, 1_000_000, workers);
            case "sweep" ->
                Swept.of(source(), option("vary").stream().map(Variation::of).toList(), journal, Runner.LOCAL, workers);
            case "power" -> Powered.of(source(), PowerPlan.usual(), journal, Runner.LOCAL, workers);
            default -> {
                StudySource source = source();
                yield source.isAuditory() ? auditory(source.auditory()) : visual(source.visual(workers));
            }
        };
    }

    private Results visual(VisualStudy study) {
        return switch (words.get(0)) {
            case "simulate" -> Simulated.of(study, workers);
            case "threshold" ->
                Thresholds.of(study, Double.parseDouble(option("pc").get(0)), workers);
            case "stimuli" -> Pictured.of(study, workers);
            case "analyze" -> Analysed.of(study, trials(study), workers);
            default -> Fitted.of(study, trials(study), workers);
        };
    }

    private Results auditory(AuditoryStudy study) {
        return switch (words.get(0)) {
            case "simulate" -> Trained.of(study, workers);
            case "stimuli" -> Sounded.of(study);
            case "analyze" -> Tracked.of(thresholds(study), workers);
            default -> AuditoryFit.of(study, thresholds(study), workers, Memo.NONE);
        };
    }

    private Results psychometric() {
        Optional<String> none = Optional.empty();
        ResponseColumns columns = new ResponseColumns("level", "correct", none, none, none, none, false, option("by"));
        ResponseGroups data = ResponseGroups.read(DataFiles.of(List.of(path(1))), columns, false, inputs);
        return Psychometric.of(data, PsychometricModel.of(Sigmoid.NORMAL).withGuess(0.5), 1, workers);
    }

    private StudySource source() {
        return StudySource.read(path(1), option("set"), inputs);
    }

    private Trials trials(VisualStudy study) {
        return Trials.read(study, List.of(path(2)), List.of(), inputs);
    }

    private DailyThresholds thresholds(AuditoryStudy study) {
        return DailyThresholds.read(study, List.of(path(2)), inputs);
    }

    private Path path(int position) {
        return Path.of(words.get(position));
    }

    private List<String> option(String name) {
        String start = "--" + name + "=";
        return words.stream()
                .filter(word -> word.startsWith(start))
                .map(word -> word.substring(start.length()))
                .toList();
    }
}
