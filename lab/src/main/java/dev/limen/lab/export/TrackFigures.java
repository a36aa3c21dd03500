package dev.limen.lab.export;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.report.Plots;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Bounded;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Sounded;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** A participant's latest track, and a listener's daily thresholds. There is at least one trial. */
final class TrackFigures {
    private TrackFigures() {}

    /** The latest track of each rule in each level of noise. None unless a track has set the contrast. */
    static List<Figure> visual(VisualExperiment experiment, List<Answered> trials) {
        List<Answered> tracked = trials.stream()
                .filter(one -> VisualExperiment.image(one.trial()).track() > 0)
                .toList();
        if (tracked.isEmpty()) {
            return List.of();
        }
        List<Answered> recent = latest(
                tracked,
                trial -> List.of(trial.session(), VisualExperiment.image(trial).stimuli()));
        String session = "Session " + recent.get(0).trial().session() + ".";
        List<Panel> panels = new ArrayList<>();
        List<RecordedTrack> tracks = new ArrayList<>();
        Groups.byShowing(experiment, recent).forEach((showing, alike) -> {
            List<Series> series = new ArrayList<>();
            new TreeMap<>(Grouping.by(
                            alike, one -> VisualExperiment.image(one.trial()).rule()))
                    .forEach((rule, own) -> {
                        RecordedTrack track = track(
                                experiment.protocol().tracks().get(rule - 1),
                                latest(
                                        own,
                                        trial -> VisualExperiment.image(trial).track()),
                                trial -> VisualExperiment.image(trial).contrast());
                        tracks.add(track);
                        series.add(new Series(
                                "rule " + rule, Plots.steps(track.steps(), step -> true), Series.Role.PLAIN));
                    });
            panels.add(new Panel(showing, series));
        });
        if (tracks.size() == 1) {
            RecordedTrack only = tracks.get(0);
            return List.of(figure(
                    only, only.threshold().stream().mapToObj(Bounded::measured).findFirst(), session, "Contrast"));
        }
        return List.of(Plots.figure(
                "track",
                "the latest tracks",
                session + " The rules are numbered in the order of the study's list of tracks.",
                Axis.wholeNumbers("Trial of the track"),
                Axis.logarithmic("Contrast"),
                panels));
    }

    static List<Figure> auditory(AuditoryExperiment experiment, Participant participant, List<Answered> trials) {
        Function<Answered, Discrimination> posed = answered -> experiment.discrimination(participant, answered.trial());
        List<Figure> figures = new ArrayList<>();
        Grouping.by(trials, answered -> task(answered.trial())).forEach((task, own) -> {
            List<Series> series = new ArrayList<>();
            Grouping.by(own, posed).forEach((asked, alike) -> series.add(thresholds(asked, alike)));
            series.removeIf(one -> one.points().isEmpty());
            if (!series.isEmpty()) {
                figures.add(Plots.daily(
                        task,
                        "thresholds",
                        "daily thresholds in the " + task.label() + " task",
                        "Each is the mean of the day's tracks that have a threshold so far. The key gives the standard.",
                        List.of(new Panel("", series))));
            }
        });
        List<Answered> latest = latest(trials, trial -> List.of(trial.session(), task(trial), trial.block()));
        PlannedTrial first = latest.get(0).trial();
        Discrimination discrimination = posed.apply(latest.get(0));
        RecordedTrack track = track(discrimination, latest);
        figures.add(figure(
                track,
                SessionThreshold.of(
                        discrimination.track(),
                        List.of(track),
                        discrimination.form().intervals()),
                "Day " + first.session() + ", block " + first.block() + " of the "
                        + task(first).label() + " task.",
                "Difference (" + task(first).unit() + ")"));
        return figures;
    }

    private static Series thresholds(Discrimination discrimination, List<Answered> trials) {
        List<Point> points = new ArrayList<>();
        Grouping.by(trials, answered -> answered.trial().session()).forEach((day, own) -> {
            List<RecordedTrack> tracks = Grouping.by(
                            own, answered -> answered.trial().block())
                    .values()
                    .stream()
                    .map(block -> track(discrimination, block))
                    .toList();
            SessionThreshold.of(
                            discrimination.track(),
                            tracks,
                            discrimination.form().intervals())
                    .ifPresent(threshold -> points.add(Point.at(day, threshold, 0)));
        });
        String name = Sounded.standard(discrimination);
        return new Series(name, points, Series.Role.PLAIN);
    }

    private static Task task(PlannedTrial trial) {
        return AuditoryExperiment.intervals(trial).task();
    }

    private static List<Answered> latest(List<Answered> trials, Function<PlannedTrial, Object> track) {
        Object last = track.apply(trials.get(trials.size() - 1).trial());
        return trials.stream()
                .filter(answered -> track.apply(answered.trial()).equals(last))
                .toList();
    }

    private static RecordedTrack track(Discrimination discrimination, List<Answered> trials) {
        return track(
                discrimination.track(),
                trials,
                trial -> AuditoryExperiment.intervals(trial).delta());
    }

    private static RecordedTrack track(TrackRule rule, List<Answered> trials, ToDoubleFunction<PlannedTrial> level) {
        return rule.replay(trials.stream()
                .map(one -> new RecordedTrack.LoggedTrial(
                        one.trial().number(), level.applyAsDouble(one.trial()), one.correct()))
                .toList());
    }

    private static Figure figure(RecordedTrack track, Optional<Bounded> threshold, String which, String level) {
        List<Series> series = new ArrayList<>(List.of(
                new Series("track", Plots.steps(track.steps(), step -> true), Series.Role.LINE),
                new Series(
                        track.reversals() > 0 ? "wrong, no reversal" : "wrong",
                        Plots.steps(track.steps(), step -> !step.correct() && !step.reversal()),
                        Series.Role.MARKS),
                new Series("reversal", Plots.steps(track.steps(), Track.Step::reversal), Series.Role.DATA),
                // A line of one point would not show.
                new Series(
                        "latest",
                        Plots.steps(track.steps(), step -> true)
                                .subList(track.steps().size() - 1, track.steps().size()),
                        Series.Role.MARKS)));
        series.removeIf(one -> one.points().isEmpty());
        threshold.ifPresent(
                found -> series.add(Series.level(("threshold " + found.bound().label()).strip(), found.value())));
        return Plots.figure(
                "track",
                "the latest track",
                which
                        + threshold
                                .map(found -> " Its threshold so far is "
                                        + (found.bound().label() + " " + Table.format(found.value(), 3)).strip() + ".")
                                .orElse(" It has too few reversals or trials for a threshold."),
                Axis.wholeNumbers("Trial"),
                Axis.linear(level),
                List.of(new Panel("", series)));
    }
}
