package dev.limen.cli;

import dev.limen.study.starters.Starter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Write a commented, working DIR/study.toml with its stimuli.")
final class NewCommand implements Runnable {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Parameters(
            index = "0",
            paramLabel = "KIND",
            description =
                    "opl (learning faces), identification (letters), bars (learning an orientation), gabor (in noise), auditory or two-pip (with a geometric track).")
    private String kind = "";

    @Parameters(index = "1", paramLabel = "DIR", description = "The folder to write in. No file there is replaced.")
    private Path folder = Path.of("");

    @Override
    public void run() {
        Path study = Starter.named(kind).write(folder);
        command.commandLine().getOut().println("Wrote " + study + ". Run it with: limen simulate " + study);
    }
}
