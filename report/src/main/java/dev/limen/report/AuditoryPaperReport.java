package dev.limen.report;

import dev.limen.report.figures.Figure;
import dev.limen.study.jobs.RoundedTables;
import dev.limen.study.papers.ModelRecovery;
import dev.limen.study.papers.ReproducedAuditory;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code limen reproduce auditory}. */
public final class AuditoryPaperReport {
    private AuditoryPaperReport() {}

    public static Report of(ReproducedAuditory run) {
        List<String> paragraphs = new ArrayList<>(
                List.of(
                        "This report repeats the model fits of Little and Pardo (2010), \"Computational models of perceptual"
                                + " learning across multiple auditory tasks: modeling daily learning limits as memory decay\"."));
        paragraphs.addAll(run.notes());
        List<Figure> figures = new ArrayList<>();
        for (Figure figure : AuditoryFitReport.curves(run.fit().comparison(), "people (second-hand)")) {
            figures.add(figure.renamed("fig1-" + figure.name(), "Fig. 1. " + figure.title()));
        }
        figures.addAll(AuditoryFitReport.profiles(run.fit()));
        for (ModelRecovery recovery : run.recoveries()) {
            for (Figure figure : AuditoryFitReport.curves(recovery.fit().comparison(), "simulated people")) {
                figures.add(figure.renamed(
                        "recovery-" + recovery.source(),
                        "Both models fitted to simulated people drawn from the " + recovery.source() + " model"));
            }
        }
        return new Report(
                "Auditory learning over days, with and without memory decay",
                paragraphs,
                List.of(
                        run.claims().renamed("The paper's claims"),
                        run.fit().summary(),
                        RoundedTables.withError(run.tableOne(), "mse_days_1_and_6")
                                .renamed("Mean squared errors (mse), beside those of the paper's Table 1"),
                        RoundedTables.withError(run.choices().table(), "advantage_of_900")
                                .renamed("Thresholds of the decay model when one setting is changed (ms and Hz)"),
                        RoundedTables.withInterval(ModelRecovery.table(run.recoveries()), "value")
                                .renamed("Parameter recovery: fits to " + ModelRecovery.PEOPLE
                                        + " simulated people in each interval condition")),
                figures);
    }
}
