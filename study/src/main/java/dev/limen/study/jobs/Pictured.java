package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.ParameterNames;
import dev.limen.internal.Seeds;
import dev.limen.study.StudySource;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.files.internal.FileNames;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Clipping;
import dev.limen.vision.stimuli.Stimuli;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** {@code limen stimuli}: every template, sample trials as models and as people get them, and where the information lies. */
public final class Pictured implements Results {
    private record Planned(
            String file, List<Object> cells, Supplier<GreyImage> image, UnaryOperator<GreyImage> display) {}

    private final VisualStudy study;
    private final Optional<VisualProtocol> protocol;
    private final List<String> notes;
    private final List<Planned> planned = new ArrayList<>();
    private final FileNames names = new FileNames();
    private final List<byte[]> pngs;
    private final double[] clipped;
    private final Table information;

    private Pictured(VisualStudy study, Optional<VisualProtocol> protocol, List<String> notes, Workers workers) {
        this.study = study;
        this.protocol = protocol;
        this.notes = notes;
        information = information(study);
        TemplateSet templates = study.templates();
        for (String feature : templates.features()) {
            for (String identity : templates.identities()) {
                plan(
                        "templates",
                        "",
                        List.of(feature, identity, VisualStudy.NO_MASK, 1.0),
                        () -> templates.image(feature, identity, 1),
                        UnaryOperator.identity());
            }
        }
        planTrials("trials", study.contrasts(), study.masks(), UnaryOperator.identity());
        protocol.ifPresent(own -> planTrials("shown", contrasts(own), own.masks(), own.monitor()::coded));
        clipped = new double[planned.size()];
        pngs = workers.map(planned.size(), n -> {
            GreyImage image = planned.get(n).image().get();
            clipped[n] = image.clippedShare();
            return ImageFiles.png(planned.get(n).display().apply(image));
        });
    }

    /** The models' stimuli alone. */
    public static Pictured of(VisualStudy study, Workers workers) {
        return new Pictured(study, Optional.empty(), List.of(), workers);
    }

    /** With what {@code limen serve} would show people. {@code study} is the one that the source gave. */
    public static Pictured of(StudySource source, VisualStudy study, Workers workers) {
        VisualProtocol protocol;
        try {
            protocol = source.protocol(study);
        } catch (InvalidInputException refusal) {
            // A study for models alone need not fit on a display.
            String note = "There are no trials as people would see them, since limen serve would refuse the study: "
                    + refusal.message(ParameterNames::parameter) + ".";
            return new Pictured(study, Optional.empty(), List.of(note), workers);
        }
        String note = "shown/ has trials as people will see them, at the experiment's contrast and in the display's own"
                + " grey levels. trials/ has them as the models get them, at stimuli.contrast and linear in luminance.";
        return new Pictured(study, Optional.of(protocol), List.of(note), workers);
    }

    /** The contrasts that people are shown, or the one at which their track starts. */
    public static List<Double> contrasts(VisualProtocol protocol) {
        return protocol.track().map(track -> List.of(track.start().level())).orElse(protocol.contrasts());
    }

    /** One sample trial for each feature, contrast and mask, with the identities in turn. */
    private void planTrials(
            String folder, List<Double> contrasts, List<String> masks, UnaryOperator<GreyImage> display) {
        List<String> identities = study.templates().identities();
        for (String feature : study.templates().features()) {
            for (double contrast : contrasts) {
                for (String mask : masks) {
                    String identity = identities.get(planned.size() % identities.size());
                    LearningTask task = study.task(mask).withContrast(contrast);
                    long seed = Seeds.stream(study.seed(), "sample trial", planned.size())
                            .nextLong();
                    String suffix = "_contrast-" + Table.format(contrast, 6)
                            + (mask.equals(VisualStudy.NO_MASK) ? "" : "_mask-" + mask);
                    plan(
                            folder,
                            suffix,
                            List.of(feature, identity, mask, contrast),
                            () -> Stimuli.trial(task, feature, identity, seed),
                            display);
                }
            }
        }
    }

    private void plan(
            String folder,
            String suffix,
            List<Object> cells,
            Supplier<GreyImage> image,
            UnaryOperator<GreyImage> display) {
        String label = (study.templates().features().size() == 1 ? "" : cells.get(0) + "_") + cells.get(1) + suffix;
        planned.add(new Planned(names.png(folder, label), cells, image, display));
    }

    /** Empty if people could not be shown the study. */
    public Optional<VisualProtocol> protocol() {
        return protocol;
    }

    public VisualStudy study() {
        return study;
    }

    @Override
    public List<Table> tables() {
        Table.Builder list = ResultTable.VISUAL_STIMULI.start();
        for (int n = 0; n < planned.size(); n++) {
            list.row(planned.get(n).file(), planned.get(n).cells(), clipped[n]);
        }
        return List.of(list.build(), information);
    }

    private static Table information(VisualStudy study) {
        Table.Builder table = ResultTable.INFORMATION.start();
        for (String feature : study.templates().features()) {
            double whole = Stimuli.meanSquaredDistance(study.templates(), feature);
            for (String mask : study.masks()) {
                double left = Stimuli.meanSquaredDistance(study.task(mask).templates(), feature);
                table.row(feature, mask, Math.sqrt(left), whole > 0 ? 1 - left / whole : 0.0);
            }
        }
        return table.build();
    }

    @Override
    public Table summary() {
        return information.renamed("Distance between a feature's identities, in grey levels at contrast 1");
    }

    @Override
    public List<String> notes() {
        double worst = Arrays.stream(clipped).max().orElse(0);
        List<String> all = new ArrayList<>(notes);
        if (worst > Clipping.LIMIT) {
            all.add("Up to " + Table.format(100 * worst, 2)
                    + "% of an image's pixels lie outside 0-255 and are clipped in"
                    + " these files; stimuli.csv has each share. Simulations do not clip.");
        }
        return all;
    }

    @Override
    public Map<String, Content> files() {
        Map<String, Content> files = Results.super.files();
        for (int n = 0; n < planned.size(); n++) {
            files.put(planned.get(n).file(), Content.of(pngs.get(n)));
        }
        return files;
    }
}
