package dev.limen.study.starters;

import dev.limen.internal.Checks;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.files.internal.OutputFolder;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Bars;
import dev.limen.vision.stimuli.PaperFaces;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A commented, working study with its stimuli. */
public enum Starter {
    /** The face-learning task of Peterson, Abbey and Eckstein (2009). */
    OPL,
    /** Ten letters in noise. */
    IDENTIFICATION,
    /** The eight-location, four-bar task of Eckstein, Abbey, Pham and Shimozaki (2004). */
    BARS,
    /** A Gabor in several levels of noise, over days of training. */
    GABOR,
    /** The training schedules that Little and Pardo (2010) model. */
    AUDITORY,
    /** Their first author's later protocol, whose staircase multiplies the difference. */
    TWO_PIP;

    public static final String STUDY = "study.toml";

    /** With the auditory study: eight group means of Wright and Sabin (2007), second-hand. */
    public static final String GROUP_MEANS = "wright-sabin-2007.csv";

    /**
     * The starter of a name such as "opl", in upper or lower case.
     *
     * @throws dev.limen.InvalidInputException if there is none
     */
    public static Starter named(String kind) {
        List<String> kinds = Arrays.stream(values()).map(Starter::kind).toList();
        return values()[Checks.indexOf("kind of study", kind.toLowerCase(Locale.ROOT), kinds)];
    }

    /** Its name for {@code limen new}. */
    public String kind() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Writes the study into a folder, and returns the study file.
     *
     * @throws dev.limen.InvalidInputException if one of its files exists already, or the place is not a writable folder
     * @throws UncheckedIOException if writing fails
     */
    public Path write(Path folder) {
        Map<String, Content> files = Content.of(files());
        try (OutputFolder output = new OutputFolder(folder, () -> {})) {
            output.add(files);
        }
        return folder.resolve(STUDY);
    }

    /**
     * Its files, to be read by their names without being written.
     *
     * @hidden
     */
    public Inputs inputs() {
        return new Inputs(files().entrySet().stream()
                .collect(Collectors.toMap(file -> Path.of(file.getKey()), Map.Entry::getValue)));
    }

    private Map<String, byte[]> files() {
        Map<String, GreyImage> images = new LinkedHashMap<>();
        switch (this) {
            case OPL -> {
                TemplateSet faces = PaperFaces.templates();
                add(faces, "faces/", images);
                for (String identity : faces.identities()) {
                    images.put("identities/" + identity + ".png", PaperFaces.wholeFace(identity, faces.meanEnergy()));
                }
            }
            case IDENTIFICATION ->
                Letters.all().forEach((letter, image) -> images.put("letters/" + letter + ".png", image));
            case BARS -> add(Bars.templates(), "bars/", images);
            case GABOR, AUDITORY, TWO_PIP -> {}
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        images.forEach((name, image) -> files.put(name, ImageFiles.png(image)));
        for (String study : texts()) {
            try (InputStream text = Objects.requireNonNull(Starter.class.getResourceAsStream(kind() + "/" + study))) {
                files.put(study, text.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return files;
    }

    private List<String> texts() {
        return switch (this) {
            case OPL -> List.of("fixation.toml", "masked.toml", "observers.toml", STUDY);
            case AUDITORY -> List.of(GROUP_MEANS, STUDY);
            default -> List.of(STUDY);
        };
    }

    private static void add(TemplateSet templates, String folder, Map<String, GreyImage> images) {
        for (String feature : templates.features()) {
            for (String identity : templates.identities()) {
                images.put(folder + feature + "_" + identity + ".png", templates.image(feature, identity, 1));
            }
        }
    }
}
