package dev.limen.lab.store;

import dev.limen.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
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

/**
 * One connection to a SQLite file of Limen's format. A statement that returns is on the disk. There is no write-ahead
 * log, so that a copy of the one file holds every trial, even after a crash.
 */
final class Database implements AutoCloseable {
    /** Each brings a database from the format before it to its own, starting from an empty file. */
    private static final List<String> FORMATS = List.of("schema.sql", "format-2.sql");

    /** "Lmen" in ASCII. */
    private static final int APPLICATION = 0x4c6d656e;

    private static final int BUSY_MILLISECONDS = 30_000;

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;

    Database(Path file) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.enforceForeignKeys(true);
        config.setBusyTimeout(BUSY_MILLISECONDS);
        try {
            // As a URI, so that no character of the path is taken for an option.
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw failure(e);
        }
        try {
            checkFormat();
            // EXTRA also syncs the folder, without which a power cut can undo the last commit. Macs need the other.
            script("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void checkFormat() {
        if (!isEmpty() && number("PRAGMA application_id") != APPLICATION) {
            throw notOurs();
        }
        if (format() > FORMATS.size()) {
            throw new InvalidInputException(file + ": a later version of Limen wrote this database; use that version");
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
        script("BEGIN IMMEDIATE");
        try {
            work.run();
            script("COMMIT");
        } catch (RuntimeException e) {
            try {
                script("ROLLBACK");
            } catch (StorageException already) {
                // After a full disk, SQLite has rolled back by itself.
                e.addSuppressed(already);
            }
            throw e;
        }
    }

    synchronized void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized void update(String sql, @Nullable Object... values) {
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

    private static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int n = 0; n < values.length; n++) {
            statement.setObject(n + 1, values[n]);
        }
    }

    private RuntimeException failure(SQLException e) {
        if (e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code) {
            return new InvalidInputException(file + ": the database is damaged or cut off; copy it again", e);
        }
        return e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code ? notOurs() : new StorageException(file, e);
    }

    InvalidInputException notOurs() {
        return new InvalidInputException(file + ": this is not a database that limen serve wrote; name another file");
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
