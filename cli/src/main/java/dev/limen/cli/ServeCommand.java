package dev.limen.cli;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.store.StoredStudy;
import dev.limen.lab.web.Address;
import dev.limen.lab.web.Server;
import dev.limen.study.jobs.SoundNotes;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run people in a browser, and record every trial in a database.")
final class ServeCommand implements Runnable {
    private static final int SETTLE_EVERY_MS = 500;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "STUDY", description = "The study file (TOML).")
    private Path study = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Use this seed in place of the study's.")
    private @Nullable Long seed;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Override a study key, such as stimuli.contrast=0.2. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Option(names = "--db", required = true, paramLabel = "FILE", description = "The database, made if it is missing.")
    private Path database = Path.of("");

    @Option(
            names = "--subject",
            paramLabel = "NAME",
            description = "Print this participant's link first; a new name is added.")
    private @Nullable String subject;

    @Option(
            names = "--condition",
            paramLabel = "NAME",
            description = "The new participant's condition, in an auditory study (default: the one with the fewest).")
    private String condition = "";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port (default: 8642); 0 takes the last one used, or any free one.")
    private int port = Address.USUAL_PORT;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here (default: 127.0.0.1, this computer alone).")
    private String host = Address.LOOPBACK;

    @Option(names = "--url", paramLabel = "URL", description = "The address that participants use, if it is another.")
    private @Nullable String url;

    @Override
    public void run() {
        Address address = new Address(host, port, Optional.ofNullable(url));
        if (subject == null && !condition.isEmpty()) {
            throw new InvalidInputException("--condition is a participant's; add --subject NAME");
        }
        if (seed != null) {
            overrides.add("seed=" + seed);
        }
        StoredStudy stored = StoredStudy.read(study, overrides, Workers.all());
        CountDownLatch closed = new CountDownLatch(1);
        try (Lab lab = Lab.open(stored, database, Clock.systemUTC())) {
            interruptOnExit(closed);
            serve(lab, address);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            closed.countDown();
        }
    }

    private void serve(Lab lab, Address address) throws InterruptedException {
        PrintWriter out = command.commandLine().getOut();
        PrintWriter err = command.commandLine().getErr();
        int lastPort = lab.store().port();
        try (Server server = new Server(lab, address, fault -> Main.failure(fault, err))) {
            if (subject != null) {
                out.println(server.link(participant(lab, subject)));
            }
            out.println("Experimenter's page: " + server.experimenterLink());
            if (url == null && lastPort != 0 && lastPort != lab.store().port()) {
                err.println("limen: every link has changed, since the port was " + lastPort
                        + (port == 0 ? ", which is now taken" : "")
                        + "; give out the new links, or start again with --port " + lastPort);
            }
            if (lab.experiment() instanceof AuditoryExperiment auditory) {
                SoundNotes.ofFiles(auditory.study()).forEach(note -> err.println("limen: " + note));
            }
            out.println(
                    "Each trial is saved in " + database + " as it is answered. Ctrl-C stops the server at any time.");
            while (true) {
                Thread.sleep(SETTLE_EVERY_MS);
                lab.store().settle();
            }
        }
    }

    /** So that Ctrl-C closes the database, and leaves it as one plain file. */
    private static void interruptOnExit(CountDownLatch closed) {
        Thread serving = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                if (closed.getCount() > 0) {
                    serving.interrupt();
                    closed.await();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    private Participant participant(Lab lab, String name) {
        Participant participant = lab.join(name, condition).participant();
        if (!condition.isEmpty() && !condition.equals(participant.condition())) {
            throw new InvalidInputException(
                    participant.name() + " is in another condition already; leave out --condition");
        }
        return participant;
    }
}
