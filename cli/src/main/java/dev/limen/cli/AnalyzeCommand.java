package dev.limen.cli;

import dev.limen.InvalidInputException;
import dev.limen.report.AnalysisReport;
import dev.limen.report.TrackingReport;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.Tracked;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "analyze",
        description = "Measure participants' efficiency, bias and learning against the ideal observer,"
                + " or listeners' daily thresholds and learning.")
final class AnalyzeCommand extends Subcommand {
    @Option(
            names = "--pc",
            paramLabel = "P",
            description =
                    "For trials at varying contrast, the proportion correct at threshold (default: midway from chance to 1).")
    private @Nullable Double pc;

    @Mixin
    private DataOptions data = new DataOptions();

    @Override
    public void run() {
        if (data.isAuditory()) {
            if (pc != null) {
                throw new InvalidInputException("--pc is for visual studies; a track has its own point");
            }
            data.runAuditory(
                    command, "subjects.csv", (study, read, workers) -> Tracked.of(read, workers), TrackingReport::of);
        } else {
            OptionalDouble score = pc == null ? OptionalDouble.empty() : OptionalDouble.of(pc);
            data.run(
                    command,
                    "efficiency.csv",
                    pc == null ? Map.of() : Map.of("pc", pc),
                    (study, trials, workers) -> Analysed.of(study, trials, score, workers),
                    AnalysisReport::of);
        }
    }
}
