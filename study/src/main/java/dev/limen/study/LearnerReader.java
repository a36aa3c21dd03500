package dev.limen.study;

import dev.limen.Workers;
import dev.limen.hearing.Schedule;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.Memory;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.LearnerPlan.NamedLearner;
import dev.limen.vision.learner.LearnerFit.Trait;
import dev.limen.vision.learner.TemplateLearner;
import dev.limen.vision.learner.TemplateSpan;
import java.util.List;
import java.util.Optional;

/** Reads a study's template learners, and their keys in {@code [design]}. */
final class LearnerReader {
    static final String TYPE = "template_learner";

    private LearnerReader() {}

    static boolean isLearner(Setting entry) {
        return !entry.has("jar")
                && entry.find("type").filter(type -> type.text().equals(TYPE)).isPresent();
    }

    static Optional<LearnerPlan> read(Setting root, VisualStudy study, Workers workers) {
        List<Setting> all = root.require("observers", "").elements();
        List<NamedLearner> learners = all.stream()
                .filter(LearnerReader::isLearner)
                .map(entry -> learner(entry, study, workers))
                .toList();
        if (learners.isEmpty()) {
            return Optional.empty();
        }
        Setting design = root.require("design", "");
        int sessions = design.get("sessions", 6L).count(1, Schedule.MAX_DAYS);
        int trials = design.get("trials_per_session", 200L).count(1, Schedule.MAX_SESSION_TRIALS);
        int transfer = design.get("transfer_sessions", 1L).count(1, Schedule.MAX_DAYS);
        Setting count = design.get("learners", 1000L);
        int learnersEach = count.count(2, 1_000_000);
        long inAll = (long) learnersEach * (sessions + transfer);
        count.check(() -> Checks.count("learners x sessions", inAll, 1, 5_000_000));
        count.check(() -> Checks.count("learners x sessions x trials_per_session", inAll * trials, 1, 10_000_000_000L));
        Optional<TrackRule> track = design.find("track").map(table -> {
            table.allowing(TrackReader.KEYS, TrackReader.LEVEL_KEYS);
            double start = TrackReader.start(table, study.task().contrast());
            return TrackReader.ofContrast(table, start, 10 * start, study.task().chance());
        });
        return Optional.of(new LearnerPlan(
                learners, sessions, trials, learnersEach, transfer, track, learners.size() == all.size()));
    }

    private static NamedLearner learner(Setting entry, VisualStudy study, Workers workers) {
        entry.allowing("name", "type", "learns", "decay", "dimensions", "prior_trials", "free");
        Setting name = entry.require("name", "");
        if (study.observers().containsKey(name.text())) {
            throw name.error("this is the name of the observer that the learner is compared with; choose another");
        }
        entry.check(() -> TemplateSpan.check(study.templates()));
        if (study.task().noiseSd() == 0) {
            throw entry.error(
                    "without noise, one example would teach a template learner all there is; give stimuli.noise_sd a level above 0");
        }
        boolean overnight = entry.get("learns", "overnight")
                .oneOf("every_trial", "overnight")
                .equals("overnight");
        Setting decay = entry.get("decay", 0.0);
        double loss = decay.number();
        int dimensions = entry.find("dimensions")
                .map(given -> {
                    long wanted = given.whole(1, Integer.MAX_VALUE);
                    TemplateSpan span = given.blame(() -> LearnerPlan.span(study, VisualStudy.NO_MASK, workers));
                    return (int) (long) given.blame(() -> Checks.count(
                            "the dimensions, which include those that the templates span and are at most the pixels,",
                            wanted,
                            span.rank(),
                            span.pixels()));
                })
                .orElse(TemplateLearner.EVERY_PIXEL);
        int prior = entry.get("prior_trials", 0L).count(0, Memory.MAX_PRIOR_TRIALS);
        return new NamedLearner(
                name.text(),
                new TemplateLearner(decay.blame(() -> new Memory(overnight, loss)), dimensions, prior),
                entry.find("free")
                        .map(list -> list.distinct(trait -> trait.oneOf(Trait.class)))
                        .orElse(List.of(Trait.values())));
    }
}
