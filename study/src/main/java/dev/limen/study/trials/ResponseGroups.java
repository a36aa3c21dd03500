package dev.limen.study.trials;

import dev.limen.psychophysics.Responses;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Binary responses from any table of trials.
 *
 * @param groups by their values in the columns that keep them apart, in order of those
 * @param labels by time; empty unless the times are labels such as pre and post
 * @param notes what was left out, a sentence each
 */
public record ResponseGroups(
        ResponseColumns columns, Map<List<String>, Responses> groups, Map<Double, String> labels, List<String> notes) {
    public ResponseGroups {
        groups = Collections.unmodifiableMap(new LinkedHashMap<>(groups));
        notes = List.copyOf(notes);
    }

    /** If the levels are for a log axis, and so {@code positive}, those below 0 are refused. */
    public static ResponseGroups read(DataFiles files, ResponseColumns columns, boolean positive, Inputs inputs) {
        return read(files, columns, List.of(), positive, inputs);
    }

    /** The same, with the labels of the times from first to last, if they need that. */
    public static ResponseGroups read(
            DataFiles files, ResponseColumns columns, List<String> order, boolean positive, Inputs inputs) {
        return new ResponseReader(columns, order, positive).read(files, inputs);
    }
}
