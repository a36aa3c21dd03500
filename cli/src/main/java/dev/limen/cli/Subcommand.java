package dev.limen.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that knows its own name and where to print. */
abstract class Subcommand implements Runnable {
    @Spec
    CommandSpec command = CommandSpec.create();
}
