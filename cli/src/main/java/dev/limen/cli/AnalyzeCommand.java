package dev.limen.cli;

import dev.limen.report.AnalysisReport;
import dev.limen.study.jobs.Analysed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "analyze",
        description = "Measure participants' efficiency, bias and learning against the ideal observer.")
final class AnalyzeCommand extends Subcommand {
    @Mixin
    private DataOptions data = new DataOptions();

    @Override
    public void run() {
        data.run(command, "efficiency.csv", Analysed::of, AnalysisReport::of);
    }
}
