package dev.limen.cli;

import dev.limen.report.StimulusReport;
import dev.limen.study.jobs.Pictured;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "stimuli", description = "Write the templates and sample trials as PNG, and map their information.")
final class StimuliCommand extends Subcommand {
    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        options.run(
                command,
                "stimuli.csv",
                Map.of(),
                (study, inputs, workers) -> Pictured.of(study, workers),
                StimulusReport::of);
    }
}
