package dev.limen.lab.store;

import dev.limen.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/**
 * One connection to a SQLite file of Limen's format. A change that returns is on the disk.
 *
 * <p>A server writes through a write-ahead log, so that no reader makes it wait. It empties the log into the file after
 * each change, so that after a crash the file alone is whole, and an old log cannot spoil a restored backup. At rest the
 * database is a plain file without a log, which opens in a read-only folder too.
 */
final class Database implements AutoCloseable {
    /** Each brings a database from the format before it to its own, starting from an empty file. */
    private static final List<String> FORMATS = List.of("schema.sql", "format-2.sql", "format-3.sql");

    /** "Lmen" in ASCII. */
    private static final int APPLICATION = 0x4c6d656e;

    private static final int OPENING_WAIT_MS = 5000;

    /** Short, since participants queue behind it, and should hear of a lock before their browsers give up. */
    private static final int SERVING_WAIT_MS = 100;

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final boolean lacksLog;
    private boolean inTransaction;

    /** Null until the connection serves. */
    private @Nullable FileStamp stamp;

    Database(Path file) {
        this.file = file;
        loadSqlite();
        boolean alone = hasNoLog();
        SQLiteConfig config = new SQLiteConfig();
        config.enforceForeignKeys(true);
        config.setBusyTimeout(OPENING_WAIT_MS);
        try {
            connection = config.createConnection("jdbc:sqlite:" + address(file.toUri()));
        } catch (SQLException e) {
            throw failure(e);
        }
        try {
            checkFormat();
            lacksLog = alone && text("PRAGMA journal_mode").equals("wal");
            // EXTRA also syncs the folder, without which a power cut can undo the last commit. Macs need the other.
            script("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
        } catch (RuntimeException e) {
            disconnect();
            throw e;
        }
    }

    private void loadSqlite() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            String folder = System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"));
            throw new StorageException(
                    file,
                    "SQLite cannot start from the temporary folder " + folder + ", which is missing, full, read-only"
                            + " or closed to programs; name another with LIMEN_JAVA_OPTS=-Djava.io.tmpdir=FOLDER",
                    e);
        }
    }

    private boolean hasNoLog() {
        try {
            return !Files.exists(Path.of(file.toRealPath() + "-wal"));
        } catch (IOException missing) {
            return true;
        }
    }

    /** A URI, so that no character is taken for an option. SQLite wants a Windows server's name within the path. */
    static String address(URI file) {
        return "file://" + (file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority()) + file.getRawPath();
    }

    private void checkFormat() {
        if (!isEmpty() && number("PRAGMA application_id") != APPLICATION) {
            throw notOurs();
        }
        if (format() > FORMATS.size()) {
            throw new InvalidInputException(file + ": a later version of Limen wrote this database; use that version");
        }
    }

    /** Whether the file was in use and has been parted from its log, which may have held the latest changes. */
    boolean lacksLog() {
        return lacksLog;
    }

    /** Finds a file that was copied halfway through a change, which might otherwise just seem to have fewer trials. */
    void checkWhole() {
        if (!text("PRAGMA quick_check(1)").equals("ok")) {
            throw damaged();
        }
    }

    /** Makes this the server's connection. */
    synchronized void serve() {
        script("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = " + SERVING_WAIT_MS);
        stamp = FileStamp.of(file, this);
    }

    /** Empties the log into the file, as far as readers allow. It waits for none of them. */
    synchronized void settle() {
        if (stamp == null) {
            return;
        }
        try {
            script("PRAGMA busy_timeout = 0");
            number("PRAGMA wal_checkpoint(TRUNCATE)");
        } catch (StorageException later) {
            // The log still has the changes. If the fault lasts, the next change reports it.
        } finally {
            script("PRAGMA busy_timeout = " + SERVING_WAIT_MS);
        }
    }

    /** A copy as of one moment. It is made on a connection of its own, so that no participant waits for it. */
    InputStream backup() {
        try (Database reader = new Database(file)) {
            Path copy = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), "limen-", ".partial");
            try {
                reader.execute("VACUUM INTO ?", address(copy.toUri()));
                return Files.newInputStream(copy, StandardOpenOption.DELETE_ON_CLOSE);
            } catch (RuntimeException e) {
                Files.delete(copy);
                throw e;
            }
        } catch (IOException e) {
            throw new StorageException(file, "a backup cannot be written in the database's folder", e);
        }
    }

    boolean isEmpty() {
        return number("SELECT count(*) FROM sqlite_schema") == 0;
    }

    int format() {
        return number("PRAGMA user_version");
    }

    /** Brings the tables to the latest format. Call it within a transaction, so that it is done whole or not at all. */
    void upgrade() {
        for (int format = isEmpty() ? 0 : format(); format < FORMATS.size(); format++) {
            try (InputStream step = Objects.requireNonNull(
                    Database.class.getResourceAsStream("/dev/limen/lab/" + FORMATS.get(format)))) {
                script(new String(step.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            script("PRAGMA application_id = " + APPLICATION + "; PRAGMA user_version = " + (format + 1));
        }
    }

    synchronized void transaction(Runnable work) {
        if (inTransaction) {
            work.run();
            return;
        }
        if (stamp != null) {
            stamp.check(file, this);
        }
        script("BEGIN IMMEDIATE");
        inTransaction = true;
        try {
            work.run();
            FileStamp next = stamp == null ? null : FileStamp.of(file, this);
            script("COMMIT");
            stamp = next;
        } catch (RuntimeException e) {
            try {
                script("ROLLBACK");
            } catch (StorageException already) {
                // After a full disk, SQLite has rolled back by itself.
                e.addSuppressed(already);
            }
            throw e;
        } finally {
            inTransaction = false;
        }
        settle();
    }

    synchronized void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    void update(String sql, @Nullable Object... values) {
        transaction(() -> execute(sql, values));
    }

    private synchronized void execute(String sql, @Nullable Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            statement.executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                List<T> results = new ArrayList<>();
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
                return results;
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    int number(String sql, @Nullable Object... values) {
        return query(sql, row -> row.getInt(1), values).get(0);
    }

    String text(String sql) {
        return query(sql, row -> row.getString(1)).get(0);
    }

    private static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int n = 0; n < values.length; n++) {
            statement.setObject(n + 1, values[n]);
        }
    }

    private synchronized RuntimeException failure(SQLException e) {
        if (stamp == null && e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code) {
            return damaged();
        }
        return stamp == null && e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
                ? notOurs()
                : new StorageException(file, e);
    }

    private InvalidInputException damaged() {
        return new InvalidInputException(file + ": the database is damaged or cut off; copy it again, together with any"
                + " file beside the original whose name ends in -wal or -journal");
    }

    InvalidInputException notOurs() {
        return new InvalidInputException(file + ": this is not a database that limen serve wrote; name another file");
    }

    @Override
    public synchronized void close() {
        try {
            // A copy that lacks its log keeps that mark, until a server takes it as the original.
            if (stamp != null || !lacksLog) {
                script("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
            }
        } catch (StorageException inUse) {
            // Another connection has it open. The log is safe where it is.
        } finally {
            disconnect();
        }
    }

    private void disconnect() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
