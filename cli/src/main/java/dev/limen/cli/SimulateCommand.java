package dev.limen.cli;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.report.SimulationReport;
import dev.limen.report.TrainingReport;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Trained;
import dev.limen.study.trials.Trials;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Run the study's model observers or listeners.")
final class SimulateCommand extends Subcommand {
    @Option(
            names = "--participants",
            paramLabel = "N",
            description =
                    "Also write trials.csv, with N simulated participants of each observer or condition, for analyze and fit.")
    private int participants;

    @Option(
            names = "--blocks-each",
            paramLabel = "N",
            description = "Their blocks at each contrast and mask (default: 2500).")
    private int blocksEach = 2500;

    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        if (options.isAuditory()) {
            options.runAuditory(
                    command,
                    participants == 0 ? "curves.csv" : "trials.csv",
                    participants == 0 ? Map.of() : Map.of("participants", participants),
                    (study, inputs, workers) -> train(study, workers),
                    TrainingReport::of);
            return;
        }
        Map<String, Object> own =
                participants == 0 ? Map.of() : Map.of("participants", participants, "blocks_each", blocksEach);
        options.run(
                command,
                participants == 0 ? "performance.csv" : "trials.csv",
                own,
                (study, inputs, workers) -> simulate(study, workers),
                SimulationReport::of);
    }

    private Trained train(AuditoryStudy study, Workers workers) {
        if (command.commandLine().getParseResult().hasMatchedOption("--blocks-each")) {
            throw new InvalidInputException("--blocks-each is for visual studies; set the conditions' trials_per_day");
        }
        return participants == 0 ? Trained.of(study, workers) : Trained.withTrials(study, participants, workers);
    }

    private Simulated simulate(VisualStudy study, Workers workers) {
        if (participants == 0) {
            return Simulated.of(study, workers);
        }
        Trials trials = Trials.simulate(study, participants, blocksEach, workers);
        return Simulated.of(study, workers).with(trials);
    }
}
