package dev.limen.report;

import dev.limen.report.figures.Figure;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Pictured;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code limen stimuli}. */
public final class StimulusReport {
    private StimulusReport() {}

    public static Report of(Pictured results) {
        VisualStudy study = results.study();
        TemplateSet templates = study.templates();
        List<Figure> figures = new ArrayList<>(List.of(
                StimulusFigures.templates(templates),
                StimulusFigures.information(templates),
                StimulusFigures.sampleTrial(study)));
        if (study.masks().size() > 1) {
            figures.add(StimulusFigures.masks(
                    study, templates.features().get(0), templates.identities().get(0)));
        }
        return new Report("Stimuli", results.notes(), List.of(results.summary()), figures);
    }
}
