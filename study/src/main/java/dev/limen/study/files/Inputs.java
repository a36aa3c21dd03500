package dev.limen.study.files;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.FileSource;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a run's input files, and keeps the hash of exactly the bytes that were used. */
public final class Inputs {
    private final Map<String, String> hashes;
    private final FileSource fileSource;

    /** Reads from the disk. */
    public Inputs() {
        this(Path.of(""));
    }

    /** Reads from the disk, with paths relative to a folder. */
    public Inputs(Path folder) {
        this(new FileSource.Disk(folder, Set.of(), Map.of()), new ConcurrentHashMap<>());
    }

    /** Reads from the disk, but does not find in a folder any file whose real path is then in a set. {@code held} stand in for files on the disk. */
    public static Inputs passingOver(Set<Path> files, Map<Path, byte[]> held) {
        return new Inputs(new FileSource.Disk(Path.of(""), files, held), new ConcurrentHashMap<>());
    }

    /** Reads these files, and never the disk. */
    public Inputs(Map<Path, byte[]> files) {
        this(new FileSource.InMemory(Map.copyOf(files)), new ConcurrentHashMap<>());
    }

    private Inputs(FileSource fileSource, Map<String, String> hashes) {
        this.fileSource = fileSource;
        this.hashes = hashes;
    }

    /** Inputs that read what these do, and add to their hashes, but also keep the bytes. */
    public Inputs keeping() {
        return new Inputs(new FileSource.Caching(fileSource), hashes);
    }

    /** The files that {@link #keeping} inputs have read so far. */
    public Map<Path, byte[]> kept() {
        return fileSource instanceof FileSource.Caching keeping ? keeping.files() : Map.of();
    }

    /** The files a number of levels down a folder, in order. */
    public List<Path> list(Path folder, int depth) {
        return fileSource.list(folder, depth);
    }

    /** Makes something of a file's bytes as they arrive. */
    public interface Parser<T> {
        T parse(InputStream stream, long size) throws IOException;
    }

    /** The whole file, unless it is larger than a number of mebibytes. */
    public byte[] read(Path file, int mostMebibytes) {
        return stream(file, mostMebibytes, (stream, size) -> stream.readAllBytes());
    }

    /** Reads a file without holding it whole, and names it in any fault that the parser finds. */
    public <T> T parse(Path file, Parser<T> parser) {
        return stream(file, Integer.MAX_VALUE, (stream, size) -> {
            try {
                return parser.parse(stream, size);
            } catch (InvalidInputException e) {
                throw e.at(file);
            }
        });
    }

    /** The same, up to a number of mebibytes, for a parser that names the file itself. */
    public <T> T stream(Path file, int mostMebibytes, Parser<T> parser) {
        try {
            long size = fileSource.size(file);
            if (size > (long) mostMebibytes << 20) {
                throw new InvalidInputException(
                        file + ": the limit for such a file is " + mostMebibytes + " MiB; use a smaller one");
            }
            MessageDigest digest = sha256();
            try (InputStream source = fileSource.open(file)) {
                InputStream stream = hashing(source, digest);
                T parsed = parser.parse(stream, size);
                stream.transferTo(OutputStream.nullOutputStream());
                hashes.put(file.toString(), HexFormat.of().formatHex(digest.digest()));
                return parsed;
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static InputStream hashing(InputStream source, MessageDigest digest) {
        return new DigestInputStream(source, digest) {
            /** Reads what it skips, or the hash would leave that out. */
            @Override
            public long skip(long count) throws IOException {
                return readNBytes((int) Math.min(count, 1 << 16)).length;
            }

            /** A reader that closes it early must not keep the rest from the hash. */
            @Override
            public void close() {}
        };
    }

    public static InvalidInputException unreadable(Path file, IOException cause) {
        String reason = "cannot read it (" + cause.getMessage() + ")";
        if (cause instanceof EOFException) {
            reason = "the file is cut off; copy or export it again";
        } else if (cause instanceof NoSuchFileException) {
            reason = "there is no such file; check the path";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission to read it was denied";
        }
        return new InvalidInputException(file + ": " + reason, cause);
    }

    /**
     * For Limen's own use.
     *
     * @hidden
     */
    public FileSource fileSource() {
        return fileSource;
    }

    /** The SHA-256 of a file that has been read. */
    public String hash(Path file) {
        return Objects.requireNonNull(hashes.get(file.toString()));
    }

    /** Reads a file for its SHA-256 alone. */
    public String readHash(Path file) {
        parse(file, (stream, size) -> size);
        return hash(file);
    }

    /** The SHA-256 of each file read so far. */
    public SortedMap<String, String> hashes() {
        return new TreeMap<>(hashes);
    }

    public static String sha256(String text) {
        return sha256(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String sha256(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    /** Writes some content, and gives its SHA-256. */
    public static String sha256(Content content, OutputStream stream) throws IOException {
        MessageDigest digest = sha256();
        content.writeTo(new DigestOutputStream(stream, digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
