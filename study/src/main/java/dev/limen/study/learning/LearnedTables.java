package dev.limen.study.learning;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.MeanTest;
import dev.limen.stats.internal.MixedAnova;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.CellFormats;
import dev.limen.study.learning.SessionMeasure.MeasuredPerson;
import dev.limen.study.learning.SessionMeasure.MeasuredTrack;
import dev.limen.training.ChangeDifference;
import dev.limen.training.GroupChange;
import dev.limen.training.MeanCurve;
import dev.limen.training.TrainingDesign;
import dev.limen.training.curves.CurveEstimates;
import dev.limen.training.curves.CurveForm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** The tables of {@code limen learning}. Scores are in the user's units, and changes on the scale of the analysis. */
record LearnedTables(Learned results) {
    List<Table> all() {
        List<Table> tables = new ArrayList<>(List.of(
                bySeries(ResultTable.GROUP_CHANGE, this::change),
                bySeries(ResultTable.SESSIONS, this::sessions),
                bySeries(ResultTable.MEAN_CURVES, this::curve),
                differences(),
                bySeries(ResultTable.PEOPLE, this::people),
                anova(),
                bySeries(ResultTable.CURVE_FITS, this::fits),
                bySeries(ResultTable.GAINS, this::gains)));
        Table tracks = bySeries(ResultTable.STAIRCASES, this::tracks);
        if (!tracks.rows().isEmpty()) {
            tables.add(tracks);
        }
        return tables;
    }

    private Table bySeries(ResultTable kind, BiConsumer<Table.Builder, TrainingSeries> rows) {
        Table.Builder table = start(kind);
        results.series().forEach(series -> rows.accept(table, series));
        return table.build();
    }

    private Table.Builder start(ResultTable kind) {
        return kind.startOverTime(
                results.columns().factors(), !results.times().labels().isEmpty());
    }

    private Measure shown(Measure score) {
        return results.scale().shown(score);
    }

    /** A change in logarithms is also a ratio. */
    private Measure ratio(Measure change) {
        return shown(results.scale().log() ? change : Measure.missing(""));
    }

    private List<?> ends(List<Double> times) {
        return CellFormats.ends(
                times.size() < 2 ? List.of() : times.stream().map(results::time).toList());
    }

    private void change(Table.Builder table, TrainingSeries series) {
        GroupChange change = series.course().change();
        Measure measure = change.test().measure();
        table.row(
                List.of(series.key(), measure, change.test().p(), change.people()),
                List.of(results.verdict(measure).label(), ratio(measure), ends(change.times())),
                List.of(change.bounds(), results.scale().higherIsBetter() ? "higher" : "lower", measure.note()));
    }

    private void sessions(Table.Builder table, TrainingSeries series) {
        for (MeasuredPerson person : series.people()) {
            person.sessions()
                    .forEach((time, session) -> table.row(
                            List.of(series.key(), person.rows().name(), results.time(time)),
                            List.of(shown(session.score().measure()), session.n()),
                            List.of(session.score().value().bound().label(), session.dPrime()),
                            person.rows().dates().getOrDefault(time, "")));
        }
    }

    private void tracks(Table.Builder table, TrainingSeries series) {
        for (MeasuredPerson person : series.people()) {
            person.sessions().forEach((time, session) -> {
                for (MeasuredTrack track : session.tracks()) {
                    table.row(
                            List.of(series.key(), person.rows().name(), results.time(time), track.name()),
                            List.of(track.threshold(), track.trials(), track.reversals(), track.pc(), track.note()));
                }
            });
        }
    }

    private void curve(Table.Builder table, TrainingSeries series) {
        for (MeanCurve.SessionMean mean : series.course().curve()) {
            table.row(
                    List.of(series.key(), results.time(mean.time()), shown(mean.mean())),
                    List.of(mean.people(), mean.bounds(), mean.mean().note()));
        }
    }

    private void people(Table.Builder table, TrainingSeries series) {
        for (MeasuredPerson person : series.people()) {
            Measure change = Objects.requireNonNull(
                    series.course().ownChanges().get(person.rows().name()));
            table.row(
                    List.of(series.key(), person.rows().name(), change),
                    List.of(results.verdict(change).label(), ratio(change)),
                    List.of(
                            ends(List.copyOf(person.sessions().keySet())),
                            person.sessions().size(),
                            change.note()));
        }
    }

    private Table differences() {
        Table.Builder table = start(ResultTable.DIFFERENCES);
        for (TrainingDesign.CellContrast contrast : results.contrasts()) {
            ChangeDifference difference = contrast.difference();
            MeanTest test = difference.test();
            Measure specificity = contrast.specificity().orElse(Measure.missing(""));
            List<String> others = new ArrayList<>(contrast.key());
            String level = others.set(contrast.factor(), "");
            table.row(
                    List.of(others, results.columns().factors().get(contrast.factor()), level, contrast.versus()),
                    List.of(test.measure(), test.p(), specificity),
                    List.of(difference.second().size(), difference.first().size(), ends(difference.times())),
                    test.measure().noting(specificity.note()).note());
        }
        return table.build();
    }

    private Table anova() {
        Table.Builder table = start(ResultTable.SESSION_ANOVA);
        int factors = results.columns().factors().size();
        results.anovas().forEach((condition, anova) -> {
            for (MixedAnova.Effect effect : anova.effects()) {
                table.row(
                        List.of(Collections.nCopies(factors - condition.size(), ""), condition, effect.name()),
                        List.of(effect.df(), effect.errorDf(), effect.f(), effect.p(), effect.epsilon()),
                        List.of(
                                effect.correctedP(),
                                effect.partialEtaSquared(),
                                anova.people(),
                                anova.times().size()),
                        anova.ranked() ? "of ranks, because there are bounds" : "");
            }
        });
        return table.build();
    }

    private void fits(Table.Builder table, TrainingSeries series) {
        if (series.curves().refusal().isPresent()) {
            return;
        }
        for (CurveForm form : CurveForm.values()) {
            fit(table, series, form, "", series.curves().group(form));
            series.curves().people(form).forEach((name, own) -> fit(table, series, form, name, own));
        }
    }

    private void fit(Table.Builder table, TrainingSeries series, CurveForm form, String subject, CurveEstimates fit) {
        String further = fit.asymptote().note();
        table.row(
                List.of(series.key(), form.label(), subject, fit.rate(), fit.halfTime()),
                List.of(shown(fit.start()), shown(fit.end()), shown(fit.asymptote())),
                List.of(LearnedSummary.betterForm(series), series.curves().evidence()),
                fit.rate()
                        .noting(further.equals(fit.rate().note()) ? "" : further)
                        .note());
    }

    private void gains(Table.Builder table, TrainingSeries series) {
        series.gains().ifPresent(gains -> {
            gain(table, series, "within", gains.within(), gains.people());
            gain(table, series, "overnight", gains.overnight(), gains.people());
        });
    }

    private void gain(Table.Builder table, TrainingSeries series, String when, MeanTest gain, int people) {
        table.row(
                List.of(series.key(), when, gain.measure(), gain.p(), people),
                List.of(results.verdict(gain.measure()).label(), gain.measure().note()));
    }
}
