package dev.limen.study.files;

import dev.limen.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** Puts files into a folder only once all of them are on its disk, so that a failure leaves no part of them. */
public final class Staging {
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

    /** Writes files by their paths within the folder. They arrive in the map's order; a new folder arrives at once. */
    public static void write(Path folder, Map<String, Content> files) {
        checkFolder(folder);
        files.keySet().forEach(name -> checkFolder(parent(folder.resolve(name))));
        try {
            Path stage = Files.createTempDirectory(nearestExisting(folder), ".limen-");
            try {
                Path content = Files.createDirectory(stage.resolve("content"));
                for (Map.Entry<String, Content> file : files.entrySet()) {
                    try (OutputStream stream = Files.newOutputStream(withParents(content.resolve(file.getKey())))) {
                        file.getValue().writeTo(stream);
                    }
                }
                if (Files.exists(folder)) {
                    for (String name : files.keySet()) {
                        Files.move(
                                content.resolve(name),
                                withParents(folder.resolve(name)),
                                StandardCopyOption.ATOMIC_MOVE);
                    }
                } else {
                    Files.move(content, withParents(folder), StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                try (Stream<Path> left = Files.walk(stage)) {
                    for (Path path : left.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(path);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + folder + ": " + e.getMessage(), e);
        }
    }

    private static Path nearestExisting(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS) ? path : nearestExisting(parent(path));
    }

    private static Path parent(Path path) {
        return path.toAbsolutePath().resolve("..").normalize();
    }

    private static Path withParents(Path path) throws IOException {
        if (!Files.isDirectory(parent(path))) {
            Files.createDirectories(parent(path));
        }
        return path;
    }
}
