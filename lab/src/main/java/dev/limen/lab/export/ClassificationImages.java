package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.StimulusFigures;
import dev.limen.report.figures.Figure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.files.internal.FileNames;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Classification;
import dev.limen.vision.engine.ClassificationTemplates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Collects the classification images of participants and of the ideal observer, as files, a table and figures. */
final class ClassificationImages {
    /** In the order in which {@link Replayer} gives their responses. */
    private static final List<String> OBSERVERS = List.of("participant", "ideal");

    /** The pixels of all templates together. The sums take up to 24 bytes for each. */
    private static final long MOST_SUMMED = 1 << 24;

    /** The pixels of one observer's images together. With more, the files of each session would fill a disk. */
    private static final long MOST_BY_SESSION = 1 << 20;

    private static final int LEVELS_PER_Z = 16;
    private static final int MOST_FIGURES = 6;

    private final VisualExperiment experiment;
    private final Workers workers;
    private final boolean fits;
    private final boolean small;
    private final List<String> labels;

    /** Those that have an image. In detection one says it all. */
    private final List<Integer> choices;

    private final FileNames names = new FileNames();
    private final Spool spool = new Spool();
    private final Map<String, Content> files = new LinkedHashMap<>();
    private final List<Figure> figures = new ArrayList<>();
    private final Table.Builder table = ResultTable.CLASSIFICATION.start();

    /** Of the latest set of stimuli and mask alone. */
    private final Map<List<String>, Classification> held = new HashMap<>();

    ClassificationImages(VisualExperiment experiment, Workers workers) {
        this.experiment = experiment;
        this.workers = workers;
        VisualStudy study = experiment.study();
        TemplateSet templates = study.templates();
        boolean intervals = templates.intervals() > 1;
        labels = intervals ? List.of("chosen") : StimulusFigures.labels(templates);
        choices = templates.isDetection()
                ? List.of(intervals ? 0 : 1)
                : IntStream.range(0, labels.size()).boxed().toList();
        long pixels = templates.canvas().pixels();
        fits = study.stimuli().stream()
                .allMatch(set ->
                        pixels * study.withStimuli(set).task().hypotheses().size() <= MOST_SUMMED);
        small = pixels * choices.size() <= MOST_BY_SESSION;
    }

    /** Replays trials, adds them to any sums, and gives how many it has added. */
    interface Filler {
        long add(List<Answered> trials, Optional<Classification> sums);
    }

    /** Takes a participant's trials of one set of stimuli and one mask. */
    void add(Participant participant, List<Answered> trials, Filler replay) {
        Map<Integer, List<Answered>> sessions =
                Grouping.by(trials, answered -> answered.trial().session());
        if (!fits || trials.isEmpty()) {
            replay.add(trials, Optional.empty());
            return;
        }
        OrderedTrial first = VisualExperiment.image(trials.get(0).trial());
        List<String> key = List.of(first.stimuli(), first.mask());
        held.keySet().retainAll(List.of(key));
        Classification sums = held.computeIfAbsent(
                key, any -> new Classification(first.task(experiment.study()), OBSERVERS.size(), workers));
        ClassificationFigure figure = new ClassificationFigure(sums, choices, labels, List.copyOf(sessions.keySet()));
        boolean drawn = figures.size() < MOST_FIGURES;
        long total = 0;
        for (Map.Entry<Integer, List<Answered>> session : sessions.entrySet()) {
            long count = replay.add(session.getValue(), Optional.of(sums));
            if (experiment.protocol().sessions() > 1) {
                write(participant, first, session.getKey().toString(), count, sums);
            }
            if (drawn) {
                figure.addSession(session.getKey());
            }
            sums.endSession();
            total += count;
        }
        write(participant, first, TemplateSet.ALL, total, sums);
        if (drawn && total > 0) {
            figures.add(figure.build(
                    "classification-" + (figures.size() + 1),
                    "Classification images of " + participant.name()
                            + (experiment.protocol().masks().size() > 1 ? ", mask " + first.mask() : "")
                            + (experiment.study().stimuli().size() > 1 ? ", " + first.stimuli() : ""),
                    figures.size() == MOST_FIGURES - 1 ? " No further sets are drawn." : "",
                    workers));
        }
        sums.clear();
    }

    /** An image's scores, and its files by their endings. */
    private record ImageResults(List<Double> scores, Map<String, Content> files) {}

    private void write(Participant participant, OrderedTrial first, String session, long count, Classification sums) {
        boolean pooled = session.equals(TemplateSet.ALL);
        for (String observer : OBSERVERS) {
            int who = OBSERVERS.indexOf(observer);
            List<Optional<ImageResults>> images = workers.map(
                    choices.size(),
                    n -> sums.image(pooled, who, choices.get(n))
                            .map(image -> keep(image, small || pooled, small || (pooled && who == 0))));
            for (int n = 0; n < choices.size(); n++) {
                int choice = choices.get(n);
                String label = participant.number() + "_"
                        + String.join(
                                "_", cut(participant.name()), cut(first.mask()), observer, cut(labels.get(choice)))
                        + (first.stimuli().equals(VisualStudy.MAIN_STIMULI)
                                ? ""
                                : "_set" + (experiment.study().stimuli().indexOf(first.stimuli()) + 1))
                        + (pooled ? "" : "_" + session);
                String stem = names.png("classification", label).replaceFirst("png$", "");
                ImageResults kept =
                        images.get(n).orElse(new ImageResults(Collections.nCopies(3, Double.NaN), Map.of()));
                kept.files().forEach((ending, content) -> files.put(stem + ending, content));
                String empty = count == 0 ? "no trial with noise" : "each stimulus got this response always or never";
                table.row(
                        List.of(participant.name(), first.mask(), observer, experiment.feature(choice)),
                        experiment.study().templates().intervals() > 1 ? labels.get(0) : experiment.identity(choice),
                        kept.files().containsKey("png") ? stem + "png" : "",
                        images.get(n).isEmpty()
                                ? "empty: " + empty
                                : kept.scores().get(0).isNaN() ? "the template is flat" : "",
                        List.of(first.stimuli(), session, count, kept.scores()),
                        kept.files().containsKey("csv") ? stem + "csv" : "");
            }
        }
    }

    private ImageResults keep(ClassificationTemplates.Scored scored, boolean picture, boolean numbers) {
        GreyImage z = scored.image();
        Map<String, Content> own = new TreeMap<>();
        if (picture) {
            own.put("png", spool.keep(ImageFiles.png(z.width(), ClassificationFigure.bytes(z, LEVELS_PER_Z))));
        }
        if (numbers) {
            own.put("csv", spool.keep(ZScoreText.of(z)));
        }
        return new ImageResults(List.of(scored.correlation(), scored.z(), scored.p()), own);
    }

    /** Three such parts stay within the 255 bytes of a file's name. */
    private static String cut(String label) {
        return label.substring(0, label.offsetByCodePoints(0, Math.min(17, label.codePointCount(0, label.length()))));
    }

    Table table() {
        return table.build();
    }

    Map<String, Content> files() {
        return files;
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
