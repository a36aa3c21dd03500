package dev.limen.lab.store;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.study.files.RunRecord;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** Opens a database of any format to read it, with its study. A server may be writing to it meanwhile. */
    public static Store open(Path file, Workers workers) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(file + ": there is no such file; check the path");
        }
        Database database = new Database(file);
        try {
            if (database.isEmpty()) {
                throw database.notOurs();
            }
            database.checkWhole();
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
            database.checkWhole();
            database.transaction(() -> {
                boolean fresh = database.isEmpty();
                database.upgrade();
                if (fresh) {
                    database.update("INSERT INTO study VALUES ('', '', ?, '', 0)", token());
                } else if (database.number("SELECT EXISTS (SELECT * FROM trials)") == 1) {
                    study.checkSameAs(study(database, workers), file);
                    return;
                }
                write(database, study);
            });
            database.serve();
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
        return database.text("SELECT " + column + " FROM study");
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

    /** The seed stays, and with it every trial. */
    public void rename(Participant participant, String name) {
        database.update("UPDATE participants SET name = ? WHERE number = ?", name, participant.number());
    }

    /** The numbers of those who have been withdrawn. All that they did is still on record. */
    public Set<Integer> withdrawn() {
        return database.format() < 2
                ? Set.of()
                : Set.copyOf(database.query("SELECT number FROM participants WHERE withdrawn", row -> row.getInt(1)));
    }

    public void setWithdrawn(Participant participant, boolean withdrawn) {
        database.update("UPDATE participants SET withdrawn = ? WHERE number = ?", withdrawn, participant.number());
    }

    /** The port that the links were last given with; 0 if none is on record. */
    public int port() {
        return database.number("SELECT port FROM study");
    }

    public void setPort(int port) {
        database.update("UPDATE study SET port = ?", port);
    }

    /** In the order of recording. */
    public List<Event> events(Participant participant) {
        return database.format() < 2
                ? List.of()
                : database.query(
                        "SELECT kind, session, value, at FROM events WHERE participant = ? ORDER BY number",
                        row -> new Event(
                                row.getString(1), row.getInt(2), row.getDouble(3), Instant.parse(row.getString(4))),
                        participant.number());
    }

    public void addEvent(Participant participant, Event event) {
        database.update(
                "INSERT INTO events (participant, kind, session, value, at) VALUES (?, ?, ?, ?, ?)",
                participant.number(),
                event.kind(),
                event.session(),
                event.value(),
                event.at().toString());
    }

    /** Makes several changes as one, with one wait for the disk. */
    public void together(Runnable changes) {
        database.transaction(changes);
    }

    /** In order. */
    public List<Answered> trials(Participant participant) {
        return trials("ORDER BY number", participant.number());
    }

    /** At most so many of the latest trials, the last one first. */
    public List<Answered> latest(Participant participant, int count) {
        return trials("ORDER BY number DESC LIMIT ?", participant.number(), count);
    }

    private List<Answered> trials(String order, Object... values) {
        return database.query(
                TrialRows.select(database.format()) + " WHERE participant = ? " + order,
                row -> TrialRows.read(row, study.experiment()),
                values);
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

    /** The bytes of a whole database that holds all that this one does now. */
    public InputStream backup() {
        return database.backup();
    }

    /** Moves into the file any changes that had to stay in its log while another program was reading. */
    public void settle() {
        database.settle();
    }

    /** Whether this is a copy of a database that was in use, without the log that may have held its latest changes. */
    public boolean lacksLog() {
        return database.lacksLog();
    }

    Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }
}
