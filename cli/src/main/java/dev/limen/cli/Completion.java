package dev.limen.cli;

import dev.limen.commands.Command;
import dev.limen.study.starters.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the completion script for bash and zsh, when the distribution is built. */
public final class Completion {
    private Completion() {}

    /** Writes the file that is its one argument. */
    public static void main(String[] args) throws IOException {
        VectorModule.load();
        CommandLine line = Main.withEveryCommand();
        List<String> kinds = Arrays.stream(Starter.values()).map(Starter::kind).toList();
        offer(line, "new", kinds);
        offer(line, "reproduce", Command.PAPERS);
        // With no file names from the script, the shell offers its own, and zsh can then descend into folders.
        String script = AutoComplete.bash("limen", line)
                .replace("compgen -f", "true")
                .replace("compopt +o default", "compopt -o default");
        Files.writeString(Path.of(args[0]), script.replace("\r\n", "\n"));
    }

    /** Offers words for a command's first parameter. */
    private static void offer(CommandLine line, String name, List<String> words) {
        CommandSpec command =
                Objects.requireNonNull(line.getSubcommands().get(name)).getCommandSpec();
        PositionalParamSpec first = command.positionalParameters().get(0);
        command.remove(first);
        command.addPositional(
                first.toBuilder().index("0").completionCandidates(words).build());
    }
}
