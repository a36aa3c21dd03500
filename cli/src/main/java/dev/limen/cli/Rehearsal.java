package dev.limen.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** A short run of the usual commands, from which the launcher learns what to put in its class-data archive. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Works in the folder that is its one argument. */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        VectorModule.load();
        Path folder = Path.of(args[0]);
        String study = folder.resolve("study.toml").toString();
        String simulated = folder.resolve("simulated").toString();
        String trials = Path.of(simulated, "trials.csv").toString();
        String few = "--set=design.blocks=1000";
        run("--help");
        run("new", "opl", folder.toString());
        run("simulate", study, few, "--participants=2", "--blocks-each=100", "--out", simulated);
        run("analyze", study, trials, few);
    }

    private static void run(String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        if (Main.run(nowhere, nowhere, args) != 0) {
            throw new IllegalStateException(String.join(" ", args) + " failed");
        }
    }
}
