package dev.limen.lab.store;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.study.files.RunRecord;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import tools.jackson.jr.ob.JSON;

/** An experiment's database: the study, the participants and their trials. Safe to share between threads. */
public final class Store implements AutoCloseable {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final StoredStudy study;

    private Store(Database database, StoredStudy study) {
        this.database = database;
        this.study = study;
    }

    /** Opens a database to read it, with the study that it holds. A server may be writing to it meanwhile. */
    public static Store open(Path file, Workers workers) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(file + ": there is no such file; check the path");
        }
        Database database = new Database(file);
        try {
            if (database.isEmpty()) {
                throw database.notOurs();
            }
            return new Store(database, study(database, workers));
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** Opens or makes a database to run a study. Until the first trial is on record, the study is free to change. */
    public static Store open(Path file, StoredStudy study, Workers workers) {
        Database database = new Database(file);
        try {
            database.transaction(() -> {
                if (database.isEmpty()) {
                    database.createTables();
                    database.update("INSERT INTO study VALUES ('', '', ?, '')", token());
                } else if (database.number("SELECT EXISTS (SELECT * FROM trials)") == 1) {
                    study.checkSameAs(study(database, workers), file);
                    return;
                }
                write(database, study);
            });
            return new Store(database, study);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    private static void write(Database database, StoredStudy study) {
        for (String condition : database.query("SELECT condition FROM participants", row -> row.getString(1))) {
            if (!study.experiment().conditions().contains(condition)) {
                throw new InvalidInputException("the database has participants of another study, or of a condition that"
                        + " this one lacks; start a new one with another " + parameter("db"));
            }
        }
        database.update(
                "UPDATE study SET file = ?, overrides = ?, limen_version = ?",
                portable(study.file()),
                JSON.std.asString(study.overrides()),
                RunRecord.version());
        database.update("DELETE FROM files");
        study.files()
                .forEach((path, bytes) -> database.update("INSERT INTO files VALUES (?, ?)", portable(path), bytes));
    }

    private static String portable(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static StoredStudy study(Database database, Workers workers) {
        Map<Path, byte[]> files = new HashMap<>();
        database.query("SELECT path, content FROM files", row -> Map.entry(Path.of(row.getString(1)), row.getBytes(2)))
                .forEach(entry -> files.put(entry.getKey(), entry.getValue()));
        return new StoredStudy(
                Path.of(text(database, "file")),
                JSON.std.listOfFrom(String.class, text(database, "overrides")),
                files,
                workers);
    }

    private static String text(Database database, String column) {
        return database.query("SELECT * FROM study", row -> row.getString(column))
                .get(0);
    }

    /** 128 random bits. */
    private static String token() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public StoredStudy study() {
        return study;
    }

    /** The secret part of the link to the experimenter's page. */
    public String experimenterToken() {
        return text(database, "token");
    }

    public List<Participant> participants() {
        return database.query(
                "SELECT number, name, condition, token, seed FROM participants ORDER BY number",
                row -> new Participant(
                        row.getInt(1), row.getString(2), row.getString(3), row.getString(4), row.getLong(5)));
    }

    public Participant add(int number, String name, String condition, long seed) {
        Participant participant = new Participant(number, name, condition, token(), seed);
        database.update(
                "INSERT INTO participants (number, name, condition, token, seed) VALUES (?, ?, ?, ?, ?)",
                number,
                name,
                condition,
                participant.token(),
                seed);
        return participant;
    }

    /** In order. */
    public List<Answered> trials(Participant participant) {
        return database.query(
                "SELECT * FROM trials WHERE participant = ? ORDER BY number", TrialRows::read, participant.number());
    }

    public void record(Participant participant, Answered answered) {
        Map<String, Object> row = TrialRows.row(participant.number(), answered);
        database.update(
                "INSERT INTO trials (" + String.join(", ", row.keySet()) + ") VALUES ("
                        + String.join(", ", Collections.nCopies(row.size(), "?")) + ")",
                row.values().toArray());
    }

    /** How often a trial that is not yet answered has been started. */
    public int showings(Participant participant, int trial) {
        return database.number(
                "SELECT (started_trial = ?) * showings FROM participants WHERE number = ?",
                trial,
                participant.number());
    }

    public void setShowings(Participant participant, int trial, int showings) {
        database.update(
                "UPDATE participants SET started_trial = ?, showings = ? WHERE number = ?",
                trial,
                showings,
                participant.number());
    }

    public int releasedSession(Participant participant) {
        return database.number("SELECT released_session FROM participants WHERE number = ?", participant.number());
    }

    public void release(Participant participant, int session) {
        database.update("UPDATE participants SET released_session = ? WHERE number = ?", session, participant.number());
    }

    Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }
}
