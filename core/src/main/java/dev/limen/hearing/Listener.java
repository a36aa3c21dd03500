package dev.limen.hearing;

import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Track;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes one simulated listener through a schedule. */
final class Listener {
    private final AuditoryModel model;
    private final Schedule schedule;
    private final Function<Discrimination, Features> features;
    private final Function<Task, SplittableRandom> streams;
    private final Map<Task, Skill> skills = new EnumMap<>(Task.class);
    private List<Track.Step> firstTrack = List.of();
    private int trialsToday;

    /** Null unless every trial is wanted. */
    private @Nullable List<PlayedBlock> played;

    Listener(
            AuditoryModel model,
            Schedule schedule,
            Function<Discrimination, Features> features,
            Function<Task, SplittableRandom> streams) {
        this.model = model;
        this.schedule = schedule;
        this.features = features;
        this.streams = streams;
    }

    /** Runs the schedule, and keeps every trial. */
    List<PlayedBlock> play() {
        List<PlayedBlock> blocks = new ArrayList<>();
        played = blocks;
        run();
        return List.copyOf(blocks);
    }

    Subject run() {
        List<SessionResult> results = new ArrayList<>();
        for (int number = 1; number <= schedule.days().size(); number++) {
            Schedule.Day day = schedule.days().get(number - 1);
            trialsToday = 0;
            for (Schedule.Session session : day.sessions()) {
                results.add(run(number, session, day.naps()));
            }
            sleep();
        }
        return new Subject(List.copyOf(results), firstTrack);
    }

    private SessionResult run(int day, Schedule.Session session, List<Integer> naps) {
        Discrimination discrimination = session.discrimination();
        Features heard = features.apply(discrimination);
        Skill skill = skills.computeIfAbsent(discrimination.task(), task -> new Skill(task, heard));
        skill.trialsLeft -= session.trials();
        // What an overnight learner learns after its last sleep is never used.
        boolean learns =
                skill.trialsLeft > 0 || !naps.isEmpty() || model.memory().usesToday();
        List<RecordedTrack> tracks = new ArrayList<>();
        DoublePredicate trial = level -> {
            boolean correct = skill.trial(level, heard, learns);
            if (naps.contains(++trialsToday)) {
                sleep();
            }
            return correct;
        };
        discrimination.track().run(session.trials(), trial, track -> {
            tracks.add(track.recorded());
            if (played != null) {
                played.add(new PlayedBlock(day, discrimination.task(), tracks.size(), track.steps()));
            }
            firstTrack = firstTrack.isEmpty() ? track.steps() : firstTrack;
        });
        return SessionResult.of(day, discrimination, tracks);
    }

    private void sleep() {
        skills.values().forEach(skill -> skill.learner.sleep());
    }

    /** The listener's state for one task. Tasks share nothing. */
    private final class Skill {
        private final Noise noise;
        private Learner learner;
        private long trialsLeft;

        Skill(Task task, Features layout) {
            SplittableRandom stream = streams.apply(task);
            noise = new Noise(layout, model, stream);
            trialsLeft = schedule.trials(task);
            OvernightLearner novice = new OvernightLearner(layout.size(), model, stream.split());
            learner = novice;
            schedule.familiar().stream()
                    .filter(familiar -> familiar.task() == task)
                    .forEach(this::pretrain);
            learner = novice.as(model);
        }

        /** Prior knowledge: ordinary tracks, each consolidated when it ends. */
        private void pretrain(Discrimination familiar) {
            Features heard = features.apply(familiar);
            familiar.track()
                    .run(
                            model.priorTrials(familiar.task()),
                            level -> trial(level, heard, true),
                            track -> learner.sleep());
        }

        boolean trial(double level, Features heard, boolean learns) {
            noise.nextTrial();
            Features.Level comparison = heard.at(level);
            boolean correct = learner.answer(noise, heard, comparison);
            if (learns) {
                learner.learn(noise, heard, comparison);
            }
            return correct;
        }
    }
}
