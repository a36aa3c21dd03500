package dev.limen.cli;

import dev.limen.report.FitReport;
import dev.limen.study.jobs.Fitted;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "fit", description = "Fit observers to participants' first trials, and compare their predictions.")
final class FitCommand extends Subcommand {
    @Mixin
    private DataOptions data = new DataOptions();

    @Override
    public void run() {
        data.run(command, "parameters.csv", Fitted::of, FitReport::of);
    }
}
