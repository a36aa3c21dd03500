package dev.limen.cli;

import dev.limen.report.PowerReport;
import dev.limen.study.planning.PowerPlan;
import dev.limen.study.planning.Powered;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "power", description = "Find how many people and blocks it takes to see an effect.")
final class PowerCommand extends Subcommand {
    @Option(
            names = {"--observer", "--model"},
            paramLabel = "NAME",
            description = "The study's observer or model that stands for the people (default: the first observer"
                    + " whose efficiency can change, or the first model).")
    private @Nullable String participant;

    @Option(
            names = "--people",
            paramLabel = "N",
            split = ",",
            description = "Sizes of group to try (default: 1,3,5,10; auditory, 4,6,8,12 in each condition).")
    private List<Integer> people = new ArrayList<>();

    @Option(
            names = "--blocks",
            paramLabel = "N",
            split = ",",
            description = "Visual: numbers of blocks to try for each person (default: 100,250,500,1000,2500).")
    private List<Integer> blocks = new ArrayList<>();

    @Option(
            names = "--experiments",
            paramLabel = "N",
            description = "Experiments to simulate (default: 200; auditory, 100).")
    private @Nullable Integer experiments;

    @Option(
            names = "--spread",
            paramLabel = "SD",
            description = "How much people differ: the SD of the natural log of their noise. Their learning and their"
                    + " days vary in proportion (default: 0.1, as in real people; 0 makes them alike).")
    private double spread = PowerPlan.usual().spread();

    @Mixin
    private StudyOptions options = new StudyOptions();

    @Override
    public void run() {
        PowerPlan plan = new PowerPlan(
                Optional.ofNullable(participant),
                people,
                blocks,
                experiments == null ? OptionalInt.empty() : OptionalInt.of(experiments),
                spread);
        options.runPlan(
                command,
                "power.csv",
                (source, journal, workers) -> {
                    Powered powered = Powered.of(source, plan, journal, runner(), workers);
                    return options.done(command, powered.study(), powered.settings(), powered);
                },
                PowerReport::of);
    }
}
