package dev.limen.study.files.internal;

import dev.limen.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Where input files are: on the disk, or in memory. */
public sealed interface FileSource {
    InputStream open(Path file) throws IOException;

    long size(Path file) throws IOException;

    List<Path> list(Path folder, int depth);

    default boolean isFolder(Path path) {
        return false;
    }

    /** All that is in a folder, in order. */
    default List<Path> children(Path folder) {
        return List.of();
    }

    /** The same for every path to one file. */
    default Path identity(Path path) {
        return path.normalize();
    }

    /** {@code unlisted} are the real paths of files that no folder shows. {@code held} stand in for files on the disk. */
    record Disk(Path base, Set<Path> unlisted, Map<Path, byte[]> held) implements FileSource {

        @Override
        public InputStream open(Path file) throws IOException {
            if (held.containsKey(file)) {
                return new ByteArrayInputStream(held.get(file));
            }
            if (isFolder(file)) {
                throw new InvalidInputException(file + ": this is a folder; name a file in it");
            }
            return Files.newInputStream(base.resolve(file));
        }

        @Override
        public long size(Path file) throws IOException {
            return held.containsKey(file) ? held.get(file).length : Files.size(base.resolve(file));
        }

        /** Without hidden files, such as the "._" twins that macOS leaves. */
        @Override
        public List<Path> list(Path folder, int depth) {
            if (!isFolder(folder)) {
                throw new InvalidInputException(
                        "there is no folder " + folder + "; a study's paths are relative to the study file");
            }
            List<Path> files = new ArrayList<>();
            for (Path entry : children(folder)) {
                if (!String.valueOf(entry.getFileName()).startsWith(".") && isFolder(entry) == (depth > 1)) {
                    files.addAll(depth > 1 ? list(entry, depth - 1) : List.of(entry));
                }
            }
            return files;
        }

        @Override
        public boolean isFolder(Path path) {
            return Files.isDirectory(base.resolve(path));
        }

        @Override
        public Path identity(Path path) {
            try {
                return base.resolve(path).toRealPath();
            } catch (IOException e) {
                // Reading it will say what is wrong.
                return path;
            }
        }

        @Override
        public List<Path> children(Path folder) {
            try (Stream<Path> entries = Files.list(base.resolve(folder))) {
                return entries.sorted()
                        .map(entry -> folder.resolve(entry.getFileName()))
                        .filter(child -> unlisted.isEmpty() || !unlisted.contains(identity(child)))
                        .toList();
            } catch (IOException | UncheckedIOException e) {
                throw new InvalidInputException("cannot list the folder " + folder + "; check its permissions", e);
            }
        }
    }

    /** Another shelf's files, of which each is read from there once and then held. */
    final class Caching implements FileSource {
        private static final int MAX_MEBIBYTES = 1536;

        private final FileSource source;
        private final Map<Path, byte[]> files = new HashMap<>();
        private long total;

        public Caching(FileSource source) {
            this.source = source;
        }

        @Override
        public synchronized InputStream open(Path file) throws IOException {
            byte[] bytes = files.get(file);
            if (bytes == null) {
                total += source.size(file);
                if (total > (long) MAX_MEBIBYTES << 20) {
                    throw new InvalidInputException(file + ": the limit for a study's files together is "
                            + MAX_MEBIBYTES + " MiB here; use fewer or smaller ones, or save them as PNG");
                }
                try (InputStream stream = source.open(file)) {
                    bytes = stream.readAllBytes();
                }
                files.put(file, bytes);
            }
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public long size(Path file) throws IOException {
            return source.size(file);
        }

        @Override
        public List<Path> list(Path folder, int depth) {
            return source.list(folder, depth);
        }

        public synchronized Map<Path, byte[]> files() {
            return Map.copyOf(files);
        }
    }

    record InMemory(Map<Path, byte[]> files) implements FileSource {
        @Override
        public InputStream open(Path file) throws IOException {
            return new ByteArrayInputStream(bytes(file));
        }

        @Override
        public long size(Path file) throws IOException {
            return bytes(file).length;
        }

        private byte[] bytes(Path file) throws NoSuchFileException {
            byte[] bytes = files.get(file);
            if (bytes == null) {
                throw new NoSuchFileException(file.toString());
            }
            return bytes;
        }

        @Override
        public List<Path> list(Path folder, int depth) {
            return files.keySet().stream()
                    .filter(file -> {
                        int names = file.getNameCount();
                        return names >= depth
                                && folder.resolve(file.subpath(names - depth, names))
                                        .equals(file);
                    })
                    .sorted()
                    .toList();
        }
    }
}
