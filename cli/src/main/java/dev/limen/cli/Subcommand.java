package dev.limen.cli;

import dev.limen.study.planning.Runner;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that knows its own name and where to print. */
abstract class Subcommand implements Runnable {
    @Spec
    CommandSpec command = CommandSpec.create();

    /** Where this process sends the units of a sweep or a power analysis. */
    Runner runner() {
        return ((Main) command.root().userObject()).runner();
    }
}
