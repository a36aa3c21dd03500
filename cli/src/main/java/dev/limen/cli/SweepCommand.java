package dev.limen.cli;

import dev.limen.report.SweepReport;
import dev.limen.study.Variation;
import dev.limen.study.planning.Swept;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "sweep", description = "Simulate the study at every combination of some keys' values.")
final class SweepCommand extends Subcommand {
    @Option(
            names = "--vary",
            paramLabel = "KEY=A,B,C",
            required = true,
            description = "A study key and its values, which may be ranges: 1..6, 0.1..0.5:0.1 with a step, or"
                    + " 0.01..1:log9 for nine in equal ratios. May be repeated.")
    private List<String> typed = new ArrayList<>();

    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        List<Variation> variations = typed.stream().map(Variation::of).toList();
        options.runPlan(
                command,
                "sweep.csv",
                (source, journal, workers) -> {
                    Swept swept = Swept.of(source, variations, journal, runner(), workers);
                    return options.done(command, swept.study(), Map.of("vary", typed), swept);
                },
                SweepReport::of);
    }
}
