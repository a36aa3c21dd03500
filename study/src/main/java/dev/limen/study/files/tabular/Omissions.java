package dev.limen.study.files.tabular;

import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a reader left out or took for granted, gathered over all files into a sentence for each kind. */
public final class Omissions {
    public static final String NO_RESPONSE = "Trials left out because they have no response";
    public static final String INSTRUCTIONS =
            "Rows left out because they have no stimulus and no response, such as instructions";

    private final Map<String, Set<String>> names = new LinkedHashMap<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();

    public void name(String what, Object name) {
        names.computeIfAbsent(what, unseen -> new LinkedHashSet<>()).add(name.toString());
    }

    public void count(String what, long count) {
        if (count > 0) {
            counts.merge(what, count, Long::sum);
        }
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        names.forEach((what, own) -> sentences.add(what + ": " + Labels.some(own) + "."));
        counts.forEach((what, count) -> sentences.add(what + ": " + count + "."));
        return sentences;
    }
}
