package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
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
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Clipping;
import dev.limen.vision.stimuli.Screen;
import dev.limen.vision.stimuli.Stimuli;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code limen stimuli}: every template, sample trials as models and as people get them, and where the information lies. */
public final class Pictured implements Results {
    private static final int MOST_IMAGES = 100_000;

    private record Planned(
            String file,
            Showing showing,
            int hypothesis,
            LearningTask task,
            Supplier<GreyImage> image,
            Optional<Supplier<GreyImage>> onScreen) {}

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
        information = information(study, workers);
        for (String stimuli : study.stimuli()) {
            Showing plain = new Showing(stimuli, 0, VisualStudy.NO_MASK);
            TemplateSet templates = plain.task(study).templates();
            LearningTask task = plain.task(study).withContrast(Stimuli.fullContrast(templates));
            for (int k = 0; k < templates.hypotheses().size(); k++) {
                plan("templates", "", plain, task, k, 0, Optional.empty());
            }
        }
        planTrials("trials", study, study.contrasts(), Showing.all(study), Optional.empty());
        protocol.ifPresent(own -> planTrials(
                "shown", own.study(), contrasts(own), showings(own), Optional.of(new Screen(own.monitor()))));
        clipped = new double[planned.size()];
        pngs = workers.map(planned.size(), n -> {
            GreyImage image = planned.get(n).image().get();
            clipped[n] = image.clippedShare();
            return ImageFiles.png(planned.get(n).onScreen().map(Supplier::get).orElse(image));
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
        List<String> notes = new ArrayList<>(List.of(note));
        int side = protocol.study().templates().pixelSize();
        if (side > study.templates().pixelSize()) {
            notes.add(
                    "The noise is too strong for single pixels, so people see it, and the signal, averaged over squares"
                            + " of " + side + " x " + side + ". To simulate just that, set noise.pixel_size = " + side
                            + ".");
        }
        return new Pictured(study, Optional.of(protocol), notes, workers);
    }

    /** The contrasts that people are shown, and those at which their tracks start. */
    public static List<Double> contrasts(VisualProtocol protocol) {
        return Stream.concat(
                        protocol.tracks().stream().map(rule -> rule.start().level()), protocol.contrasts().stream())
                .distinct()
                .toList();
    }

    private static List<Showing> showings(VisualProtocol protocol) {
        Set<Showing> all = new LinkedHashSet<>();
        for (VisualProtocol.Phase phase : protocol.phases()) {
            for (String stimuli : phase.stimuli()) {
                for (double noiseSd : phase.noiseSds()) {
                    protocol.masks().forEach(mask -> all.add(new Showing(stimuli, noiseSd, mask)));
                }
            }
        }
        return List.copyOf(all);
    }

    /** One sample trial for each feature, contrast and showing, with the templates in turn. Each has a signal. */
    private void planTrials(
            String folder, VisualStudy shown, List<Double> contrasts, List<Showing> showings, Optional<Screen> screen) {
        for (int feature = 0; feature < study.templates().features().size(); feature++) {
            for (double contrast : contrasts) {
                for (Showing showing : showings) {
                    LearningTask task = showing.task(shown).withContrast(contrast);
                    int first = task.hypotheses().number(feature, 0) + Stimuli.firstSignal(task.templates());
                    int template = first + planned.size() % (task.hypotheses().number(feature + 1, 0) - first);
                    long seed = Seeds.stream(study.seed(), "sample trial", planned.size())
                            .nextLong();
                    boolean noiseVaries = showings.stream().anyMatch(other -> other.noiseSd() != showing.noiseSd());
                    String suffix = "_contrast-" + Table.format(contrast, 6)
                            + (noiseVaries ? "_noise-" + Table.format(showing.noiseSd(), 6) : "")
                            + (showing.isMasked() ? "_mask-" + showing.mask() : "");
                    plan(folder, suffix, showing, task, template, seed, screen);
                }
            }
        }
    }

    private void plan(
            String folder,
            String suffix,
            Showing showing,
            LearningTask task,
            int template,
            long seed,
            Optional<Screen> screen) {
        Checks.count("the number of images", planned.size() + 1L, 1, MOST_IMAGES);
        String set = showing.stimuli().equals(VisualStudy.MAIN_STIMULI) ? "" : showing.stimuli() + "_";
        String label = set + String.join("_", Stimuli.names(task.templates(), template)) + suffix;
        planned.add(new Planned(
                names.png(folder, label),
                showing,
                template,
                task,
                () -> Stimuli.trial(task, template, task.pixelNoise(), seed),
                screen.map(own -> () -> own.picture(task, template, seed))));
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
            Planned one = planned.get(n);
            Hypotheses all = one.task().hypotheses();
            int feature = all.context(one.hypothesis());
            int identity = all.response(one.hypothesis());
            list.row(
                    one.file(),
                    List.of(
                            study.templates().features().get(feature),
                            study.templates().identities().get(identity)),
                    List.of(one.showing().mask(), one.task().contrast(), clipped[n]),
                    one.showing().cells(),
                    one.hypothesis() - all.number(feature, identity) + 1);
        }
        return List.of(list.build(), information);
    }

    private static Table information(VisualStudy study, Workers workers) {
        Table.Builder table = ResultTable.INFORMATION.start();
        for (String stimuli : study.stimuli()) {
            VisualStudy own = study.withStimuli(stimuli);
            List<String> features = study.templates().features();
            List<String> masks = study.masks();
            List<Double> squares = workers.map(
                    features.size() * masks.size(),
                    n -> Stimuli.meanSquaredDistance(
                            own.task(masks.get(n % masks.size())).templates(), features.get(n / masks.size())));
            for (int n = 0; n < squares.size(); n++) {
                double whole = squares.get(n - n % masks.size() + masks.indexOf(VisualStudy.NO_MASK));
                double left = squares.get(n);
                table.row(
                        features.get(n / masks.size()),
                        masks.get(n % masks.size()),
                        Math.sqrt(left),
                        whole > 0 ? 1 - left / whole : 0.0,
                        stimuli);
            }
        }
        return table.build();
    }

    @Override
    public Table summary() {
        int columns = study.stimuli().size() > 1 ? 5 : 4;
        Table.Builder table = Table.named(
                "Distance between a feature's identities, in grey levels at contrast 1",
                information.columns().subList(0, columns));
        information.rows().forEach(row -> table.row(row.subList(0, columns)));
        return table.build();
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
