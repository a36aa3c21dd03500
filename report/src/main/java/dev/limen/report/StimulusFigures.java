package dev.limen.report;

import dev.limen.report.figures.Figure;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Pictured;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Screen;
import dev.limen.vision.stimuli.Stimuli;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    private static String label(TemplateSet templates, int hypothesis) {
        Hypotheses all = templates.hypotheses();
        String words = String.join(" ", Stimuli.names(templates, hypothesis));
        return all.exemplars(all.response(hypothesis)) > 1 ? words.replaceFirst("\\d+$", "($0)") : words;
    }

    /** What a caption must add if a trial has several intervals. */
    private static String ofIntervals(TemplateSet templates) {
        return templates.intervals() > 1 ? " A trial's intervals are drawn one below another." : "";
    }

    /** A figure for each of a study's sets of stimuli. */
    static List<Figure> templates(VisualStudy study) {
        return study.stimuli().stream()
                .map(name -> templates(
                        study.withStimuli(name).templates(),
                        name.equals(VisualStudy.MAIN_STIMULI) ? "" : name,
                        study.stimuli().indexOf(name)))
                .toList();
    }

    private static Figure templates(TemplateSet templates, String set, int number) {
        int count = templates.hypotheses().size();
        int each = count / templates.features().size();
        int shown = Math.min(count, MOST_TEMPLATES);
        int rows = (each + MOST_COLUMNS - 1) / MOST_COLUMNS;
        double contrast = Stimuli.fullContrast(templates);
        ImageGrid grid = new ImageGrid(
                IntStream.range(0, shown).mapToObj(k -> label(templates, k)).toList(),
                k -> Stimuli.image(templates.levels(k, contrast), templates.width()),
                shown < count ? MOST_COLUMNS : (each + rows - 1) / rows,
                (shown > 24 ? 56 : 60) * templates.intervals(),
                Palette.GREY);
        String which = shown < count ? "The first " + shown + " of " + count + " templates" : "The templates";
        return new Figure(
                set.isEmpty() ? "templates" : "templates-" + (number + 1),
                set.isEmpty() ? "Templates" : "Templates of the set " + set,
                which + ", at contrast " + Table.format(contrast, 2) + ". A template is a stimulus image without noise."
                        + ofIntervals(templates),
                grid);
    }

    static Figure sampleTrial(VisualStudy study) {
        LearningTask task = study.task().withContrast(Collections.max(study.contrasts()));
        int template = Stimuli.firstSignal(task.templates());
        String contrast = "contrast " + Table.format(task.contrast(), 4);
        List<Double> noiseSds = Stream.concat(Stream.of(0.0), study.noiseSds().stream())
                .distinct()
                .limit(MOST_COLUMNS)
                .toList();
        return new Figure(
                "sample-trial",
                "A sample trial, as the model observers see it",
                "The template \"" + label(task.templates(), template) + "\" at " + contrast
                        + ", alone and in noise, whose"
                        + " SD is in grey levels. This picture is clipped to grey levels 0-255, but the simulation is not."
                        + ofIntervals(task.templates()),
                new ImageGrid(
                        noiseSds.stream()
                                .map(sd -> sd == 0 ? "At " + contrast : "With noise of SD " + Table.format(sd, 4))
                                .toList(),
                        n -> Stimuli.trial(
                                task,
                                template,
                                task.withNoiseSd(noiseSds.get(n)).pixelNoise(),
                                study.seed()),
                        4,
                        96 * task.templates().intervals(),
                        Palette.GREY));
    }

    static Figure shownTrials(VisualProtocol protocol) {
        VisualStudy study = protocol.study();
        List<LearningTask> all = Pictured.contrasts(protocol).stream()
                .flatMap(contrast ->
                        protocol.noiseSds().stream().map(study.task().withContrast(contrast)::withNoiseSd))
                .toList();
        List<LearningTask> tasks = all.stream().limit(MOST_COLUMNS).toList();
        int template = Stimuli.firstSignal(study.templates());
        return new Figure(
                "shown-trials",
                "What people will see",
                "The template \"" + label(study.templates(), template) + "\" in noise"
                        + (protocol.tracks().isEmpty()
                                ? ", at the experiment's contrast"
                                : ", at the start of the track")
                        + ", in the grey levels that are sent to the display. Resizing a picture changes its noise, so judge"
                        + " the difficulty from the files in shown/."
                        + ofIntervals(study.templates())
                        + Plots.onlyFirst(MOST_COLUMNS, all.size(), "conditions"),
                new ImageGrid(
                        tasks.stream()
                                .map(task -> "Contrast " + Table.format(task.contrast(), 4) + ", noise "
                                        + Table.format(task.noiseSd(), 4))
                                .toList(),
                        n -> new Screen(protocol.monitor()).picture(tasks.get(n), template, study.seed()),
                        4,
                        120 * study.templates().intervals(),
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
