package dev.limen.study.files.internal;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.RunRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of results, as one run uses it. Its run.json lists each file that Limen wrote, with its hash, and only a file
 * that still has that hash is ever replaced or removed. A run takes the place of the last run of the same command, but
 * never of its own inputs. Of another command's files it replaces only the report and figures, which hold no data.
 */
public final class OutputFolder implements AutoCloseable {
    private static final String REPORT = "report\\.html|figures/.*";
    private static final FileSource DISK = new Inputs().fileSource();

    private final Path folder;
    private final Runnable waiting;
    private final Journal journal;
    private @Nullable FolderLock lock;

    /** {@code waiting} hears whenever this run must wait for another that is using the folder. */
    public OutputFolder(Path folder, Runnable waiting) {
        Staging.checkFolder(folder);
        this.folder = folder;
        this.waiting = waiting;
        journal = new Journal(folder);
    }

    /**
     * Refuses if a command could not write these files. Call it before a long run.
     *
     * @return the real paths of the tables that the command's last run left here
     */
    public Set<Path> checkFree(String command, Collection<String> names, Collection<Path> inputs) {
        if (!Files.exists(folder)) {
            return Set.of();
        }
        try {
            hold();
            RunLog log = RunLog.in(folder);
            checkFree(log, command, names, identities(inputs.stream()));
            return identities(log.names(command).stream()
                    .filter(name -> name.endsWith(".csv") && log.author(name).isPresent())
                    .map(folder::resolve));
        } finally {
            close();
        }
    }

    private void checkFree(RunLog log, String command, Collection<String> names, Set<Path> inputs) {
        for (String name : names) {
            Path file = folder.resolve(name);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                continue;
            }
            if (inputs.contains(DISK.identity(file))) {
                throw new InvalidInputException(
                        file + ": this run reads the file, and would replace it; choose another folder with "
                                + parameter("out"));
            }
            String author = log.author(name).orElseThrow(() -> RunLog.notOurs(file));
            if (!author.equals(command) && !name.matches(REPORT)) {
                throw new InvalidInputException(file + ": limen " + author + " wrote this file, and limen " + command
                        + " would replace it; choose another folder with " + parameter("out"));
            }
        }
    }

    /** Where the run keeps its progress. Other runs in the folder wait from now until this is closed. */
    public Journal journal() {
        hold();
        return journal;
    }

    /**
     * Writes files by their paths within the folder, and run.json. It then removes this run's steps from the journal.
     *
     * @param inputs any that the run's record does not list
     */
    public void write(RunRecord run, Map<String, Content> files, Collection<Path> inputs) {
        hold();
        RunLog log = RunLog.in(folder);
        Set<Path> read = identities(
                Stream.concat(inputs.stream(), run.inputs().keySet().stream().map(Path::of)));
        checkFree(log, run.command(), files.keySet(), read);
        Set<String> kept = new HashSet<>(log.names());
        log.names(run.command()).stream()
                .filter(name -> !read.contains(DISK.identity(folder.resolve(name))))
                .forEach(kept::remove);
        kept.removeIf(name -> files.containsKey(name) || log.author(name).isEmpty());

        Map<String, String> hashes = new TreeMap<>();
        Map<String, Content> all = new LinkedHashMap<>();
        files.forEach((name, content) -> all.put(name, stream -> hashes.put(name, Inputs.sha256(content, stream))));
        all.put(RunLog.NAME, stream -> stream.write(log.next(run, hashes, files, kept)));
        stage(all);
        journal.finish();
    }

    /** Writes files that are the user's from now on, so no run.json lists them. It replaces nothing. */
    public void add(Map<String, Content> files) {
        hold();
        files.keySet().stream()
                .map(folder::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .max(Comparator.naturalOrder())
                .ifPresent(file -> {
                    throw new InvalidInputException(file + " exists already; choose another folder");
                });
        stage(files);
    }

    private void stage(Map<String, Content> files) {
        try {
            Staging.write(folder, files);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Takes the folder for this run alone, and repairs what a killed run has left. */
    private synchronized void hold() {
        try {
            if (lock == null) {
                lock = FolderLock.take(folder, waiting);
                Staging.finish(folder);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void close() {
        FolderLock held = lock;
        lock = null;
        try {
            if (held != null) {
                held.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static Set<Path> identities(Stream<Path> files) {
        return files.map(DISK::identity).collect(Collectors.toSet());
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException("cannot write " + folder + ": " + e.getMessage(), e);
    }
}
