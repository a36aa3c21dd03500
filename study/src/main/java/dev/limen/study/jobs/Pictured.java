package dev.limen.study.jobs;

import dev.limen.Seeds;
import dev.limen.Workers;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.FileNames;
import dev.limen.study.files.ImageFiles;
import dev.limen.study.files.Table;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Stimuli;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** {@code limen stimuli}: every template, sample trials, and where the information lies. */
public final class Pictured implements Results {
    private record Planned(String file, List<Object> cells, Supplier<GreyImage> image) {}

    private final VisualStudy study;
    private final List<Planned> planned = new ArrayList<>();
    private final FileNames names = new FileNames();
    private final List<byte[]> pngs;
    private final double[] clipped;
    private final Table information;

    private Pictured(VisualStudy study, Workers workers) {
        this.study = study;
        information = information(study);
        TemplateSet templates = study.templates();
        for (String feature : templates.features()) {
            for (String identity : templates.identities()) {
                plan(
                        "templates",
                        "",
                        List.of(feature, identity, VisualStudy.NO_MASK, 1.0),
                        () -> templates.image(feature, identity, 1));
            }
        }
        // One sample trial for each feature, contrast and mask, with the identities in turn.
        for (String feature : templates.features()) {
            for (double contrast : study.contrasts()) {
                for (String mask : study.masks()) {
                    String identity = templates
                            .identities()
                            .get(planned.size() % templates.identities().size());
                    LearningTask task = study.task(mask).withContrast(contrast);
                    long seed = Seeds.stream(study.seed(), "sample trial", planned.size())
                            .nextLong();
                    String suffix = "_contrast-" + Table.format(contrast, 6)
                            + (mask.equals(VisualStudy.NO_MASK) ? "" : "_mask-" + mask);
                    plan(
                            "trials",
                            suffix,
                            List.of(feature, identity, mask, contrast),
                            () -> Stimuli.trial(task, feature, identity, seed));
                }
            }
        }
        clipped = new double[planned.size()];
        pngs = workers.map(planned.size(), n -> {
            GreyImage image = planned.get(n).image().get();
            clipped[n] = image.clippedShare();
            return ImageFiles.png(image);
        });
    }

    public static Pictured of(VisualStudy study, Workers workers) {
        return new Pictured(study, workers);
    }

    private void plan(String folder, String suffix, List<Object> cells, Supplier<GreyImage> image) {
        String label = (study.templates().features().size() == 1 ? "" : cells.get(0) + "_") + cells.get(1) + suffix;
        planned.add(new Planned(names.png(folder, label), cells, image));
    }

    public VisualStudy study() {
        return study;
    }

    @Override
    public List<Table> tables() {
        Table.Builder list = Table.named("stimuli", "file", "feature", "identity", "mask", "contrast", "clipped");
        for (int n = 0; n < planned.size(); n++) {
            list.row(planned.get(n).file(), planned.get(n).cells(), clipped[n]);
        }
        return List.of(list.build(), information);
    }

    private static Table information(VisualStudy study) {
        Table.Builder table = Table.named("information", "feature", "mask", "rms_distance", "share_hidden");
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
        return worst > 0.001
                ? List.of("Up to " + Table.format(100 * worst, 2)
                        + "% of an image's pixels lie outside 0-255 and are clipped in"
                        + " these files; stimuli.csv has each share. Simulations do not clip.")
                : List.of();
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
