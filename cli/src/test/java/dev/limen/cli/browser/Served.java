package dev.limen.cli.browser;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.store.StoredStudy;
import dev.limen.lab.web.Address;
import dev.limen.lab.web.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** A small study that is being served in this process, with one participant. */
final class Served implements AutoCloseable {
    private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath().normalize();

    final Lab lab;
    final Server server;
    final Participant participant;
    final Path database;

    Served(Path folder, String study) throws IOException {
        Path file = Files.writeString(folder.resolve("study.toml"), study);
        database = folder.resolve("lab.db");
        lab = Lab.open(StoredStudy.read(file, List.of(), Workers.all()), database, Clock.systemUTC());
        server = new Server(lab, new Address(Address.LOOPBACK, 0, Optional.empty()), fault -> {});
        participant = lab.add("Ada", "").participant();
    }

    /** Ends inside [experiment], for a test to go on. */
    static String letters(String experiment) {
        return """
                paradigm = "identification"
                [stimuli]
                templates = '%s/letters/letters/{identity}.png'
                background = 128
                contrast = 0.3
                noise_sd = 20
                [experiment]
                duration_s = 0.05
                """.formatted(EXAMPLES) + experiment;
    }

    static String faces(String tables) {
        return """
                paradigm = "opl"
                [stimuli]
                templates = '%s/faces/faces/{feature}_{identity}.png'
                background = 128
                contrast = 0.3
                noise_sd = 20
                equalize_energy = true
                """.formatted(EXAMPLES) + tables;
    }

    String link() {
        return server.link(participant);
    }

    List<Answered> trials() {
        return lab.store().trials(participant);
    }

    @Override
    public void close() {
        server.close();
        lab.close();
    }
}
