package dev.limen.lab.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/**
 * How a server knows its database for the one that it last wrote. With a write-ahead log, SQLite does not notice a file
 * that has lost its name or had a copy laid over it, and would acknowledge answers that nobody can read again.
 *
 * @param key null on Windows, where an open file cannot lose its name
 * @param progress differs between databases, and between copies of one that were made a trial apart
 */
record FileStamp(@Nullable Object key, String progress) {
    private static final String PROGRESS =
            "SELECT token || (SELECT total(1 + started_trial) FROM participants) FROM study";
    private static final String REPLACED = "the database has been moved, deleted or replaced while the server ran;"
            + " put the same file back, or stop the server and start it again";

    static FileStamp of(Path file, Database database) {
        try {
            return new FileStamp(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), database.text(PROGRESS));
        } catch (IOException e) {
            throw new StorageException(file, REPLACED, e);
        }
    }

    void check(Path file, Database database) {
        // Without its cached pages, SQLite reads what is in the file now.
        database.script("PRAGMA shrink_memory");
        if (!equals(of(file, database))) {
            throw new StorageException(file, REPLACED, null);
        }
    }
}
