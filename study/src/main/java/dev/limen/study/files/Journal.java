package dev.limen.study.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.limen.Checkpoint;
import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Staging;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a long run's finished steps in a file, so that the run can resume after being killed, and so that they need not
 * stay in memory. A step is stored under the hash of its description and Limen's version, so nothing is reused from a
 * changed study. Each line ends in its own hash, and a line that a crash left incomplete is computed again.
 */
public final class Journal implements Checkpoint {
    private static final String NAME = ".limen-progress";
    private static final String TITLE = "Limen's unfinished work. It may be deleted.";

    /** Where a step's line is in the file. */
    private record LineSpan(long offset, int length) {}

    private final Path file;

    /** By the first 64 bits of each step's key. The whole key is checked when the step is read. */
    private @Nullable Map<Long, LineSpan> places;

    /** The same bits, of the steps that this run has asked for or stored. */
    private final Set<Long> own = new HashSet<>();

    /** The file will be in this folder. Nothing is written until the first step is done. */
    public Journal(Path folder) {
        file = folder.resolve(NAME);
    }

    /**
     * The stored result of a step. If there is none, this runs the step and stores it.
     *
     * @throws InvalidInputException if the folder has a file of the journal's name that Limen did not write
     * @throws UncheckedIOException if the file cannot be read or written
     */
    @Override
    public double[] recall(String description, Supplier<double[]> step) {
        if (has(description)) {
            ByteBuffer bytes = ByteBuffer.wrap(get(description));
            double[] values = new double[bytes.remaining() / Double.BYTES];
            bytes.asDoubleBuffer().get(values);
            return values;
        }
        double[] values = step.get();
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
        bytes.asDoubleBuffer().put(values);
        put(description, bytes.array());
        return values;
    }

    /**
     * Whether a step's result is stored.
     *
     * @hidden
     */
    public synchronized boolean has(String description) {
        long head = head(key(description));
        own.add(head);
        return places().containsKey(head);
    }

    /**
     * Stores a step's result.
     *
     * @hidden
     */
    public synchronized void put(String description, byte[] result) {
        String key = key(description);
        String start = key + " " + Base64.getEncoder().encodeToString(result) + " ";
        String line = start + check(start);
        Map<Long, LineSpan> known = places();
        try {
            if (isAbsent()) {
                Files.writeString(Staging.withParents(file), TITLE);
            }
            long offset = Files.size(file) + 1;
            Files.writeString(file, "\n" + line, StandardOpenOption.APPEND);
            own.add(head(key));
            known.put(head(key), new LineSpan(offset, line.length()));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * The result of a step that it {@link #has}.
     *
     * @hidden
     */
    public synchronized byte[] get(String description) {
        String key = key(description);
        LineSpan place = Objects.requireNonNull(places().get(head(key)));
        try (RandomAccessFile reader = new RandomAccessFile(file.toFile(), "r")) {
            byte[] bytes = new byte[place.length()];
            reader.seek(place.offset());
            reader.readFully(bytes);
            String line = new String(bytes, ISO_8859_1);
            if (!line.startsWith(key) || !isWhole(line)) {
                throw new IOException("it was changed during the run");
            }
            return Base64.getDecoder().decode(line.substring(key.length() + 1, line.lastIndexOf(' ')));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Removes the file, whichever run began it.
     *
     * @throws UncheckedIOException if it cannot be removed
     */
    public synchronized void discard() {
        try {
            if (isAbsent() || hasTitle()) {
                Files.deleteIfExists(file);
            }
            places = null;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Removes this run's steps. Those of another run, which was stopped, stay for it to resume.
     *
     * @hidden
     */
    public synchronized void finish() {
        if (own.isEmpty()) {
            return;
        }
        if (own.containsAll(places().keySet())) {
            discard();
            return;
        }
        Path next = file.resolveSibling(NAME + "-next");
        try {
            try (BufferedReader reader = Files.newBufferedReader(file, ISO_8859_1);
                    Writer writer = Files.newBufferedWriter(next, ISO_8859_1)) {
                writer.write(TITLE);
                for (String line; (line = reader.readLine()) != null; ) {
                    writer.write(isWhole(line) && !own.contains(head(line)) ? "\n" + line : "");
                }
            }
            Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
            places = null;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private Map<Long, LineSpan> places() {
        if (places == null) {
            try {
                places = isAbsent() ? new HashMap<>() : scan();
            } catch (IOException e) {
                throw failure(e);
            }
        }
        return places;
    }

    /** A run that is killed as it makes the file leaves it empty. */
    private boolean isAbsent() throws IOException {
        return !Files.exists(file) || Files.size(file) == 0;
    }

    private boolean hasTitle() throws IOException {
        try (BufferedReader reader = Files.newBufferedReader(file, ISO_8859_1)) {
            return TITLE.equals(reader.readLine());
        }
    }

    private Map<Long, LineSpan> scan() throws IOException {
        if (!hasTitle()) {
            throw new InvalidInputException(file + ": Limen did not write this file; move it");
        }
        try (BufferedReader reader = Files.newBufferedReader(file, ISO_8859_1)) {
            reader.readLine();
            Map<Long, LineSpan> found = new HashMap<>();
            long offset = TITLE.length() + 1L;
            for (String line; (line = reader.readLine()) != null; offset += line.length() + 1) {
                if (isWhole(line)) {
                    found.put(head(line), new LineSpan(offset, line.length()));
                }
            }
            return found;
        }
    }

    private static String key(String description) {
        return Inputs.sha256(RunRecord.version() + "\n" + description);
    }

    private static long head(String key) {
        return Long.parseUnsignedLong(key, 0, 16, 16);
    }

    private static boolean isWhole(String line) {
        int end = line.lastIndexOf(' ') + 1;
        return line.substring(end).equals(check(line.substring(0, end)));
    }

    private static String check(String start) {
        return Inputs.sha256(start).substring(0, 16);
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(
                "cannot keep the run's progress in " + file + " (" + e.getMessage() + "); check that the disk has room,"
                        + " then run it again to resume",
                e);
    }
}
