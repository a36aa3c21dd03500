package dev.limen.study.files.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Content;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Puts files into a folder only once all of them are on its disk. They are written in one hidden folder, which is then
 * renamed to another, and moved into place from there. So whenever a run is killed, the next can drop the first folder
 * and finish the second. The caller holds the {@link FolderLock}.
 */
public final class Staging {
    private static final String PARTIAL = ".limen-partial";
    private static final String READY = ".limen-ready";

    private Staging() {}

    /** Refuses a place that cannot be, or be made, a folder to write in. */
    public static void checkFolder(Path folder) {
        Path existing = nearestExisting(folder);
        if (!Files.isDirectory(existing)) {
            throw new InvalidInputException(existing + ": this is not a folder; choose another place for the output");
        }
        if (!Files.isWritable(existing)) {
            throw new InvalidInputException(existing + ": cannot write here; choose another place for the output");
        }
    }

    /** Writes files, in the map's order, by their paths within the folder. */
    static void write(Path folder, Map<String, Content> files) throws IOException {
        files.keySet().forEach(name -> checkFolder(parent(folder.resolve(name))));
        Path partial = Files.createDirectory(folder.resolve(PARTIAL));
        try {
            for (Map.Entry<String, Content> file : files.entrySet()) {
                try (OutputStream stream = Files.newOutputStream(withParents(partial.resolve(file.getKey())))) {
                    file.getValue().writeTo(stream);
                }
            }
            Files.move(partial, folder.resolve(READY), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            remove(partial);
        }
        finish(folder);
    }

    /** Completes or drops whatever a run has left staged. */
    static void finish(Path folder) throws IOException {
        Path ready = folder.resolve(READY);
        if (Files.isDirectory(ready, NOFOLLOW_LINKS)) {
            moveIn(ready, folder);
        }
        remove(ready);
        remove(folder.resolve(PARTIAL));
    }

    /**
     * The old run.json goes last. Until then it tells which files may be replaced or removed, so one that the user has
     * changed since a kill is spared.
     */
    private static void moveIn(Path ready, Path folder) throws IOException {
        boolean recorded = Files.exists(ready.resolve(RunLog.NAME));
        RunLog next = RunLog.in(ready);
        RunLog last = recorded ? RunLog.in(folder) : next;
        for (Path file : within(ready)) {
            String name = ready.relativize(file).toString().replace(File.separatorChar, '/');
            if (Files.isRegularFile(file, NOFOLLOW_LINKS)
                    && !name.equals(RunLog.NAME)
                    && (!Files.exists(folder.resolve(name), NOFOLLOW_LINKS)
                            || last.author(name).isPresent())) {
                move(file, folder.resolve(name));
            }
        }
        for (String name : last.names()) {
            if (!next.names().contains(name) && last.author(name).isPresent()) {
                Files.delete(folder.resolve(name));
            }
        }
        if (recorded) {
            move(ready.resolve(RunLog.NAME), folder.resolve(RunLog.NAME));
        }
    }

    private static void move(Path file, Path target) throws IOException {
        try {
            Files.move(file, withParents(target), StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException e) {
            // A folder within, such as figures, is a link to another disk.
            Files.move(file, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static void remove(Path stage) throws IOException {
        if (Files.exists(stage, NOFOLLOW_LINKS)) {
            for (Path path : within(stage)) {
                Files.delete(path);
            }
        }
    }

    /** Each folder comes after what it holds. */
    private static List<Path> within(Path stage) throws IOException {
        try (Stream<Path> paths = Files.walk(stage)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static Path nearestExisting(Path path) {
        return Files.exists(path, NOFOLLOW_LINKS) ? path : nearestExisting(parent(path));
    }

    /** Not normalised, since ".." after a link leads elsewhere than the names suggest. */
    private static Path parent(Path path) {
        return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), Path.of(""));
    }

    public static Path withParents(Path path) throws IOException {
        if (!Files.isDirectory(parent(path))) {
            Files.createDirectories(parent(path));
        }
        return path;
    }
}
