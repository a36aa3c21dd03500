package dev.limen.cli;

import dev.limen.report.SimulationReport;
import dev.limen.study.jobs.Simulated;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "simulate", description = "Run the study's model observers.")
final class SimulateCommand extends Subcommand {
    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        options.run(
                command,
                "performance.csv",
                Map.of(),
                (study, inputs, workers) -> Simulated.of(study, workers),
                SimulationReport::of);
    }
}
