package dev.limen.lab.store;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Staging;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * A server's sole right to write a database. The lock is on a file beside it, since SQLite has its own use for locks on
 * the database. The system frees it when the process ends, however that happens.
 */
public final class Claim implements AutoCloseable {
    private final FileChannel channel;

    /** Makes the database's file if there is none, for its owner's eyes alone: it holds names and links. */
    public Claim(Path database) {
        if (Files.isDirectory(database)) {
            throw new InvalidInputException(database + ": this is a folder; name a file in it, such as study.db");
        }
        Path folder = database.toAbsolutePath().resolveSibling("");
        Staging.checkFolder(folder);
        try {
            if (!Files.exists(database)) {
                Files.createDirectories(folder);
                Files.createFile(database);
                if (database.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(database, PosixFilePermissions.fromString("rw-------"));
                }
            }
            channel = FileChannel.open(
                    Path.of(database.toRealPath() + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!locked()) {
                close();
                throw new InvalidInputException(
                        database
                                + ": another limen serve is using this database; add participants on its page, or stop it first");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + database + ": " + e.getMessage(), e);
        }
    }

    private boolean locked() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
