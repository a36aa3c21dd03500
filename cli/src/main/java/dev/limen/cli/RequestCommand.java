package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.commands.Caller;
import dev.limen.commands.Command;
import dev.limen.commands.CommandParameter;
import dev.limen.commands.CommandParameter.Need;
import dev.limen.commands.CommandParameter.Shape;
import dev.limen.commands.Limen;
import dev.limen.commands.Outputs;
import dev.limen.commands.Request;
import dev.limen.report.Report;
import dev.limen.study.planning.Runner;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Offers a command's parameters as options, makes a request of those that were typed, and prints what it gives. */
final class RequestCommand implements Runnable, Caller {
    private final Command command;
    private final Runner runner;
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final Map<String, ArgSpec> arguments = new LinkedHashMap<>();
    private final OptionSpec threads = OptionSpec.builder("--threads")
            .type(Integer.class)
            .paramLabel("N")
            .description("Threads to use (default: all). No result depends on it.")
            .build();
    private boolean toldOfWait;

    private RequestCommand(Command command, Runner runner) {
        this.command = command;
        this.runner = runner;
    }

    static CommandSpec spec(Command command, Runner runner) {
        RequestCommand made = new RequestCommand(command, runner);
        command.parameters().forEach(made::add);
        made.spec.usageMessage().description(command.description());
        return made.spec;
    }

    /** The option that sets a parameter. */
    static String flag(String parameter) {
        return "--" + parameter.replace('_', '-');
    }

    private void add(CommandParameter parameter) {
        Class<?> type = switch (parameter.shape()) {
            case ONE -> parameter.type() == Boolean.class ? boolean.class : parameter.type();
            case LIST, COMMA_LIST, MAP -> List.class;
        };
        String description = parameter.description().replaceAll("`([a-z]+)`", "--$1");
        ArgSpec argument;
        if (parameter.need() == Need.POSITIONAL) {
            boolean one = parameter.shape() == Shape.ONE;
            argument = PositionalParamSpec.builder()
                    .index(spec.positionalParameters().size() + (one ? "" : "..*"))
                    .arity(one ? "1" : "1..*")
                    .required(true)
                    .type(type)
                    .auxiliaryTypes(parameter.type())
                    .paramLabel(parameter.label())
                    .description(description)
                    .build();
        } else {
            argument = OptionSpec.builder(
                            parameter.names().stream().map(RequestCommand::flag).toArray(String[]::new))
                    .required(parameter.need() == Need.REQUIRED)
                    .type(type)
                    .auxiliaryTypes(parameter.type(), parameter.type())
                    .splitRegex(parameter.shape() == Shape.COMMA_LIST ? "," : "")
                    .paramLabel(parameter.label())
                    .description(description)
                    .build();
        }
        arguments.put(parameter.name(), argument);
        spec.add(argument);
        if (parameter.name().equals("out")) {
            spec.add(threads);
        }
    }

    @Override
    public void run() {
        Request request = Request.of(command);
        for (Map.Entry<String, ArgSpec> argument : arguments.entrySet()) {
            Object value = argument.getValue().getValue();
            request = value == null ? request : request.with(argument.getKey(), value);
        }
        Path folder = request.folder();
        int count = Objects.requireNonNullElse(
                threads.<Integer>getValue(), Workers.all().threads());
        Outputs outputs;
        try (TerminalProgress progress =
                new TerminalProgress(command.label(), spec.commandLine().getErr())) {
            outputs = Limen.run(request.with("out", folder), new Workers(count, progress), this);
        }
        PrintWriter out = spec.commandLine().getOut();
        TextTable.print(outputs.summary(), out);
        outputs.notes().forEach(out::println);
        out.println("Results: " + (outputs.report().isEmpty() ? folder : folder.resolve(Report.PAGE)));
    }

    @Override
    public Runner runner() {
        return runner;
    }

    @Override
    public String spell(String parameter) {
        return flag(parameter);
    }

    @Override
    public void waitingFor(Path folder) {
        if (!toldOfWait) {
            spec.commandLine().getErr().println("limen: waiting for another run that is using " + folder);
        }
        toldOfWait = true;
    }

    @Override
    public boolean needsTables() {
        return false;
    }
}
