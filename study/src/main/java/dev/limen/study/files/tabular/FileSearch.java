package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.FileSource;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the tables among files and folders, each once and in order. */
final class FileSearch {
    private static final int MAX_ENTRIES = 100_000;

    /** A file that the user did not name may well be something other than trials. */
    record FoundFile(Path file, boolean named) {}

    private final FileSource fileSource;
    private final Omissions notes;
    private final Set<Path> seen = new HashSet<>();
    private final List<FoundFile> found = new ArrayList<>();
    private int entries;

    private FileSearch(FileSource fileSource, Omissions notes) {
        this.fileSource = fileSource;
        this.notes = notes;
    }

    static List<FoundFile> of(List<Path> paths, Inputs inputs, Omissions notes) {
        FileSearch search = new FileSearch(inputs.fileSource(), notes);
        for (Path path : paths) {
            int before = search.found.size();
            if (search.add(path, true) && search.found.size() == before) {
                notes.name("Folders with no further table", path);
            }
        }
        if (search.found.isEmpty()) {
            throw new InvalidInputException((paths.isEmpty() ? "" : paths.get(0) + ": ")
                    + "there is no .csv, .tsv, .txt, .dat, .xlsx, .mat or .json file to read; name the files themselves. "
                    + String.join(" ", notes.sentences()));
        }
        return search.found;
    }

    /** A file's name, or its path if another has that name. */
    static String shortName(Path file, List<FoundFile> all) {
        Path name = file.getFileName();
        boolean alone =
                all.stream().filter(other -> other.file().endsWith(name)).count() == 1;
        return Labels.composed(String.valueOf(alone ? name : file));
    }

    /** Returns whether the path is new. */
    private boolean add(Path path, boolean named) {
        if (!seen.add(fileSource.identity(path))) {
            notes.name("Given twice, and read once", path);
            return false;
        }
        if (fileSource.isFolder(path)) {
            enter(path);
        } else {
            found.add(new FoundFile(path, named));
        }
        return true;
    }

    private void enter(Path folder) {
        List<Path> children = fileSource.children(folder);
        entries += children.size();
        if (entries > MAX_ENTRIES) {
            throw new InvalidInputException(
                    folder + ": the limit is 100,000 files in the folders given; name a folder further down");
        }
        for (Path child : children) {
            String name = String.valueOf(child.getFileName());
            boolean isFolder = fileSource.isFolder(child);
            if (name.startsWith(".")
                    || name.startsWith("~$")
                    || (!isFolder && TableFormat.named(child).isEmpty())) {
                notes.name("Skipped as hidden, or not .csv, .tsv, .txt, .dat, .xlsx, .mat or .json", child);
            } else if (isFolder
                    && (name.endsWith("-results") || fileSource.children(child).contains(child.resolve("run.json")))) {
                notes.name("Skipped as folders of results", child);
            } else {
                add(child, false);
            }
        }
    }
}
