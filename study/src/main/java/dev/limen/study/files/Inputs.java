package dev.limen.study.files;

import dev.limen.InvalidInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a run's input files, and keeps the hash of exactly the bytes that were used. */
public final class Inputs {
    private final Map<String, String> hashes = new ConcurrentHashMap<>();

    /** The whole file, unless it is larger than a number of mebibytes. */
    public byte[] read(Path file, int mostMebibytes) {
        try {
            if (Files.isDirectory(file)) {
                throw new InvalidInputException(file + ": this is a folder; name a file in it");
            }
            if (Files.size(file) > (long) mostMebibytes << 20) {
                throw new InvalidInputException(
                        file + ": the limit for such a file is " + mostMebibytes + " MiB; use a smaller one");
            }
            byte[] bytes = Files.readAllBytes(file);
            hashes.put(file.toString(), sha256(bytes));
            return bytes;
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(file + ": there is no such file; check the path", e);
        } catch (AccessDeniedException e) {
            throw new InvalidInputException(file + ": permission to read it was denied", e);
        } catch (IOException e) {
            throw new InvalidInputException(file + ": cannot read it (" + e.getMessage() + ")", e);
        }
    }

    /** The SHA-256 of each file read so far. */
    public SortedMap<String, String> hashes() {
        return new TreeMap<>(hashes);
    }

    static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
