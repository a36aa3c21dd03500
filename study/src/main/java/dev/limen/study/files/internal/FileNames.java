package dev.limen.study.files.internal;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Names for files that are called after users' labels: safe, and distinct even where case does not count. */
public final class FileNames {
    private final Set<String> taken = new HashSet<>();

    /** A path in a folder that has not been given out yet. Only a label's safe characters go into it. */
    public String png(String folder, String label) {
        String stem = folder + "/" + label.replaceAll("[^\\p{L}\\p{N}_+.-]|^\\.|\\.(?=\\.)|\\.$", "-");
        String file = stem + ".png";
        for (int n = 2; !taken.add(file.toLowerCase(Locale.ROOT)); n++) {
            file = stem + "-" + n + ".png";
        }
        return file;
    }
}
