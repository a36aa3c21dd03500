package dev.limen.study.trials;

import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.vision.Block;
import dev.limen.vision.learner.YokedPractice.SetTrial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All of one person's trials, in the order done, for a template learner to go through. */
public record PersonHistory(String subject, NavigableMap<Double, List<PastTrial>> sessions) {
    /** {@code place} orders the trials of a session. */
    public record PastTrial(double place, Condition condition, SetTrial shown, boolean correct) {}

    /** Empty unless the trials have sessions. The protocol says which of those had feedback. */
    public static List<PersonHistory> of(VisualStudy study, Trials trials, Optional<VisualProtocol> protocol) {
        Map<String, PersonHistory> people = new LinkedHashMap<>();
        List<Double> labelled =
                trials.sessions().labels().keySet().stream().sorted().toList();
        trials.blocks().forEach((condition, blocks) -> {
            List<Double> times = trials.sessions().times().getOrDefault(condition, List.of());
            List<Double> places = trials.sessions().places().getOrDefault(condition, List.of());
            int set = study.stimuli().indexOf(trials.stimuli(study, condition));
            for (int n = 0; n < times.size(); n++) {
                int number = labelled.isEmpty() ? times.get(n).intValue() : labelled.indexOf(times.get(n)) + 1;
                boolean feedback = protocol.map(own -> own.givesFeedback(Math.max(0, Math.min(own.sessions(), number))))
                        .orElse(true);
                SetTrial shown = new SetTrial(set, condition.contrast() / condition.noiseSd(), feedback);
                List<PastTrial> session = people.computeIfAbsent(
                                condition.subject(), name -> new PersonHistory(name, new TreeMap<>()))
                        .sessions
                        .computeIfAbsent(times.get(n), time -> new ArrayList<>());
                for (Block.Trial trial : blocks.get(n).trials()) {
                    session.add(new PastTrial(places.isEmpty() ? n : places.get(n), condition, shown, trial.correct()));
                }
            }
        });
        for (PersonHistory person : people.values()) {
            person.sessions.values().forEach(session -> session.sort(Comparator.comparingDouble(PastTrial::place)));
            if (study.templates().isYesOrNo()) {
                person.sessions.values().forEach(PersonHistory::fillCatchTrials);
            }
        }
        return List.copyOf(people.values());
    }

    /** A learner is told each contrast, so one of 0 would give a catch trial away. It gets those of the others, in turn. */
    private static void fillCatchTrials(List<PastTrial> session) {
        List<PastTrial> signals =
                session.stream().filter(trial -> trial.condition.contrast() > 0).toList();
        for (int n = 0, used = 0; n < session.size() && !signals.isEmpty(); n++) {
            PastTrial own = session.get(n);
            if (own.condition.contrast() == 0) {
                PastTrial like = signals.get(used++ % signals.size());
                session.set(n, new PastTrial(own.place, like.condition, like.shown, own.correct));
            }
        }
    }

    private Stream<Condition> conditions() {
        return sessions.values().stream().flatMap(List::stream).map(PastTrial::condition);
    }

    public String mask() {
        return conditions().findFirst().orElseThrow().mask();
    }

    /** Whether a learner can do these trials. */
    public boolean suitsLearner() {
        return sessions.size() > 1
                && conditions().map(Condition::mask).distinct().count() == 1
                && conditions().allMatch(own -> own.noiseSd() > 0);
    }

    /** What each session showed. */
    public List<List<SetTrial>> shown() {
        return sessions.values().stream()
                .map(session -> session.stream().map(PastTrial::shown).toList())
                .toList();
    }
}
