package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.Discrimination;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule;
import dev.limen.report.Report;
import dev.limen.report.TrackReport;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.TriedTracks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the rules of a study for {@code limen track}, and what the request wants done with them. */
record TrackJob(Request request, Workers workers) {
    List<ResultTable> tables() {
        return List.of(request.has("answers") ? ResultTable.TRACK : ResultTable.TRACK_ACCURACY);
    }

    Report report(TriedTracks results) {
        return request.has("answers") ? TrackReport.replayed(results) : TrackReport.simulated(results);
    }

    TriedTracks visual(StudySource source, VisualStudy study) {
        request.refuse("is for auditory studies; leave it out", "task");
        Map<String, TrackRule> rules = new LinkedHashMap<>();
        source.tracks(study).stream().distinct().forEach(rule -> rules.put("" + (rules.size() + 1), rule));
        if (rules.isEmpty()) {
            throw new InvalidInputException(source.file() + ": the study has no track; add [experiment.track]");
        }
        return run(rules, study.task().chance(), study.seed());
    }

    /** A rule has its task's name, and a number if the task has another at a different standard. */
    TriedTracks auditory(AuditoryStudy study) {
        List<String> tasks = study.discriminations().stream()
                .map(one -> one.task().label())
                .distinct()
                .toList();
        List<String> wanted = request.find("task", String.class)
                .map(task -> List.of(tasks.get(Checks.indexOf("task", task, tasks))))
                .orElse(tasks);
        Map<String, TrackRule> rules = new LinkedHashMap<>();
        for (String task : wanted) {
            List<TrackRule> own = study.discriminations().stream()
                    .filter(one -> one.task().label().equals(task))
                    .map(Discrimination::track)
                    .distinct()
                    .toList();
            own.forEach(rule -> rules.put(rule.equals(own.get(0)) ? task : task + "-" + (own.indexOf(rule) + 1), rule));
        }
        return run(rules, study.form().chance(), study.seed());
    }

    private TriedTracks run(Map<String, TrackRule> rules, double chance, long seed) {
        if (!request.has("answers")) {
            TriedTracks.SimulatedRuns test = new TriedTracks.SimulatedRuns(
                    request.number("threshold"),
                    request.number("slope").orElse(2),
                    request.number("lapse").orElse(0.02),
                    request.find("runs", Integer.class).orElse(1000));
            return TriedTracks.simulated(rules, chance, test, seed, workers);
        }
        request.refuse(
                "is for a simulation; leave out it or " + parameter("answers"), "threshold", "slope", "lapse", "runs");
        return TriedTracks.replayed(rules, request.list("answers", Integer.class));
    }
}
