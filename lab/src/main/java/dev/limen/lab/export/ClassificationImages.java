package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.StimulusFigures;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.files.internal.FileNames;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Classification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Collects the classification images of participants and of the ideal observer, as files, a table and figures. */
final class ClassificationImages {
    /** In the order in which {@link Replayer} gives their responses. */
    private static final List<String> OBSERVERS = List.of("participant", "ideal");

    /** The pixels of all templates together. The sums take 12 bytes for each. */
    private static final long MOST_SUMMED = 1 << 24;

    private static final int LEVELS_PER_Z = 16;
    private static final int MOST_FIGURES = 6;
    private static final int MOST_IN_FIGURE = 16;
    private static final int ACROSS = 4;

    private final VisualExperiment experiment;
    private final TemplateSet templates;
    private final Workers workers;
    private final boolean fits;
    private final FileNames names = new FileNames();
    private final Spool spool = new Spool();
    private final Map<String, Content> pngs = new LinkedHashMap<>();
    private final List<Figure> figures = new ArrayList<>();
    private final Table.Builder table = ResultTable.CLASSIFICATION.start();

    ClassificationImages(VisualExperiment experiment, Workers workers) {
        this.experiment = experiment;
        this.workers = workers;
        templates = experiment.study().templates();
        long pixels = (long) experiment.templates() * templates.width() * templates.height();
        fits = pixels <= MOST_SUMMED;
    }

    /** Sums to fill, unless the images would be too large. */
    Optional<Classification> start(String mask) {
        return fits
                ? Optional.of(new Classification(experiment.study().task(mask), OBSERVERS.size()))
                : Optional.empty();
    }

    void add(Participant participant, String mask, Classification sums) {
        List<String> labels = StimulusFigures.labels(templates);
        for (String observer : OBSERVERS) {
            List<Optional<Content>> encoded = workers.map(
                    labels.size(),
                    response -> sums.image(OBSERVERS.indexOf(observer), response)
                            .map(z -> spool.keep(ImageFiles.png(grey(z)))));
            for (int n = 0; n < labels.size(); n++) {
                String file = "";
                if (encoded.get(n).isPresent()) {
                    String label = String.join("_", cut(participant.name()), cut(mask), observer, cut(labels.get(n)));
                    file = names.png("classification", participant.number() + "_" + label);
                    pngs.put(file, encoded.get(n).get());
                }
                table.row(
                        List.of(
                                participant.name(),
                                mask,
                                observer,
                                experiment.feature(n),
                                experiment.identity(n),
                                file),
                        file.isEmpty() ? "empty: each stimulus got this response always or never" : "");
            }
        }
        if (figures.size() < MOST_FIGURES) {
            figures.add(figure(participant, mask, labels, sums));
        }
    }

    /** Three such parts stay within the 255 bytes of a file's name. */
    private static String cut(String label) {
        return label.substring(0, label.offsetByCodePoints(0, Math.min(18, label.codePointCount(0, label.length()))));
    }

    private static GreyImage grey(GreyImage z) {
        return GreyImage.of(z.width(), z.height(), (x, y) -> 128 + LEVELS_PER_Z * z.level(x, y));
    }

    private Figure figure(Participant participant, String mask, List<String> labels, Classification sums) {
        double blur = Math.max(0.5, Math.max(templates.width(), templates.height()) / 100.0);
        int shown = Math.min(labels.size(), MOST_IN_FIGURE);
        // Each response has the participant's image and then the ideal's.
        List<Optional<GreyImage>> images =
                workers.map(2 * shown, n -> sums.image(n % 2, n / 2).map(z -> grey(Classification.smoothed(z, blur))));
        List<String> titles = IntStream.range(0, images.size())
                .mapToObj(n -> n % 2 == 0 ? labels.get(n / 2) : images.get(n).isPresent() ? "ideal" : "ideal: empty")
                .toList();
        GreyImage blank = grey(GreyImage.of(templates.width(), templates.height(), (x, y) -> 0));
        return new Figure(
                "classification-" + (figures.size() + 1),
                "Classification images of " + participant.name()
                        + (experiment.protocol().masks().size() > 1 ? ", mask " + mask : ""),
                "For " + (shown < labels.size() ? "each of the first " + shown + " responses" : "each response")
                        + ", the participant's image and then the ideal observer's on the same trials. Light pixels drew"
                        + " the response. They are blurred with an SD of " + Table.format(blur, 2)
                        + " pixels, and run from"
                        + " z = -8 (black) to 8 (white). classification.csv lists all images, without the blur."
                        + (figures.size() == MOST_FIGURES - 1 ? " No further sets are drawn." : ""),
                new ImageGrid(titles, n -> images.get(n).orElse(blank), 2 * ACROSS, 96, Palette.GREY));
    }

    Table table() {
        return table.build();
    }

    Map<String, Content> pngs() {
        return pngs;
    }

    List<Figure> figures() {
        return List.copyOf(figures);
    }

    List<String> notes() {
        return fits
                ? List.of()
                : List.of(String.format(
                        Locale.ROOT,
                        "There are no classification images, since the templates have over %,d pixels together.",
                        MOST_SUMMED));
    }
}
