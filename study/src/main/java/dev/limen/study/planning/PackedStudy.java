package dev.limen.study.planning;

import dev.limen.study.StudySource;
import dev.limen.study.files.Inputs;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A study with the bytes of its files, so that it is the same on any machine, even if the files change. */
final class PackedStudy implements Serializable {
    private static final long serialVersionUID = 1;

    private final String file;
    private final List<String> overrides;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final String description;
    private transient @Nullable StudySource source;

    /** Packs the files that a study has read so far. */
    PackedStudy(StudySource read) {
        file = portable(read.file());
        overrides = read.overrides();
        Map<Path, byte[]> kept = read.files();
        Path folder = read.file().toAbsolutePath().resolveSibling("");
        SortedMap<String, String> hashes = new TreeMap<>();
        kept.forEach((path, bytes) -> {
            files.put(portable(path), bytes);
            // Paths are relative to the study's folder, so that a run can resume from any working directory.
            Path whole = path.toAbsolutePath();
            hashes.put(portable(whole.startsWith(folder) ? folder.relativize(whole) : whole), Inputs.sha256(bytes));
        });
        description = String.join("\n", overrides) + "\n" + hashes;
        source = read.through(new Inputs(kept));
    }

    private static String portable(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    synchronized StudySource source() {
        if (source == null) {
            Map<Path, byte[]> held = new HashMap<>();
            files.forEach((name, bytes) -> held.put(Path.of(name), bytes));
            source = StudySource.read(Path.of(file), overrides, new Inputs(held));
        }
        return source;
    }

    /** A description that changes if anything in the study does. */
    String description() {
        return description;
    }
}
