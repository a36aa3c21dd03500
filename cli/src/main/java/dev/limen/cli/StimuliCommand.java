package dev.limen.cli;

import dev.limen.report.StimulusReport;
import dev.limen.study.jobs.Pictured;
import dev.limen.study.jobs.Sounded;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "stimuli", description = "Write the templates and sample trials as PNG, or the sounds as WAV.")
final class StimuliCommand extends Subcommand {
    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        if (options.isAuditory()) {
            options.runAuditory(
                    command,
                    "stimuli.csv",
                    Map.of(),
                    (study, inputs, workers) -> Sounded.of(study),
                    StimulusReport::of);
            return;
        }
        options.run(
                command,
                "stimuli.csv",
                Map.of(),
                (study, inputs, workers) -> Pictured.of(options.source(), study, workers),
                StimulusReport::of);
    }
}
