package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Refuses files that may hold the same trials, which would then count twice. */
final class Copies {

    private final Map<String, Path> byHash = new HashMap<>();
    private final Map<String, Path> byStem = new HashMap<>();

    /** After the file has been read. */
    void compareContent(Path file, Inputs inputs) {
        Path twin = byHash.putIfAbsent(inputs.hash(file), file);
        if (twin != null) {
            throw new InvalidInputException(twin + " and " + file + " have the same content, which would count twice;"
                    + " remove the copy, or name each file's subject in a column");
        }
    }

    void compareName(FileSearch.FoundFile found) {
        Path file = found.file();
        // Experiments often save each session in two formats.
        Path namesake = found.named() ? null : byStem.putIfAbsent(NamePatterns.stem(file.toString()), file);
        if (namesake != null) {
            throw new InvalidInputException(namesake + " and " + file + " may be the same trials in two formats;"
                    + " in place of the folder, name the files to read, as in *.csv");
        }
    }
}
