package dev.limen.report;

import dev.limen.report.figures.Figure;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Pictured;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Stimuli;
import java.util.Collections;
import java.util.List;

/** Figures of a study's stimuli. */
public final class StimulusFigures {
    private static final int MOST_TEMPLATES = 64;
    private static final int MOST_COLUMNS = 8;

    private StimulusFigures() {}

    /** The feature and the identity of each template, as one label. */
    public static List<String> labels(TemplateSet templates) {
        return templates.features().stream()
                .flatMap(feature -> templates.identities().stream()
                        .map(identity -> templates.features().size() == 1 ? identity : feature + " " + identity))
                .toList();
    }

    static Figure templates(TemplateSet templates) {
        List<String> labels = labels(templates);
        int identities = templates.identities().size();
        int shown = Math.min(labels.size(), MOST_TEMPLATES);
        int rows = (identities + MOST_COLUMNS - 1) / MOST_COLUMNS;
        int columns = shown < labels.size() ? MOST_COLUMNS : (identities + rows - 1) / rows;
        ImageGrid grid = new ImageGrid(
                labels.subList(0, shown),
                n -> templates.image(
                        templates.features().get(n / identities),
                        templates.identities().get(n % identities),
                        1),
                columns,
                shown > 24 ? 56 : 60,
                Palette.GREY);
        String which =
                shown < labels.size() ? "The first " + shown + " of " + labels.size() + " templates" : "The templates";
        return new Figure(
                "templates",
                "Templates",
                which + ", at contrast 1. A template is a stimulus image without noise.",
                grid);
    }

    static Figure sampleTrial(VisualStudy study) {
        LearningTask task = study.task().withContrast(Collections.max(study.contrasts()));
        String feature = task.templates().features().get(0);
        String identity = task.templates().identities().get(0);
        String contrast = "contrast " + Table.format(task.contrast(), 4);
        String noise = "noise of SD " + Table.format(task.noiseSd(), 4);
        List<GreyImage> images = List.of(
                task.templates().image(feature, identity, task.contrast()),
                Stimuli.trial(task, feature, identity, study.seed()));
        return new Figure(
                "sample-trial",
                "A sample trial, as the model observers see it",
                "The template \"" + labels(task.templates()).get(0) + "\" at " + contrast + ", alone and in " + noise
                        + " grey levels. This picture is clipped to grey levels 0-255, but the simulation is not.",
                new ImageGrid(List.of("At " + contrast, "With " + noise), images::get, 2, 96, Palette.GREY));
    }

    static Figure shownTrials(VisualStudy study, VisualProtocol protocol) {
        List<Double> contrasts =
                Pictured.contrasts(protocol).stream().limit(MOST_COLUMNS).toList();
        TemplateSet templates = study.templates();
        return new Figure(
                "shown-trials",
                "What people will see",
                "The template \"" + labels(templates).get(0) + "\" in noise of SD "
                        + Table.format(study.task().noiseSd(), 4)
                        + (protocol.track().isPresent()
                                ? ", at the start of the staircase"
                                : ", at the experiment's contrast")
                        + ", in the grey levels that are sent to the display. Resizing a picture changes its noise, so judge"
                        + " the difficulty from the files in shown/."
                        + Plots.onlyFirst(
                                MOST_COLUMNS, Pictured.contrasts(protocol).size(), "contrasts"),
                new ImageGrid(
                        contrasts.stream()
                                .map(contrast -> "At contrast " + Table.format(contrast, 4))
                                .toList(),
                        n -> protocol.monitor()
                                .coded(Stimuli.trial(
                                        study.task().withContrast(contrasts.get(n)),
                                        templates.features().get(0),
                                        templates.identities().get(0),
                                        study.seed())),
                        Math.min(4, contrasts.size()),
                        120,
                        Palette.GREY));
    }

    static Figure masks(VisualStudy study, String feature, String identity) {
        List<String> masks = study.masks().stream().limit(MOST_TEMPLATES).toList();
        return new Figure(
                "masks",
                "Masks",
                "One template under each mask. A mask is a black box that hides part of the image."
                        + Plots.onlyFirst(MOST_TEMPLATES, study.masks().size(), "masks"),
                new ImageGrid(
                        masks.stream().map(mask -> "mask: " + mask).toList(),
                        n -> study.task(masks.get(n)).templates().image(feature, identity, 1),
                        5,
                        96,
                        Palette.GREY));
    }

    static Figure information(TemplateSet templates) {
        List<String> features =
                templates.features().stream().limit(MOST_TEMPLATES).toList();
        return new Figure(
                "information",
                "Where the information lies",
                "Dark pixels are those that tell the identities apart. The colour is each pixel's SD across identities, from 0 (white) to the largest SD in that picture (dark blue)."
                        + Plots.onlyFirst(MOST_TEMPLATES, templates.features().size(), "features"),
                new ImageGrid(
                        features,
                        n -> relativeSd(Stimuli.information(templates, features.get(n))),
                        4,
                        120,
                        Palette.BLUE));
    }

    private static GreyImage relativeSd(GreyImage variance) {
        double largest = Double.MIN_NORMAL;
        for (int y = 0; y < variance.height(); y++) {
            for (int x = 0; x < variance.width(); x++) {
                largest = Math.max(largest, variance.level(x, y));
            }
        }
        double unit = largest;
        return GreyImage.of(
                variance.width(), variance.height(), (x, y) -> 255 * Math.sqrt(variance.level(x, y) / unit));
    }
}
