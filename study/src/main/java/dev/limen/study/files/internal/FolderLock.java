package dev.limen.study.files.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run's sole right to change a folder. The system frees it when the process ends, however that happens, so the file
 * that a killed run leaves stops no one, and the next holder removes it.
 */
final class FolderLock implements Closeable {
    private static final String NAME = ".limen-lock";
    private static final int ATTEMPTS = 1000;

    /** The system's locks belong to a whole process, so its threads take turns here. */
    private static final Set<Path> TURNS = new HashSet<>();

    /** Closing any channel to the file would free the lock, so all stay open. */
    private final List<FileChannel> channels = new ArrayList<>();

    private final List<Path> made = new ArrayList<>();
    private final Path file;
    private @Nullable Path turn;

    private FolderLock(Path folder) {
        file = folder.resolve(NAME);
    }

    /** Makes the folder if there is none, and waits for any other holder, after telling {@code waiting}. */
    static FolderLock take(Path folder, Runnable waiting) throws IOException {
        FolderLock lock = new FolderLock(folder);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            boolean held = false;
            try {
                held = lock.attempt(folder, waiting);
            } catch (NoSuchFileException e) {
                // The last holder has removed the file, or a folder that it had made for nothing.
            } finally {
                if (!held) {
                    lock.release();
                }
            }
            if (held) {
                return lock;
            }
        }
        throw new IOException("a folder on its path is missing");
    }

    private boolean attempt(Path folder, Runnable waiting) throws IOException {
        for (Path path = folder; path != null && Files.notExists(path); path = path.getParent()) {
            made.add(path);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        awaitTurn(folder.toRealPath(), waiting);
        FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
        channels.add(channel);
        boolean free;
        try {
            free = channel.tryLock() != null;
        } catch (IOException e) {
            // Some network disks have no locks, and results must still be written there.
            return true;
        }
        if (!free) {
            waiting.run();
            channel.lock();
        }
        return isStillInPlace();
    }

    private void awaitTurn(Path folder, Runnable waiting) throws InterruptedIOException {
        synchronized (TURNS) {
            while (!TURNS.add(folder)) {
                waiting.run();
                try {
                    TURNS.wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException("interrupted");
                }
            }
            turn = folder;
        }
    }

    /** The locked file may be one that the last holder removed. Java refuses a second lock only on the same file. */
    private boolean isStillInPlace() throws IOException {
        FileChannel again = FileChannel.open(file, WRITE, NOFOLLOW_LINKS);
        channels.add(again);
        try {
            again.tryLock();
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    /** Removes its file, and any folder that it made which is still empty. */
    @Override
    public void close() throws IOException {
        try {
            Files.deleteIfExists(file);
            made.forEach(folder -> folder.toFile().delete());
        } finally {
            release();
        }
    }

    private void release() throws IOException {
        try {
            while (!channels.isEmpty()) {
                channels.remove(0).close();
            }
        } finally {
            synchronized (TURNS) {
                TURNS.remove(turn);
                turn = null;
                TURNS.notifyAll();
            }
        }
    }
}
