package dev.limen.cli;

import dev.limen.InvalidInputException;
import dev.limen.commands.Command;
import dev.limen.internal.ParameterNames;
import dev.limen.kernels.UnsuitableMachineException;
import dev.limen.study.files.RunRecord;
import dev.limen.study.planning.Runner;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code limen} command. */
@CommandLine.Command(
        name = "limen",
        description = "Ideal observers and efficiency for the study of perceptual learning.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false)
public final class Main {

    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    /** Every command, in the order of the help. */
    private static final List<String> COMMANDS = Stream.concat(
                    Stream.of("new"),
                    Stream.of(Command.values())
                            .flatMap(command -> command == Command.EXPORT
                                    ? Stream.of("serve", command.label())
                                    : Stream.of(command.label())))
            .toList();

    /** The commands whose work comes in units that another runner can take. */
    private static final List<String> PLANNING = List.of("sweep", "power");

    private final Runner runner;
    private final List<String> commands;

    private Main(Runner runner, List<String> commands) {
        this.runner = runner;
        this.commands = commands;
    }

    public static void main(String[] args) {
        VectorModule.load();
        System.exit(new Main(Runner.LOCAL, COMMANDS).onConsole(args));
    }

    /** Runs a command line of {@code sweep} or {@code power} on a cluster's runner, and returns its exit status. */
    public static int plan(Runner runner, String... args) {
        return new Main(runner, PLANNING).onConsole(args);
    }

    /** Runs a command line and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new Main(Runner.LOCAL, COMMANDS).execute(out, err, args);
    }

    /** The command line with the options of every command read. */
    static CommandLine withEveryCommand() {
        return new Main(Runner.LOCAL, COMMANDS).commandLine(COMMANDS);
    }

    private int onConsole(String... args) {
        System.setProperty("java.awt.headless", "true");
        return execute(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args);
    }

    private int execute(PrintWriter rawOut, PrintWriter rawErr, String... args) {
        PrintWriter out = Terminal.over(rawOut);
        PrintWriter err = Terminal.over(rawErr);
        try {
            CommandLine line = commandLine(List.of(args));
            check(line, args);
            return line.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, unused) -> badUsage(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> failure(e, err))
                    .execute(args);
        } catch (InvalidInputException e) {
            return failure(e, err);
        } catch (OutOfMemoryError e) {
            err.println(
                    "limen: out of memory; use smaller images or sounds, or allow more with LIMEN_JAVA_OPTS=-Xmx8g");
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private void check(CommandLine line, String... args) {
        for (String arg : args) {
            // Java puts this character in place of bytes that it cannot decode.
            if (arg.contains("\uFFFD")) {
                throw new InvalidInputException("the argument " + arg + " is not text in this locale's encoding, "
                        + System.getProperty("native.encoding")
                        + "; set the terminal to UTF-8, and LC_ALL to a UTF-8 locale that `locale -a` lists");
            }
        }
        if (args.length > 0 && !args[0].startsWith("-") && !commands.contains(args[0])) {
            List<String> nearest = new CommandLine.UnmatchedArgumentException(
                            line, List.of(args[0].toLowerCase(Locale.ROOT)))
                    .getSuggestions();
            throw new InvalidInputException("there is no command " + args[0]
                    + (nearest.isEmpty() ? "." : "; did you mean " + nearest.get(0) + "?")
                    + " The commands are " + String.join(", ", commands) + ".");
        }
    }

    /** Reading every command's options takes a tenth of a second, so a command that is not named is only listed. */
    private CommandLine commandLine(List<String> args) {
        CommandLine line = new CommandLine(this);
        for (String name : commands) {
            if (name.equals("new") || name.equals("serve")) {
                Class<?> type = name.equals("new") ? NewCommand.class : ServeCommand.class;
                line.addSubcommand(
                        name,
                        args.contains(name)
                                ? type
                                : listed(type.getAnnotation(CommandLine.Command.class)
                                        .description()));
            } else {
                Command command = Command.valueOf(name.toUpperCase(Locale.ROOT));
                line.addSubcommand(
                        name,
                        args.contains(name) ? RequestCommand.spec(command, runner) : listed(command.description()));
            }
        }
        return line;
    }

    private static CommandSpec listed(String... description) {
        CommandSpec listed = CommandSpec.create();
        listed.usageMessage().description(description);
        return listed;
    }

    private static int badUsage(ParameterException e, PrintWriter err) {
        err.println("limen: " + e.getMessage());
        CommandLine command = e.getCommandLine();
        if (command.getParent() == null) {
            command.usage(err);
        } else {
            CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return BAD_INPUT;
    }

    static int failure(Exception e, PrintWriter err) {
        if (e instanceof InvalidInputException refusal) {
            err.println("limen: " + refusal.message(RequestCommand::flag));
        } else if (e instanceof UncheckedIOException || e instanceof UnsuitableMachineException) {
            err.println("limen: " + ParameterNames.spell(String.valueOf(e.getMessage()), RequestCommand::flag));
        } else {
            err.println("limen: this is a fault in Limen; please report it with the lines below.");
            e.printStackTrace(err);
        }
        return e instanceof InvalidInputException ? BAD_INPUT : FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"limen " + RunRecord.version()};
        }
    }
}
