package dev.limen.cli;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.report.AuditoryPaperReport;
import dev.limen.report.FacesReport;
import dev.limen.report.Report;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.ReproducedAuditory;
import dev.limen.study.jobs.ReproducedFaces;
import dev.limen.study.jobs.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reproduce", description = "Reproduce a paper, figure by figure, and test its claims.")
final class ReproduceCommand extends Subcommand {
    static final List<String> PAPERS = List.of("faces", "auditory");

    @Parameters(
            paramLabel = "PAPER",
            description = "faces: Peterson, Abbey & Eckstein 2009. auditory: Little & Pardo 2010.")
    private String paper = "";

    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1).")
    private long seed = 1;

    @Option(
            names = "--trials",
            paramLabel = "N",
            description = "For faces: simulated trials behind each point of a model (default: 1000000).")
    private @Nullable Long trials;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "For auditory: fit.listeners=N (500), design.subjects=N (30) or a key of [stimuli], [front_end] or [track].")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public void run() {
        boolean faces = Checks.indexOf("paper", paper, PAPERS) == 0;
        if (faces ? !overrides.isEmpty() : trials != null) {
            throw new InvalidInputException((faces ? "--set" : "--trials") + " is for the other paper; leave it out");
        }
        if (faces) {
            long count = Objects.requireNonNullElse(trials, 1_000_000L);
            run(
                    Map.of("paper", paper, "trials", count),
                    workers -> ReproducedFaces.of(seed, count, workers),
                    FacesReport::of);
        } else {
            run(
                    Map.of("paper", paper, "set", overrides),
                    workers -> ReproducedAuditory.of(seed, overrides, workers, output.journal()),
                    AuditoryPaperReport::of);
        }
    }

    private <R extends Results> void run(
            Map<String, Object> options, Function<Workers, R> job, Function<R, Report> report) {
        RunRecord record = new RunRecord(command.name(), seed, options, Map.of(), Map.of());
        output.run(
                command,
                Path.of(paper + "-results", command.name()),
                SureTables.of(command.name() + " " + paper, "claims.csv"),
                workers -> new OutputOptions.Done<>(job.apply(workers), record),
                report);
    }
}
