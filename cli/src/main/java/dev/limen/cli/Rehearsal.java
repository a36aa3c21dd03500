package dev.limen.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A short run of the usual commands, from which the launcher learns what to put in its class-data archive. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Works in the folder that is its one argument. */
    public static void main(String[] args) throws IOException {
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
        String counts = Files.writeString(
                        folder.resolve("counts.csv"), "day,x,k,n\n1,1,6,10\n1,2,9,10\n2,1,7,10\n2,2,10,10\n")
                .toString();
        run("psychometric", counts, "--level=x", "--correct=k", "--total=n", "--afc=2", "--by=day");
        run("psychometric", counts, "--level=x", "--correct=k", "--total=n", "--afc=2", "--over=day");
    }

    private static void run(String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        if (Main.run(nowhere, nowhere, args) != 0) {
            throw new IllegalStateException(String.join(" ", args) + " failed");
        }
    }
}
