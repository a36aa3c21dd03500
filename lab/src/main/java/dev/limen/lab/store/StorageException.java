package dev.limen.lab.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** The database could not be read or written. Whatever was being written is not on record, in whole or in part. */
public final class StorageException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    private final String reason;

    StorageException(Path file, String reason, @Nullable Exception cause) {
        super(file + ": " + reason, new IOException(cause));
        this.reason = reason;
    }

    StorageException(Path file, SQLException cause) {
        this(file, reason(cause), cause);
    }

    private static String reason(SQLException cause) {
        return switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode())) {
            case SQLITE_FULL -> "the disk is full; free some space, and the run can go on";
            case SQLITE_BUSY ->
                "another program has locked the database; close it there, or save or undo the changes made in it";
            case SQLITE_READONLY, SQLITE_CANTOPEN ->
                "the database or its folder is read-only or out of reach; check their permissions and their drive";
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                "the database has been damaged or overwritten; stop the server, and restore a backup";
            default -> "the database cannot be read or written; check its drive (" + cause.getMessage() + ")";
        };
    }

    /** What is wrong and what to do, without the database's path. */
    public String reason() {
        return reason;
    }
}
