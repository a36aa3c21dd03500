package dev.limen.commands;

import dev.limen.Workers;
import dev.limen.report.LearnerFigures;
import dev.limen.report.Report;
import dev.limen.report.figures.Figure;
import dev.limen.study.LearnerPlan;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.LearnerComparison;
import dev.limen.study.jobs.LearnerFitted;
import dev.limen.study.jobs.Practised;
import dev.limen.study.jobs.Results;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.TemplateFitted;
import dev.limen.study.jobs.Thresholds;
import dev.limen.study.trials.PersonHistory;
import dev.limen.study.trials.Trials;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds what a study's template learners do to a command's results for its other observers. */
record LearnerJobs(StudySource source, VisualStudy study, LearnerPlan plan, Workers workers) {
    private record Joined(List<Table> tables, Table summary, List<String> notes) implements Results {}

    CommandJob.Finished addedTo(CommandJob.Finished done) {
        Results others = done.results();
        if (others instanceof Simulated) {
            Practised own = Practised.of(study, Practised.cases(study), workers);
            return joined(done, own.tables(), Optional.of(own.summary()), own.notes(), LearnerFigures.of(own));
        }
        if (others instanceof Analysed analysis) {
            LearnerComparison own = LearnerComparison.of(analysis, people(analysis.trials()), workers);
            return joined(done, own.tables(), Optional.empty(), own.notes(), LearnerFigures.of(own));
        }
        if (others instanceof TemplateFitted || others instanceof Fitted) {
            LearnerFitted own =
                    fit(others instanceof Fitted fitted ? fitted.trials() : ((TemplateFitted) others).trials());
            return joined(
                    done,
                    own.tables(),
                    Optional.of(own.summary()).filter(any -> !own.fits().isEmpty()),
                    own.notes(),
                    LearnerFigures.of(own));
        }
        String reason = "because their thresholds change with practice; add [design.track], and use limen simulate";
        return others instanceof Thresholds
                ? joined(done, List.of(), Optional.empty(), List.of(plan.leftOut(reason)), List.of())
                : done;
    }

    /** Whether the learners are all that there is to fit. */
    boolean fitsAlone(Trials trials) {
        return plan.alone() && people(trials).stream().anyMatch(PersonHistory::suitsLearner);
    }

    LearnerFitted fit(Trials trials) {
        return LearnerFitted.of(trials.shown(study), trials, people(trials), workers);
    }

    private List<PersonHistory> people(Trials trials) {
        boolean planned = !study.section("experiment").isEmpty();
        return PersonHistory.of(study, trials, planned ? Optional.of(source.protocol(study)) : Optional.empty());
    }

    /** Tables of one name become one. The learners' figures come first, and so does their summary if they have one. */
    private static CommandJob.Finished joined(
            CommandJob.Finished done,
            List<Table> tables,
            Optional<Table> summary,
            List<String> notes,
            List<Figure> figures) {
        Results others = done.results();
        Map<String, Table> byName = new LinkedHashMap<>();
        for (Table table : summary.isPresent() ? both(tables, others.tables()) : both(others.tables(), tables)) {
            byName.merge(
                    table.name(),
                    table,
                    (first, second) -> new Table(first.name(), first.schema(), both(first.rows(), second.rows())));
        }
        List<String> added =
                notes.stream().filter(note -> !others.notes().contains(note)).toList();
        return new CommandJob.Finished(
                new Joined(
                        List.copyOf(byName.values()), summary.orElseGet(others::summary), both(added, others.notes())),
                () -> {
                    Report report = done.report().get();
                    return new Report(
                            report.title(),
                            both(report.paragraphs(), added),
                            both(summary.stream().toList(), report.tables()),
                            both(figures, report.figures()));
                },
                done.run());
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
