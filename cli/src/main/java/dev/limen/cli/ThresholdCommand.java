package dev.limen.cli;

import dev.limen.report.ThresholdReport;
import dev.limen.study.jobs.Thresholds;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "threshold", description = "Find the contrast and energy that each observer needs for a score.")
final class ThresholdCommand extends Subcommand {
    @Option(names = "--pc", paramLabel = "P", required = true, description = "The proportion correct, such as 0.75.")
    private double pc;

    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        options.run(
                command,
                "thresholds.csv",
                Map.of("pc", pc),
                (study, inputs, workers) -> Thresholds.of(study, pc, workers),
                ThresholdReport::of);
    }
}
