package dev.limen.cli;

import dev.limen.Checks;
import dev.limen.report.FacesReport;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.ReproducedFaces;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reproduce", description = "Reproduce a paper, figure by figure, and test its claims.")
final class ReproduceCommand extends Subcommand {
    @Parameters(paramLabel = "PAPER", description = "faces: Peterson, Abbey & Eckstein 2009.")
    private String paper = "";

    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1).")
    private long seed = 1;

    @Option(
            names = "--trials",
            paramLabel = "N",
            description = "Simulated trials behind each point of a model (default: 1000000).")
    private long trials = 1_000_000;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public void run() {
        Checks.indexOf("paper", paper, List.of("faces"));
        RunRecord record =
                new RunRecord(command.name(), seed, Map.of("paper", paper, "trials", trials), Map.of(), Map.of());
        output.run(
                command,
                Path.of(paper + "-results", command.name()),
                "claims.csv",
                workers -> new OutputOptions.Done<>(ReproducedFaces.of(seed, trials, workers), record),
                FacesReport::of);
    }
}
