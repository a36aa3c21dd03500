package dev.limen.study.jobs;

import dev.limen.Seeds;
import dev.limen.Workers;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.study.files.Table;
import dev.limen.study.trials.ResponseGroups;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the jobs that fit each group of responses have in common. */
final class GroupFits {
    interface Fitter<F> {
        F fit(PsychometricModel model, Responses responses, long seed, Workers workers);
    }

    private GroupFits() {}

    /** A group's resamples depend on its own name, and on nothing else in the data. */
    static <F> Map<List<String>, F> of(
            ResponseGroups data, PsychometricModel model, long seed, Workers workers, Fitter<F> fitter) {
        Map<List<String>, F> fits = new LinkedHashMap<>();
        data.groups().values().forEach(responses -> workers.progress().expect(responses.total() * model.resamples()));
        data.groups().forEach((key, responses) -> {
            fits.put(
                    key,
                    fitter.fit(
                            model,
                            responses,
                            Seeds.stream(seed, String.join("\n", key)).nextLong(),
                            workers));
            workers.progress().advance(responses.total() * model.resamples());
        });
        return Collections.unmodifiableMap(fits);
    }

    /** A table that starts with the columns that keep the groups apart. */
    static Table.Builder table(String name, ResponseGroups data, Object... columns) {
        return ConditionTable.checkBy(
                Table.named(name, data.columns().by(), List.of(columns)),
                data.columns().by());
    }
}
