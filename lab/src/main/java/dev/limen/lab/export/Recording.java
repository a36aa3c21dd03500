package dev.limen.lab.export;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.store.Event;
import dev.limen.lab.store.Store;
import dev.limen.lab.store.StoredStudy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a database held when it was read. It is read once, so that all tables agree while a server goes on writing.
 *
 * @param trials each participant's in order, with participants in the order of joining
 * @param withoutFlagged whether the responses of flagged trials are to be left out
 * @param unseen the visual trials that no analysis uses, since they or an earlier one of their block were not seen
 * @param events of the same participants as the trials
 * @param withdrawn those who are left out of everything else
 * @param lacksLog as {@link Store#lacksLog}
 */
public record Recording(
        StoredStudy study,
        Map<Participant, List<Answered>> trials,
        boolean withoutFlagged,
        Set<Answered> unseen,
        Map<Participant, List<Event>> events,
        List<Participant> withdrawn,
        boolean lacksLog) {
    public static Recording read(Path database, boolean withoutFlagged, Workers workers) {
        try (Store store = Store.open(database, workers)) {
            return of(store, withoutFlagged);
        }
    }

    static Recording of(Store store, boolean withoutFlagged) {
        if (withoutFlagged && store.study().experiment() instanceof AuditoryExperiment) {
            throw new InvalidInputException(
                    parameter("without_flagged") + " is for visual studies: a flagged answer has moved its"
                            + " track, whose reversals would be wrong without it. Export all trials, and remove whole blocks by column flags");
        }
        Map<Participant, List<Answered>> trials = new LinkedHashMap<>();
        Map<Participant, List<Event>> events = new LinkedHashMap<>();
        List<Participant> withdrawn = new ArrayList<>();
        Set<Integer> gone = store.withdrawn();
        for (Participant participant : store.participants()) {
            if (gone.contains(participant.number())) {
                withdrawn.add(participant);
            } else {
                trials.put(participant, List.copyOf(store.trials(participant)));
                events.put(participant, List.copyOf(store.events(participant)));
            }
        }
        Set<Answered> unseen = trials.values().stream()
                .flatMap(own -> Unseen.among(store.study().experiment(), own).stream())
                .collect(Collectors.toUnmodifiableSet());
        return new Recording(
                store.study(),
                Collections.unmodifiableMap(trials),
                withoutFlagged,
                unseen,
                Collections.unmodifiableMap(events),
                List.copyOf(withdrawn),
                store.lacksLog());
    }

    Experiment experiment() {
        return study.experiment();
    }

    /** Whether a trial's response is analysed. */
    boolean counts(Answered answered) {
        return isWritten(answered) && !unseen.contains(answered);
    }

    /** Whether a trial's response stands in the table of trials. */
    boolean isWritten(Answered answered) {
        return !withoutFlagged || !isFlagged(answered);
    }

    static boolean isFlagged(Answered answered) {
        return !answered.flags().isEmpty();
    }

    Stream<Answered> all() {
        return trials.values().stream().flatMap(List::stream);
    }
}
