package dev.limen.cli;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.report.PsychometricReport;
import dev.limen.report.Report;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.LearningCurves;
import dev.limen.study.jobs.Psychometric;
import dev.limen.study.jobs.Results;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseColumns.Unanswered;
import dev.limen.study.trials.ResponseGroups;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "psychometric", description = "Fit psychometric functions or learning curves to any table of trials.")
final class PsychometricCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "DATA", description = "Tables of trials or counts, or folders of them.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--level", required = true, paramLabel = "COL", description = "The stimulus level.")
    private String level = "";

    @Option(
            names = {"--response", "--correct"},
            required = true,
            paramLabel = "COL",
            description = "1 or 0, or true or false; or a count, with --total or --incorrect.")
    private String response = "";

    @Option(names = "--total", paramLabel = "COL", description = "The number of trials in each row.")
    private @Nullable String total;

    @Option(names = "--incorrect", paramLabel = "COL", description = "The number of wrong answers in each row.")
    private @Nullable String incorrect;

    @Option(names = "--yes", paramLabel = "VALUE", description = "The response that counts as 1, such as a key.")
    private @Nullable String yes;

    @Option(names = "--by", split = ",", paramLabel = "COL", description = "Fit each combination of these apart.")
    private List<String> by = new ArrayList<>();

    @Option(names = "--pool", description = "Fit several people's trials as one person's.")
    private boolean pooled;

    @Option(names = "--keep-missed", description = "Count a trial with no answer as it was scored.")
    private boolean keepsMissed;

    @Option(
            names = "--sigmoid",
            paramLabel = "NAME",
            description = "normal (the default), logistic, weibull or gumbel.")
    private Sigmoid sigmoid = Sigmoid.NORMAL;

    @Option(names = "--log", description = "Fit on log10 of the level; location and scale are then in those units.")
    private boolean log;

    @Option(names = "--abs", description = "Drop the level's sign.")
    private boolean absolute;

    @Option(names = "--afc", paramLabel = "M", description = "The number of alternatives: the guess rate is 1/M.")
    private @Nullable Integer alternatives;

    @Option(names = "--guess", paramLabel = "G", description = "The lower asymptote (default: fitted, up to 0.5).")
    private @Nullable Double guess;

    @Option(
            names = "--lapse",
            paramLabel = "L",
            description = "1 less the upper asymptote (default: fitted, up to 0.1).")
    private @Nullable Double lapse;

    @Option(names = "--scale", paramLabel = "S", description = "Fix the scale, and so the slope; for weibull, beta.")
    private @Nullable Double scale;

    @Option(
            names = "--share",
            split = ",",
            paramLabel = "NAME",
            description = "Fit one value for all groups: scale, lapse or both.")
    private Set<PsychometricFit.Shared> shared = EnumSet.noneOf(PsychometricFit.Shared.class);

    @Option(
            names = "--pc",
            paramLabel = "P",
            description = "The proportion at threshold (default: between the asymptotes).")
    private @Nullable Double pc;

    @Option(names = "--over", paramLabel = "COL", description = "Fit a learning curve over this trial or day.")
    private @Nullable String over;

    @Option(
            names = "--movement",
            paramLabel = "WAY",
            description = "With --over: shift, stretch or limen (default: the one that suits the data).")
    private @Nullable Movement movement;

    @Option(names = "--resamples", paramLabel = "N", description = "Draws behind each interval (default: 2000).")
    private int resamples = PsychometricModel.USUAL_RESAMPLES;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the draws (default: 1).")
    private long seed = 1;

    @Mixin
    private TableOptions tables = new TableOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public void run() {
        if (alternatives != null && guess != null) {
            throw new InvalidInputException("give --afc or --guess, not both");
        }
        OptionalDouble floor = alternatives == null
                ? optional(guess)
                : OptionalDouble.of(1.0 / (double) Checks.count("--afc", alternatives, 2, 1_000_000));
        PsychometricModel model =
                new PsychometricModel(sigmoid, log, floor, optional(lapse), optional(pc), resamples, optional(scale));
        if (over == null ? movement != null : !shared.isEmpty()) {
            throw new InvalidInputException(
                    over == null
                            ? "--movement is for learning curves; add --over"
                            : "with --over, each group's days already share a scale and a lapse rate; leave out --share");
        }
        if (over == null) {
            run(
                    "psychometric.csv",
                    model,
                    (data, workers) -> Psychometric.of(data, model, shared, seed, workers),
                    PsychometricReport::of);
        } else {
            run(
                    "learning.csv",
                    model,
                    (data, workers) -> LearningCurves.of(data, model, Optional.ofNullable(movement), seed, workers),
                    PsychometricReport::of);
        }
    }

    private <R extends Results> void run(
            String mainFile,
            PsychometricModel model,
            BiFunction<ResponseGroups, Workers, R> job,
            Function<R, Report> report) {
        ResponseColumns columns = new ResponseColumns(
                level,
                response,
                Optional.ofNullable(total),
                Optional.ofNullable(incorrect),
                Optional.ofNullable(yes),
                Optional.ofNullable(over),
                absolute,
                by.stream().map(String::strip).toList(),
                pooled,
                keepsMissed ? Unanswered.KEEP : alternatives == null ? Unanswered.DECIDE : Unanswered.LEAVE_OUT);
        output.run(
                command,
                OutputOptions.beside(files.get(0).toAbsolutePath().normalize(), "\\.\\w+$", command),
                mainFile,
                workers -> {
                    Inputs inputs = output.inputs();
                    R results = job.apply(
                            ResponseGroups.read(tables.of(files), columns, model.isLogarithmic(), inputs), workers);
                    return new OutputOptions.Done<>(
                            results, new RunRecord(command.name(), seed, typed(), Map.of(), inputs.hashes()));
                },
                report);
    }

    /** The options that were given and that bear on the results. */
    private Map<String, Object> typed() {
        Map<String, Object> options = new TreeMap<>();
        command.commandLine()
                .getParseResult()
                .matchedOptions()
                .forEach(option -> options.put(option.longestName().substring(2), option.originalStringValues()));
        options.keySet().removeAll(List.of("out", "threads", "no-report", "seed"));
        return options;
    }

    private static OptionalDouble optional(@Nullable Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
